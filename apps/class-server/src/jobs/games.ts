import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import type { About } from '@manyhands/packed-games';
import type { PackSettings } from '@manyhands/packed-games/node';
import { layOut } from './check.ts';

export type PlayedBy = Pick<PackSettings, 'contracts' | 'engines'>;

export interface ClassGame {
  about: About;
  hasPicture: boolean;
}

/** Most of a class writes an engine, and each would list the same slots and words again. */
function withTitleAlone(about: About): About {
  const books = Object.entries(about.presenter.messages ?? {});
  const messages = Object.fromEntries(books.map(([language, { title = about.id }]) => [language, { title }]));
  return { ...about, presenter: { messages, cues: [] } };
}

/** Packs a package's games into `out`, each as `HASH.json` with its picture as `HASH.svg`. */
export async function games(
  scratch: string,
  tarball: Buffer,
  needs: Map<string, Buffer>,
  { out, language, ...played }: { out: string; language: string } & PlayedBy,
): Promise<ClassGame[]> {
  const [{ packGames }, { pictureOf }] = await Promise.all([
    import('@manyhands/packed-games/node'),
    import('./picture.tsx'),
  ]);
  const { folder, dependencies } = await layOut(scratch, tarball, needs);
  // The check has told its author what is wrong. An app with a page of its own has no game to pack.
  const packed = await packGames(folder, { dependencies, ...played }).catch((error) =>
    error instanceof InputError ? undefined : Promise.reject(error),
  );
  mkdirSync(out, { recursive: true });
  const found: ClassGame[] = [];
  for (const game of packed?.games ?? []) {
    const { about } = game;
    const isBareEngine = about.hasEngine && !game.art.length;
    const picture = isBareEngine ? undefined : await pictureOf(game, language).catch(() => undefined);
    await writeWhole(join(out, `${about.hash}.json`), JSON.stringify(game));
    if (picture) await writeWhole(join(out, `${about.hash}.svg`), picture);
    found.push({ about: about.hasEngine ? withTitleAlone(about) : about, hasPicture: !!picture });
  }
  return found;
}
