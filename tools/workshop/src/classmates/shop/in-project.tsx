import { messageOf } from '@manyhands/languages';
import { isKit } from '@manyhands/package-format';
import { useLayoutEffect, useRef } from 'preact/hooks';
import isNewer from 'semver/functions/gt.js';
import { UndoEdits } from '../edits/questions.tsx';
import { isPinned } from '../install/wanted.ts';
import type { Listed } from '../offer.ts';
import { sayIn } from '../words.ts';
import { Lessons, NextStep, Outcome, type ShopProps, useActions } from './actions.tsx';
import { type CardProps, Name } from './card.tsx';
import { Gives } from './facts.tsx';
import { planVersion } from './plan.ts';
import type { Shopping } from './use-shop.ts';

/** What package.json lists, but for the kit and the tools that are not installed. */
export const usedIn = ({ shop, install }: Shopping): Listed[] =>
  (shop?.listed ?? []).filter(
    ({ key }) =>
      !isKit(key) &&
      [...(install?.placed ?? []), ...(install?.missing ?? [])].some(
        (one) => one.key === key && !one.through,
      ),
  );

export const faultsOf = ({ install }: Shopping, key: string): unknown[] => [
  ...(install?.missing ?? []).filter((one) => (one.through ?? one.key) === key).map(({ fault }) => fault),
  ...[install?.edits.get(key)?.fault].filter(Boolean),
];

function Used(props: ShopProps & Pick<CardProps, 'open'> & { listed: Listed }) {
  const { listed, shopping, language, project, open } = props;
  const { key, name } = listed;
  const say = sayIn(language);
  const actions = useActions(props);
  const placed = shopping.install?.placed.find((one) => one.key === key && !one.through);
  const edit = shopping.install?.edits.get(key);
  const listing = shopping.shop.gallery.packages.find((one) => one.name === name);
  const offer = shopping.offers.get(name);
  const faults = faultsOf(shopping, key);
  const isFromClass = listing && (!placed || placed.tarball);
  const newer =
    isFromClass &&
    (!placed || isNewer(listing.version, placed.version, true)) &&
    listing.version !== listed.spec
      ? listing.version
      : undefined;
  const mayChange = !project.isReadOnly && !edit;
  const button = (label: string, press: () => void) => (
    <button
      type="button"
      aria-label={`${label} ${name}`}
      aria-disabled={actions.isBusy}
      onClick={({ detail }) => detail < 2 && press()}
    >
      {label}
    </button>
  );
  const move = (version: string) => () => actions.run((files) => planVersion(files, listed, version), key);
  return (
    <li class="card mates-card">
      <div class="row">
        <Name name={name} open={listing && offer && open} />
        <code>{placed?.version ?? listed.spec}</code>
        {listing?.kind === 'tutorial' && <Lessons name={name} language={language} />}
        {mayChange &&
          button(say(listing?.kind === 'tutorial' ? 'unfollow' : 'remove'), () => actions.remove(listed))}
      </div>
      {faults.map((fault) => (
        <p key={fault} class="fault">
          {messageOf(fault, language)}
        </p>
      ))}
      {faults.length > 0 && <div class="row">{button(say('again'), shopping.reload)}</div>}
      {placed && listing && offer && <Gives gain={offer.gain} listing={listing} say={say} />}
      {placed && !listing && <p class="quiet">{say('library')}</p>}
      {placed && listing && offer && <NextStep {...props} listing={listing} offer={offer} />}
      {edit && (
        <div class="row">
          <p class="grow">{say('edited', { patch: edit.patches.join(', ') })}</p>
          <UndoEdits {...props} {...{ name, edit }} dependency={key} />
        </div>
      )}
      {newer && (
        <div class="row">
          <p class="grow">{say(edit ? 'newer.edited' : 'newer', { version: newer })}</p>
          {mayChange && button(say('newer.use', { version: newer }), move(newer))}
        </div>
      )}
      {isFromClass && placed && !isPinned(placed) && (
        <div class="row">
          <p class="grow">{say('unpinned')}</p>
          {!project.isReadOnly &&
            button(say('unpinned.keep', { version: placed.version }), move(placed.version))}
        </div>
      )}
      <Outcome {...props} actions={actions} />
    </li>
  );
}

export function InProject(props: ShopProps & Pick<CardProps, 'open'>) {
  const say = sayIn(props.language);
  const used = usedIn(props.shopping);
  const list = useRef<HTMLUListElement>(null);
  // The button that was pressed has gone with its card.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) list.current?.focus();
  }, [used.length]);
  return (
    <>
      <ul class="mates-list" ref={list} tabIndex={-1}>
        {used.map((listed) => (
          <Used key={listed.key} {...props} listed={listed} />
        ))}
      </ul>
      <p class="quiet">
        {say(
          used.length === 0
            ? 'used.none'
            : props.classroom.student.members.length > 1
              ? 'used.pair'
              : 'used.note',
        )}
      </p>
    </>
  );
}
