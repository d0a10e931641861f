import type { OpenGame, OpenSettings } from './open.ts';
import type { PackedGame } from './types.ts';

export { artFor, readdressed } from './art.ts';
export { GameFault } from './fault.ts';
export { fetchGame } from './fetch.ts';
export type { About, PackedGame } from './types.ts';
export type { OpenGame, OpenSettings };

/** Starts a game's code in a sandbox of its own. A page downloads the interpreter only now. */
export const openGame = async (packed: PackedGame, settings?: OpenSettings): Promise<OpenGame> =>
  (await import('./open.ts')).openGame(packed, settings);
