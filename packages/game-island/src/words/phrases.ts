import type { Seat, Text } from '@manyhands/core';
import { CARDS, type Cards } from '../cards.ts';

/** By seat, where given. */
export type Names = readonly (Text | undefined)[];

/** By seat. Each is a message key, and the last part of that player's art slots. */
export const COLOURS = ['blue', 'red', 'green', 'gold'] as const;

export const colourOf = (seat: Seat) => COLOURS[seat] ?? COLOURS[0];

/** A player with no name is called by their colour. */
export const nameOf = (names: Names, seat: Seat): Text => names[seat] ?? { key: colourOf(seat) };

/** “a, b and c”, or “nothing”. */
export function listText([first, ...others]: readonly Text[]): Text {
  if (first === undefined) return { key: 'cards.none' };
  if (!others.length) return first;
  return { key: others.length > 1 ? 'cards.comma' : 'cards.and', params: { first, rest: listText(others) } };
}

/** “2 wood and 1 ore”. */
export const cardsText = (cards: Cards): Text =>
  listText(
    CARDS.flatMap((card) => {
      const count = cards[card];
      return count ? { key: `cards.${card}`, params: { count } } : [];
    }),
  );

/** “3 cards” or “10 points”. */
export const countText = (key: 'cards' | 'points', count: number): Text => ({ key, params: { count } });
