// The words that every presenter of Island shares. A card, piece, terrain, award or rule set is its own key.
import type { Catalogues } from '@manyhands/core';
import { messages } from '../messages/index.ts';
import { COLOURS } from './phrases.ts';

export { COLOURS, cardsText, colourOf, countText, listText, type Names, nameOf } from './phrases.ts';
export { EVENT_NAMES, isAbout, isSecret, sentencesFor } from './sentences.ts';

/** Menus ask for a seat's name by its number. */
export const words: Catalogues = Object.fromEntries(
  Object.entries(messages).map(([language, book]) => {
    const seats = COLOURS.map((colour, seat) => [`seat ${seat}`, book[colour] ?? messages.en[colour]]);
    return [language, { ...book, ...Object.fromEntries(seats) }];
  }),
);

export type Word = keyof typeof messages.en;

/** The shared words, with a presenter's own. */
export const wordsWith = (own: Catalogues): Catalogues =>
  Object.fromEntries(
    Object.keys({ ...words, ...own }).map((language) => [language, { ...words[language], ...own[language] }]),
  );
