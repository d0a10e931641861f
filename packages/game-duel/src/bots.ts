import type { Bot } from '@manyhands/core';
import { chooseOrder } from './bots/tactics.ts';
import type { DuelAction, DuelView } from './types.ts';

const credit = { package: '@manyhands/game-duel' };

/** Trains whatever it can afford, now and then, and never looks at the field. */
export const random: Bot<DuelView, DuelAction> = {
  game: 'duel',
  credit,
  choose: ({ actions, chance }) =>
    actions.length && chance.below(8) === 0 ? chance.pick(actions) : undefined,
};

/** One in how many idle moments `greedy` raids without counting the cost. */
const RASH_ODDS = 50;

/** Knows the tactics, but cannot resist a raid, which a player who watches its coins can punish. */
export const greedy: Bot<DuelView, DuelAction> = {
  game: 'duel',
  credit,
  choose: (turn) => chooseOrder(turn, { wary: false, rash: turn.chance.below(RASH_ODDS) === 0 }),
};

/** Counts both sides' coins, and takes a blow whenever the coins that it saves will win. */
export const strong: Bot<DuelView, DuelAction> = {
  game: 'duel',
  credit,
  choose: (turn) => chooseOrder(turn, { wary: true, rash: false }),
};
