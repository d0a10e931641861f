import type { GameDescription } from '@manyhands/core';
import { greedy, random, strong } from './bots.ts';
import { classicTable } from './classic/table.ts';
import { duel } from './duel.ts';

export const description: GameDescription = {
  game: duel,
  loadPresenter: async () => (await import('./presenter/index.ts')).duelPresenter,
  bots: { easy: random, normal: greedy, hard: strong },
  classic: { table: classicTable },
  loadSlotWords: async () => (await import('./studio/messages/index.ts')).messages,
};
