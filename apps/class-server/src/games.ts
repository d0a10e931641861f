// The class's own games and art, as every page and room gets them.
import { readFile } from 'node:fs/promises';
import type { ArtPack } from '@manyhands/core';
import { isKit } from '@manyhands/package-format';
import { type About, type PackedGame, readdressed } from '@manyhands/packed-games';
import { latestReleases } from './catalogue.ts';
import type { Classroom } from './classroom.ts';
import { fileUrl } from './gallery/markdown.tsx';

export const sourceOf = (name: string, src: string): string =>
  src.startsWith('data:') ? src : fileUrl(name, src);

export const classGames = ({
  shelf,
  background,
}: Classroom): { about: About; read(): Promise<PackedGame> }[] =>
  shelf
    .names()
    .toSorted()
    .flatMap(background.gamesOf)
    .map(({ about }) => ({
      about,
      read: async () => JSON.parse(await readFile(background.gameFile(about.hash, 'json'), 'utf8')),
    }));

/** The newest first. Each has its package's name for an id, which no classmate's pack can take. */
export const classArt = (room: Classroom): ArtPack[] =>
  latestReleases(room)
    .filter(({ name, kind }) => kind === 'art' && !isKit(name))
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0))
    .flatMap((release) => {
      const { name } = release;
      const packs = (room.background.checkOf(release)?.provides ?? []).flatMap(({ pack }) => pack ?? []);
      return packs.flatMap((pack, at) => {
        const id = at ? `${name} ${at + 1}` : name;
        const titles = Object.entries(pack.title ?? {}).map(([tag, title]) => [
          tag,
          `${title} · \u2066${id}\u2069`,
        ]);
        const own = {
          ...pack,
          id,
          title: Object.fromEntries(titles),
          credit: { ...pack.credit, package: name },
        };
        return readdressed(own, undefined, (src) => sourceOf(name, src));
      });
    });
