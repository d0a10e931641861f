import type { GameDescription } from '@manyhands/core';
import { builtInGames } from '@manyhands/games';

/** The sample class's three-function engines. */
const engines = {
  '@fox/engine': () => import('@fox/engine'),
  '@heron/engine': () => import('@heron/engine'),
};

async function forDemo(description: GameDescription): Promise<GameDescription> {
  const { game, bots, classic } = description;
  return {
    ...description,
    bots: { ...bots, hard: bots?.hard ?? (await import('./search.ts')).searchBot(game) },
    classic: classic && { ...classic, engines },
  };
}

/** By id, each downloaded when it is called for. */
export const games = Object.fromEntries(
  builtInGames.map(({ id, load }) => [id, async () => forDemo((await load()).description)]),
);
