import { hash } from 'node:crypto';
import { readdirSync, realpathSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { scoringFolder } from './home.ts';

/** Beside the class at hand, the others that were scored last are remembered, up to these limits. */
const MAX_OTHERS = 12;
const MAX_BYTES = 2 ** 30;

const sizeOf = (folder: string) =>
  readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);

function forgetOldest(own: string): void {
  utimesSync(join(scoringFolder(), own), new Date(), new Date());
  const others = readdirSync(scoringFolder())
    .filter((name) => name !== own && /^[\da-f]{32}$/.test(name))
    .map((name) => join(scoringFolder(), name))
    .map((folder) => ({ folder, time: statSync(folder).mtimeMs }))
    .sort((a, b) => b.time - a.time);
  let bytes = 0;
  for (const [place, { folder }] of others.entries()) {
    if (place < MAX_OTHERS) bytes += sizeOf(folder);
    if (place >= MAX_OTHERS || bytes > MAX_BYTES) rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives `score` a folder in which to remember a class. It is outside the class folder, which is only read. */
export async function withCache<T>(classFolder: string, score: (cache?: string) => Promise<T>): Promise<T> {
  let name: string;
  let folder: string;
  try {
    name = hash('sha256', realpathSync(classFolder)).slice(0, 32);
    folder = join(scoringFolder(), name);
  } catch {
    return score();
  }
  return score(folder).finally(() => {
    try {
      forgetOldest(name);
    } catch {
      // Another run may be tidying too, and the next one does it again.
    }
  });
}
