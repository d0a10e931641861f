import { game } from './game.js';
import { presenter } from './presenter.js';

/** Plays the first card that fits. Drawing is last in the list. */
/** @type {import('@manyhands/core').Bot<import('./game.js').View, import('./game.js').Action>} */
export const bot = { game: game.id, choose: ({ actions }) => actions[0] };

export const description = { game, presenter, bots: { normal: bot }, pace: 900 };
export { game, presenter };
