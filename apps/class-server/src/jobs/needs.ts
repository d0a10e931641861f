import { isKit } from '@manyhands/package-format';
import { releaseFor } from '../shelf/fitting.ts';
import type { Release } from '../shelf/release.ts';
import type { Shelf } from '../shelf/shelf.ts';

/** A package and all that it needs from the shelf, by the names that it imports. */
export function withNeeds(shelf: Shelf, release: Release): Map<string, Release> {
  const found = new Map([['', release]]);
  // A bot or an art pack is tried in the game that it lists for development.
  const tried = Object.entries(release.install.devDependencies ?? {}).filter(
    ([name]) => !isKit(name) && shelf.latest(name)?.kind === 'game',
  );
  for (const one of found.values()) {
    for (const [key, spec] of [...Object.entries(one.needs), ...(one === release ? tried : [])]) {
      const need = releaseFor(shelf, key, spec);
      if (need && !found.has(key) && /^(@\w[\w.-]*\/)?\w[\w.-]*$/.test(key)) found.set(key, need);
    }
  }
  return found;
}

export async function readNeeds(shelf: Shelf, release: Release): Promise<Map<string, Buffer>> {
  const needs = new Map<string, Buffer>();
  for (const [name, need] of withNeeds(shelf, release)) if (name) needs.set(name, await need.read());
  return needs;
}

/** Stands for the bytes of a package and of all that it needs. */
export const integritiesOf = (shelf: Shelf, release: Release): string[] =>
  [...withNeeds(shelf, release).values()].map(({ integrity }) => integrity);
