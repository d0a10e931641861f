import { type Bot, chooseAtRandom } from '@manyhands/core';
import type { IslandAction } from './actions.ts';
import { chooseGreedily } from './bots/greedy.ts';
import { chooseStrongly } from './bots/strong/index.ts';
import type { IslandView } from './view.ts';

export type IslandBot = Bot<IslandView, IslandAction>;

const credit = { package: '@manyhands/game-island' };

/** Picks any listed action, each as likely as the next. Offers are not listed, so it never makes one. */
export const random: IslandBot = { game: 'island', credit, choose: chooseAtRandom };

/** Saves up for whatever brings most for the wait, and trades for what that lacks. */
export const greedy: IslandBot = { game: 'island', credit, choose: chooseGreedily };

/** Looks through its whole turn, and judges where each line leads by what it learnt in self-play. */
export const strong: IslandBot = { game: 'island', credit, choose: chooseStrongly };
