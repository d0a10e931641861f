import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GameDescription } from '@manyhands/core';
import { describeGames } from '@manyhands/package-format';

/** Runs the source of a bundled package, and gives the games among its entries' exports. */
export async function gamesIn(module: string): Promise<GameDescription[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'manyhands-game-'));
  try {
    const file = join(scratch, 'game.mjs');
    writeFileSync(file, module);
    return describeGames(Object.values(await import(pathToFileURL(file).href)));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
