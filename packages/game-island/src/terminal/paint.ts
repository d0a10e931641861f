import type { Seat, Span, Text } from '@manyhands/core';
import type { Card, Resource } from '../cards.ts';
import { type Names, nameOf } from '../words/index.ts';

export type Style = Omit<Span, 'text'>;

const PLAYER_COLOURS = ['#5fafff', '#ff5f5f', '#5fff87', '#ffd700'];

/** Dark, so that the players' bright pieces stand out. */
const LAND: Record<Resource | 'desert', string> = {
  wood: '#005f00',
  brick: '#872f00',
  wool: '#00875f',
  wheat: '#af8700',
  ore: '#5f5f87',
  desert: '#4e4e4e',
};

export const SEA: Style = { colour: '#00afd7' };

export const landStyle = (yields: Card | null): Style => ({
  colour: '#ffffff',
  background: LAND[(yields ?? 'desert') as Resource] ?? LAND.desert,
});

export const playerStyle = (seat: Seat): Style => ({
  colour: '#000000',
  background: PLAYER_COLOURS[seat],
  bold: true,
});

/** Tells players apart where colour cannot, and stands for a name that is hard to type. */
export const letterOf = (seat: Seat): string => 'ABCD'.charAt(seat);

export const badge = (seat: Seat): Span => ({ text: ` ${letterOf(seat)} `, ...playerStyle(seat) });

export const nameSpan = (names: Names, seat: Seat): Span => ({ text: nameOf(names, seat), bold: true });

export const cardSpan = (card: Card, text: Text): Span => ({ text, ...landStyle(card) });
