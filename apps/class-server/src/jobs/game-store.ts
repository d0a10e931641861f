import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isKit, rolesOf } from '@manyhands/package-format';
import type { Release } from '../shelf/release.ts';
import { openCache } from '../storage.ts';
import type { ClassGame } from './games.ts';

export const mayHaveGames = ({ name, kind }: Release): boolean =>
  !isKit(name) && (kind === 'app' || rolesOf(kind).includes('game'));

/** The packed games of each package's latest version that has been looked at. `key` tells its versions apart. */
export function openGameStore(cache: string, stamp: string) {
  const { entries, save } = openCache<{ key: string; games: ClassGame[] }>(join(cache, 'games.json'), stamp);
  const folder = join(cache, 'games');
  return {
    folder,
    of: (name: string): ClassGame[] => entries.get(name)?.games ?? [],
    /** A withdrawal can make an older version the latest again. */
    isCurrent: (release: Release, key: string): boolean =>
      entries.has(release.name) ? entries.get(release.name)?.key === key : !mayHaveGames(release),
    async set(name: string, key: string, games: ClassGame[]): Promise<void> {
      entries.set(name, { key, games });
      save();
      const kept = [...entries.values()].flatMap((entry) => entry.games).map(({ about }) => about.hash);
      for (const file of existsSync(folder) ? readdirSync(folder) : [])
        if (!kept.includes(file.split('.')[0] ?? '')) await rm(join(folder, file), { force: true });
    },
  };
}
