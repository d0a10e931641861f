import type { Bot } from '@manyhands/core';
import type { IslandAction } from './actions.ts';
import { chooseGreedily } from './bots/greedy.ts';
import type { IslandView } from './view.ts';

export type IslandBot = Bot<IslandView, IslandAction>;

const credit = { package: '@manyhands/game-island' };

/** Picks any listed action, each as likely as the next. Offers are not listed, so it never makes one. */
export const random: IslandBot = {
  game: 'island',
  credit,
  choose: ({ actions, chance }) => chance.pick(actions),
};

/** Saves up for whatever brings most for the wait, and takes the offers that help with it. */
export const greedy: IslandBot = { game: 'island', credit, choose: chooseGreedily };

/** The hard opponent. So far it plays as `greedy` does. */
export const strong: IslandBot = { ...greedy };
