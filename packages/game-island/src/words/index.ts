// The words that every presenter of Island shares. A card, piece, terrain, award or rule set is its own key.
import { en } from './en.ts';
import { fa } from './fa.ts';
import { he } from './he.ts';

export { COLOURS, cardsText, colourOf, countText, listText, type Names, nameOf } from './phrases.ts';
export { EVENT_NAMES, isAbout, isSecret, sentencesFor } from './sentences.ts';

export const words = { en, fa, he };
