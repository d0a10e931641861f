import { isKind, isKit } from '@manyhands/package-format';
import type { Listing } from '@manyhands/scaffold';
import type { ComponentChildren } from 'preact';
import { type Files, manifestOf } from '../../files.ts';
import type { Offer } from '../offer.ts';
import { sayIn } from '../words.ts';
import { Lessons, NextStep, Outcome, type ShopProps, Toggle, useActions } from './actions.tsx';
import { Facts, Gives } from './facts.tsx';

/** What takes the place of the list. */
export interface Opened {
  readonly name: string;
  readonly view: 'about' | 'trial';
}

export interface CardProps extends ShopProps {
  listing: Listing;
  offer: Offer;
  /** What is open, if this card is at the top of it. */
  view?: Opened['view'];
  open(opened: Opened): void;
  /** It goes before the name. */
  children?: ComponentChildren;
}

const isPlugin = (kind?: string) => isKind(kind) && kind !== 'app' && kind !== 'tutorial';

const canTry = ({ kind, provides }: Listing, { way, unfit }: Offer, own: Files) =>
  isPlugin(kind) &&
  !unfit &&
  provides.length > 0 &&
  (way === 'pick' || isPlugin(manifestOf(own)?.manyhands?.kind));

export const Name = ({ name, open }: { name: string; open?: CardProps['open'] }) => (
  <h3 class="grow">
    {open ? (
      <button type="button" class="mates-link" onClick={() => open({ name, view: 'about' })}>
        <bdi dir="ltr">{name}</bdi>
      </button>
    ) : (
      <bdi dir="ltr">{name}</bdi>
    )}
  </h3>
);

/** One of the gallery's packages, as it would be for this project. */
export function Card({ children, ...props }: CardProps) {
  const { listing, offer, view, open, language } = props;
  const { name, kind, description } = listing;
  const say = sayIn(language);
  const actions = useActions(props);
  const replaced = offer.replaces.filter((other) => !isKit(other));
  return (
    <>
      <div class="row">
        {children}
        <Name name={name} open={view === 'about' ? undefined : open} />
        {view === 'trial' && !offer.isIn && <span class="quiet">{say('trying')}</span>}
        {kind === 'tutorial' && <Lessons name={name} language={language} />}
        {view !== 'trial' &&
          (!offer.isIn || offer.way !== 'pick') &&
          canTry(listing, offer, props.shopping.files) && (
            <button
              type="button"
              aria-label={`${say('try')} ${name}`}
              onClick={() => open({ name, view: 'trial' })}
            >
              {say('try')}
            </button>
          )}
        <Toggle key="toggle" {...props} actions={actions} />
      </div>
      {view !== 'trial' && <Facts listing={listing} say={say} />}
      {view !== 'trial' && description && (
        <p class="mates-description">
          <bdi>{description}</bdi>
        </p>
      )}
      {offer.unfit ? (
        <p class="quiet">{say(`unfit.${offer.unfit}`)}</p>
      ) : (
        <Gives gain={offer.gain} listing={listing} say={say} />
      )}
      {replaced.length > 0 && <p class="quiet">{say('replaces', { names: replaced.join(', ') })}</p>}
      <NextStep {...props} />
      <Outcome {...props} actions={actions} />
    </>
  );
}
