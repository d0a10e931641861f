// The hand and the price list, which never leave a player's desk.
import type { Row, Text } from '@manyhands/core';
import { countCards, DEVELOPMENT_CARDS, type Piece, PRICES, type Purchase, RESOURCES } from '../../cards.ts';
import { cardsText } from '../../words/index.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import { CARD_BACK, CARD_SLOTS, emblemOf, pieceSlot } from '../slots.ts';
import type { Button, IslandPanel } from '../ui.ts';
import { cardRow, deskPanel, lacking, unless } from './parts.ts';

const PURCHASES = ['road', 'settlement', 'city', 'development'] as const;
const USED_UP = { road: 'no-roads-left', settlement: 'no-settlements-left', city: 'no-cities-left' } as const;

export function handPanel(moment: Moment): IslandPanel {
  const { hand, seat } = moment.me;
  const rows = hand
    ? [...RESOURCES, ...DEVELOPMENT_CARDS.filter((card) => hand[card])].map((card) =>
        cardRow(card, hand[card]),
      )
    : RESOURCES.map((card): Row => ({ ...cardRow(card, 0), value: say('covered') }));
  return deskPanel(moment, 'hand', { title: moment.name(seat), icon: emblemOf(seat), layout: 'tiles', rows });
}

/** Why this is not the time to build, trade or end the turn, if it is not. */
export function whyNotNow({ view, me, asked, handOver, name }: Moment): Text | undefined {
  if (view.phase === 'over') return say('over');
  if (handOver) return say('handOver.first');
  if (!asked) return say('waiting', { names: name(view.due[0] ?? view.current) });
  switch (view.phase) {
    case 'main':
      return undefined;
    case 'roll':
      return say('roll-first');
    case 'discard':
      return say('discard-first', { count: me.toDiscard });
    case 'robber':
      return say('robber-first');
    case 'trade':
      return say('offer-first');
    case 'setup-settlement':
      return say('settlement-first');
    default:
      return say('road-first');
  }
}

function whyNotBuy(moment: Moment, purchase: Purchase): Text | undefined {
  const { view, me, listed } = moment;
  const missing = lacking(PRICES[purchase], me.hand ?? {});
  const untimely = whyNotNow(moment);
  if (untimely || listed(purchase === 'development' ? 'buy' : purchase).length) return untimely;
  if (purchase === 'development' && !view.deckCount) return say('deck-empty');
  if (purchase !== 'development' && !me.piecesLeft[purchase]) return say(USED_UP[purchase]);
  return countCards(missing)
    ? say('missing', { cards: cardsText(missing) })
    : say(`nowhere.${purchase as Piece}`);
}

function priceButton(moment: Moment, purchase: Purchase, index: number): Button {
  const { me, draft, edit, send } = moment;
  const price = PRICES[purchase];
  const building = draft?.kind === 'place' ? draft.piece : undefined;
  const tally = RESOURCES.flatMap((card) =>
    Array.from({ length: price[card] ?? 0 }, (_, nth) => ({
      icon: CARD_SLOTS[card],
      faint: moment.view.turn > 0 && !!me.hand && me.hand[card] <= nth,
    })),
  );
  const common = {
    id: `build-${purchase}`,
    label: say(purchase === 'development' ? 'card' : purchase),
    detail: cardsText(price),
    tally,
    // While resources are being chosen, the digits are theirs.
    key: moment.view.phase !== 'discard' && (!draft || building) ? `${index + 1}` : undefined,
  };
  return unless(
    whyNotBuy(moment, purchase),
    purchase === 'development'
      ? { ...common, icon: CARD_BACK, ...send({ type: 'buy' }) }
      : {
          ...common,
          icon: pieceSlot(purchase, me.seat),
          selected: building === purchase,
          ...edit(building === purchase ? undefined : { kind: 'place', piece: purchase }),
        },
  );
}

export function pricePanel(moment: Moment): IslandPanel {
  return deskPanel(moment, 'prices', {
    columns: moment.narrow ? 4 : 2,
    targets: PURCHASES.map((purchase, index) => priceButton(moment, purchase, index)),
  });
}
