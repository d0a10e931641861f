import type { GameDescription } from '@manyhands/core';

export interface BuiltInGame {
  readonly id: string;
  readonly package: string;
  /** A bot that plays any game is checked on this one. */
  readonly isSimplest?: boolean;
  load(): Promise<{ description: GameDescription }>;
}

/** The only place that names the kit's games. Each tool offers them in this order, and starts with the first. */
export const builtInGames: readonly [BuiltInGame, ...BuiltInGame[]] = [
  { id: 'duel', package: '@manyhands/game-duel', load: () => import('@manyhands/game-duel/description') },
  {
    id: 'island',
    package: '@manyhands/game-island',
    load: () => import('@manyhands/game-island/description'),
  },
  {
    id: 'tic-tac-toe',
    package: '@manyhands/tic-tac-toe',
    isSimplest: true,
    load: () => import('@manyhands/tic-tac-toe/description'),
  },
];

export const builtInIds: readonly string[] = builtInGames.map(({ id }) => id);

/** Takes the id in any letter case, and gives nothing for one that is not built in. */
export async function loadBuiltIn(id: string): Promise<GameDescription | undefined> {
  return (await builtInGames.find((game) => game.id === id.toLowerCase())?.load())?.description;
}

export const loadAllBuiltIn = (): Promise<GameDescription[]> =>
  Promise.all(builtInGames.map(async ({ load }) => (await load()).description));
