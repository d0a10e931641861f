import './classmates.css';
import { Choices } from '@manyhands/page-kit';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PanelProps } from '../panel.ts';
import { Fault } from '../task.tsx';
import { About } from './shop/about.tsx';
import type { ShopProps } from './shop/actions.tsx';
import { Browse } from './shop/browse.tsx';
import { Card, type Opened } from './shop/card.tsx';
import { faultsOf, InProject, usedIn } from './shop/in-project.tsx';
import { Trial } from './shop/trial.tsx';
import { useShop } from './shop/use-shop.ts';
import { sayIn } from './words.ts';

function Shop(props: ShopProps) {
  const { shopping, language } = props;
  const say = sayIn(language);
  const used = usedIn(shopping);
  const isAmiss = used.some(({ key }) => faultsOf(shopping, key).length > 0);
  const [side, setSide] = useState(isAmiss ? 'used' : 'find');
  const [opened, setOpened] = useState<Opened>();
  const listing = shopping.shop.gallery.packages.find(({ name }) => name === opened?.name);
  const offer = listing && shopping.offers.get(listing.name);

  const [back, opener] = [useRef<HTMLButtonElement>(null), useRef<Element | null>(null)];
  function open(next: Opened) {
    if (!opened) opener.current = document.activeElement;
    setOpened(next);
  }
  useLayoutEffect(() => ((opened ? back.current : opener.current) as HTMLElement | null)?.focus(), [opened]);

  return (
    <>
      <div class="mates-view" hidden={!!offer}>
        <div class="row">
          <div class="grow">
            <Choices
              label={say('sides')}
              options={[
                ['find', say('side.find')],
                ['used', say(isAmiss ? 'side.amiss' : 'side.used', { count: used.length })],
              ]}
              value={side}
              onChoose={setSide}
            />
          </div>
          <button type="button" onClick={shopping.reload}>
            {say('refresh')}
          </button>
        </div>
        <div class="mates-view" hidden={side !== 'find'}>
          <Browse {...props} open={open} />
        </div>
        {side === 'used' && <InProject {...props} open={open} />}
      </div>
      {opened && listing && offer && (
        <div class="mates-view">
          <div class="mates-card mates-top">
            <Card {...props} {...{ listing, offer, open }} view={opened.view}>
              <button type="button" ref={back} onClick={() => setOpened(undefined)}>
                {say('back')}
              </button>
            </Card>
          </div>
          <div class="mates-list">
            {opened.view === 'trial' ? (
              <Trial {...props} {...{ listing, offer }} />
            ) : (
              <About {...props} listing={listing} />
            )}
          </div>
        </div>
      )}
    </>
  );
}

export function ClassmatesPanel(props: PanelProps) {
  const { language, isShown } = props;
  const say = sayIn(language);
  const shopping = useShop(props, isShown);
  const { shop, offers, fault, reload } = shopping;
  return (
    <>
      <Fault fault={fault} language={language} />
      {shop && offers ? (
        <Shop {...props} shopping={{ ...shopping, shop, offers }} />
      ) : fault ? (
        <button type="button" onClick={reload}>
          {say('again')}
        </button>
      ) : (
        <p role="status">{say('loading')}</p>
      )}
    </>
  );
}
