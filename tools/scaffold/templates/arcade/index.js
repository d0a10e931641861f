import { game } from './game.js';
import { presenter } from './presenter.js';

/** Runs after a ball that comes its way, and returns nothing while its paddle already goes the right way. */
/** @type {import('@manyhands/core').Bot<import('./game.js').State, number>} */
export const bot = {
  game: game.id,
  choose({ view: { ball, paddles }, seat }) {
    const isComing = ball.dx < 0 === (seat === 0);
    const gap = isComing ? ball.y - paddles[seat].y : 0;
    const way = Math.abs(gap) < 22 ? 0 : Math.sign(gap);
    return way === paddles[seat].way ? undefined : way;
  },
};

/** `pace` is the milliseconds between a bot's choices. */
export const description = { game, presenter, bots: { normal: bot }, pace: 100 };
export { game, presenter };
