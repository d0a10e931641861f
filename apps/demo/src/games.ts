import { type AnyBot, type AnyGame, chooseAtRandom, type GameDescription } from '@manyhands/core';
import { builtInGames } from '@manyhands/games';

type Search = (game: AnyGame) => Promise<AnyBot>;

/** The sample class's three-function engines. */
const engines = {
  '@fox/engine': () => import('@fox/engine'),
  '@heron/engine': () => import('@heron/engine'),
};

async function forDemo(description: GameDescription, search?: Search): Promise<GameDescription> {
  const { game, bots, classic } = description;
  return {
    ...description,
    bots: { ...bots, hard: bots?.hard ?? (await search?.(game)) ?? { choose: chooseAtRandom } },
    classic: classic && { ...classic, engines },
  };
}

/**
 * By id, each downloaded when it is called for. A game with no hard bot gets one from `search`. The page gives
 * none, since it only lists the bots, and its worker does all the thinking.
 */
export const gamesWith = (search?: Search) =>
  Object.fromEntries(
    builtInGames.map(({ id, load }) => [id, async () => forDemo((await load()).description, search)]),
  );
