import { InputError } from '@manyhands/languages';
import type { PackedGame } from '@manyhands/packed-games';
import { type PackSettings, packGames } from '@manyhands/packed-games/node';
import { phrase } from './phrase.ts';

/** The games of a package or an app, or its three-function engine. Their code runs only in the sandbox. */
export async function loadGames(folder: string, settings?: PackSettings): Promise<PackedGame[]> {
  const { games } = await packGames(folder, settings);
  if (!games.length) throw new InputError(phrase('no-game', { folder }));
  return games;
}
