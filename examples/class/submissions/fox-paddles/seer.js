/** @import { Bot } from '@manyhands/core' */
/** @import { State } from './game.js' */
import { EDGE, game, HEIGHT, WIDTH } from './game.js';

/** Where the ball will reach a paddle, after its bounces off the walls. */
function landing({ x = 0, y = 0, dx = 1, dy = 0 }) {
  const goal = dx < 0 ? EDGE : WIDTH - EDGE;
  const unfolded = Math.abs(y + (dy * (goal - x)) / dx) % (2 * HEIGHT);
  return unfolded > HEIGHT ? 2 * HEIGHT - unfolded : unfolded;
}

/** Waits in the middle, and then goes where the ball will be. @type {Bot<State, number>} */
export const seer = {
  game: game.id,
  choose({ view, seat }) {
    const paddle = view.paddles[seat];
    const isComing = view.ball.dx > 0 === (seat === 1);
    const distance = (isComing ? landing(view.ball) : HEIGHT / 2) - paddle.y;
    let wanted = 0;
    if (distance > 18) wanted = 1;
    if (distance < -18) wanted = -1;
    if (wanted === paddle.way) return undefined;
    return wanted;
  },
};
