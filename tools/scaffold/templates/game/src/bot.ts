import type { Bot } from '@manyhands/core';
import { type Action, game, type State } from './game.js';

/** Takes the last stick if it can, and otherwise guesses. */
export const bot: Bot<State, Action> = {
  game: game.id,
  choose: ({ view, actions, chance }) =>
    actions.find((count) => count === view.sticks) ?? chance.pick(actions),
};
