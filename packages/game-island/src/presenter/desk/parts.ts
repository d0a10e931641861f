// What the panels on the desk are made of.
import type { Row, Seat, Text } from '@manyhands/core';
import { CARDS, type Card, type Cards, RESOURCES, type Resource } from '../../cards.ts';
import type { PlayerView } from '../../view.ts';
import { cardsText } from '../../words/index.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import { CARD_SLOTS, paintOf } from '../slots.ts';
import type { Button, Draft, IslandPanel } from '../ui.ts';

/** Keys for the five resources: on the upper line of tiles, and on the lower. */
const KEYS = { upper: '12345', lower: 'asdfg' };

export const deskPanel = ({ me }: Moment, id: string, contents: Omit<IslandPanel, 'id'>): IslandPanel => ({
  id,
  place: 'desk',
  accent: paintOf(me.seat),
  ...contents,
});

export const rivalsOf = ({ view, me }: Moment): PlayerView[] =>
  view.players.filter(({ seat }) => seat !== me.seat);

export const changed = <Kind extends Card>(cards: Cards<Kind>, card: Kind, count: number): Cards<Kind> => {
  const { [card]: _, ...others } = cards;
  return (count ? { ...others, [card]: count } : others) as Cards<Kind>;
};

/** What `held` lacks of `wanted`. */
export const lacking = (wanted: Cards, held: Cards): Cards =>
  Object.fromEntries(CARDS.map((card) => [card, Math.max(0, (wanted[card] ?? 0) - (held[card] ?? 0))]));

export const tallyOf = (cards: Cards): NonNullable<Row['tally']> =>
  CARDS.flatMap((card) => (cards[card] ? { icon: CARD_SLOTS[card], count: cards[card] } : []));

export const cardsRow = (label: Text, cards: Cards): Row => ({
  label,
  value: cardsText(cards),
  tally: tallyOf(cards),
});

export const cardRow = (card: Card, count: number): Row => ({
  label: say(card),
  icon: CARD_SLOTS[card],
  value: count,
  tone: count ? undefined : 'faint',
});

/** Leaves a target as it is or, given a reason, makes it tell that and do nothing. */
export const unless = (reason: Text | false | undefined, target: Button): Button =>
  reason ? { ...target, move: undefined, ui: undefined, primary: false, disabled: true, reason } : target;

export function cardTile(
  id: string,
  line: keyof typeof KEYS | undefined,
  card: Card,
  count?: number,
): Button {
  return {
    id: `${id}-${card}`,
    label: say(card),
    icon: CARD_SLOTS[card],
    key: line && KEYS[line][RESOURCES.indexOf(card as Resource)],
    value: count || undefined,
    selected: count === undefined ? undefined : count > 0,
  };
}

export const backButton = ({ edit }: Moment, to?: Draft): Button => ({
  id: 'back',
  label: say('back'),
  key: 'x',
  ...edit(to),
});

export const clearButton = ({ edit }: Moment, to: Draft): Button => ({
  id: 'clear',
  label: say('clear'),
  key: 'z',
  ...edit(to),
});

export const named = ({ name }: Moment, seat: Seat) => ({ name: name(seat) });
