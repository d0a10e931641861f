// It imports the package by name, since it is built on its own and must not get a second copy of the rules.
import type { GameDescription } from '@manyhands/core';
import { type IslandView, island, RULE_SETS } from '@manyhands/game-island';
import { greedy, random, strong } from '@manyhands/game-island/bots';

export const description: GameDescription = {
  game: island,
  loadPresenter: async (medium) =>
    medium === 'text'
      ? (await import('@manyhands/game-island/terminal')).islandTerminalPresenter
      : (await import('@manyhands/game-island/presenter')).islandPresenter,
  bots: { easy: random, normal: greedy, hard: strong },
  variants: Object.fromEntries(Object.keys(RULE_SETS).map((rules) => [rules, { rules }])),
  choices: { board: ['random', 'beginner'] },
  pace: 500,
  cap: { count: 1000, unit: 'turns', turnOf: ({ turn }: IslandView) => turn },
  loadSlotWords: async () => (await import('./studio/messages/index.ts')).messages,
  loadDemonstration: async () => (await import('./demonstration.ts')).default,
};
