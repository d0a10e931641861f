import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  type ArtFile,
  artMessages,
  draftOfFolder,
  piecesOf,
  toTarball,
  writePackage,
} from '@manyhands/art-import';
import { createTranslator } from '@manyhands/core';
import { writeTogetherSync, writeWholeSync } from '@manyhands/files';
import { builtInIds } from '@manyhands/games';
import { InputError } from '@manyhands/languages';
import { language, phrase, say } from '../language.ts';
import { gameFor } from '../packed.ts';
import { isFolder, loadFolder, onDisk } from './files.ts';

interface Flags {
  game?: string;
  name?: string;
  packVersion: string;
  title?: string;
  author?: string;
  licence: string;
  out?: string;
}

/** The files of a pack that this command wrote there before. Any other folder that has files is refused. */
function earlierFiles(out: string, files: ArtFile[]): string[] {
  if (!existsSync(out) || readdirSync(out).length === 0) return [];
  const firstLine = (text: string) => text.split(/\r?\n/)[0];
  const index = existsSync(join(out, 'index.js')) ? readFileSync(join(out, 'index.js'), 'utf8') : '';
  const ours = new TextDecoder().decode(files.find(({ name }) => name === 'index.js')?.bytes);
  if (firstLine(index) !== firstLine(ours)) throw new InputError(phrase('art.out-taken', { out }));
  return [...index.matchAll(/new URL\('\.\/([\w.-]+)'/g)].map(([, name]) => name as string);
}

/** Writes everything aside first, and leaves alone whatever else is there, such as a git history. */
function saveFolder(out: string, files: ArtFile[]) {
  const stale = earlierFiles(out, files).filter((old) => !files.some(({ name }) => name === old));
  mkdirSync(out, { recursive: true });
  writeTogetherSync(files.toReversed().map(({ name, bytes }) => [join(out, name), bytes]));
  for (const name of stale) rmSync(join(out, name), { force: true });
}

export async function pack(folder: string, flags: Flags): Promise<void> {
  if (!isFolder(folder)) throw new InputError(phrase('art.not-a-folder', { folder }));
  const folderName = basename(resolve(folder));
  const name =
    flags.name ??
    (folderName
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ||
      'art');
  const scope = /^@([^/]+)/.exec(name)?.[1];
  const out = flags.out ?? `${resolve(folder)}-pack`;
  const by = { author: flags.author ?? scope ?? 'Unknown', licence: flags.licence };

  const games = await Promise.all(
    (flags.game === undefined ? builtInIds : [flags.game]).map((game) => gameFor(game, folder, false)),
  );
  const slots = games.flatMap((game) => game.slots ?? []);
  if (!slots.length) throw new InputError(phrase('art.no-slots', { game: `${flags.game}` }));
  const { draft, notes } = await draftOfFolder(loadFolder(folder), slots, by);
  const title = { en: flags.title ?? folderName };
  const files = writePackage({ ...draft, title }, { name, version: flags.packVersion });
  onDisk(out, () => {
    if (!/\.tgz$/i.test(out)) return saveFolder(out, files);
    mkdirSync(dirname(out), { recursive: true });
    writeWholeSync(out, toTarball(files));
  });

  const pieces = piecesOf(draft);
  const width = Math.max(...pieces.map(({ slot }) => slot.length));
  for (const { slot, art } of pieces) {
    const what =
      'frames' in art
        ? art.frames.length > 1
          ? say('art.frames', { count: art.frames.length })
          : say('art.picture')
        : say('art.a-sound');
    console.log(`${slot.padEnd(width)}  ${what.padEnd(10)}  ${art.author}, ${art.licence}`);
  }
  for (const note of notes.map(createTranslator(language, artMessages))) console.error(note);
  console.log(say('art.wrote', { name, version: flags.packVersion, out }));
  if (!scope) console.error(say('art.no-scope', { name }));
}
