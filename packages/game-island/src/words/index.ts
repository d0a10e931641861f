// The words that every presenter of Island shares. A card, piece, terrain, award or rule set is its own key.
import type { Message } from '@manyhands/core';
import { en } from './en.ts';
import { fa } from './fa.ts';
import { he } from './he.ts';
import { COLOURS } from './phrases.ts';

export { COLOURS, cardsText, colourOf, countText, listText, type Names, nameOf } from './phrases.ts';
export { EVENT_NAMES, isAbout, isSecret, sentencesFor } from './sentences.ts';

/** Menus ask for a seat's name by its number. */
const withSeats = <Words extends Record<(typeof COLOURS)[number], Message>>(book: Words): Words => ({
  ...book,
  ...Object.fromEntries(COLOURS.map((colour, seat) => [`seat ${seat}`, book[colour]])),
});

export const words = { en: withSeats(en), fa: withSeats(fa), he: withSeats(he) };
