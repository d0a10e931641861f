/** @import { Bot } from '@manyhands/core' */
/** @import { Action, View } from './game.js' */
import { game, rankOf, suitOf } from './game.js';

/** Saves its eights, stays in its longest suit, and attacks a rival who is about to win. @type {Bot<View, Action>} */
export const planner = {
  game: game.id,
  choose({ view, seat, actions }) {
    const isUrgent = view.counts[(seat + 1) % view.counts.length] <= 2;
    let best = actions[actions.length - 1];
    let most = -Infinity;
    for (const card of actions) {
      if (card === 'draw') continue;
      let worth = view.hand.filter((other) => suitOf(other) === suitOf(card)).length;
      if (rankOf(card) === 8) worth -= 10;
      if (rankOf(card) <= 2) worth += isUrgent ? 10 : 1;
      if (worth > most) [best, most] = [card, worth];
    }
    return best;
  },
};
