import type { AnyBot, AnyGame } from '@manyhands/core';
import { loadAllBuiltIn } from '@manyhands/games';
import { botsOf, usualLevel } from '../src/games.ts';

export interface Workload {
  game: AnyGame;
  players: number;
  options: object;
  bot: AnyBot;
}

/** The turn-based game that seats most, or the one that is named, with a full table and its usual bot. */
export async function findWorkload(id: string | undefined, options: object) {
  const games = (await loadAllBuiltIn())
    .filter(({ game }) => !game.realTime)
    .map((description) => ({ ...description, players: Math.max(...description.game.players) }))
    .sort((a, b) => b.players - a.players);
  const found = games.find(({ game }) => game.id === (id ?? game.id));
  if (!found) throw new Error(`--game takes ${games.map(({ game }) => game.id).join(' or ')}.`);
  const { game, players, variants = {} } = found;
  return {
    game,
    players,
    options: { ...(variants.standard ?? Object.values(variants)[0]), ...options },
    bot: botsOf(found)[usualLevel(found)] as AnyBot,
  } satisfies Workload;
}
