import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Slots } from '@manyhands/core';
import { type Manifest, parseManifest } from '@manyhands/package-format';
import { transformSync } from 'esbuild';
import { ownFolder } from '../kit/folders.ts';
import { type Files, KIT_FOLDER } from './vendor.ts';

/** `engine` is a game on the three-function class contract. `game`, `arcade` and `cards` are on the full contract. */
export type Template =
  | 'tutorial'
  | 'engine'
  | 'game'
  | 'arcade'
  | 'cards'
  | 'art'
  | 'renderer'
  | 'bot'
  | 'app'
  | 'app-canvas'
  | 'app-own'
  | 'app-presenter';

/** The game that a bot or an art pack is for. */
export interface ForGame {
  id: string;
  package: string;
  /** How npm finds the package, such as `latest` or `file:../game`. */
  spec: string;
  slots?: Slots;
}

/** Another student wrote these, and they go into code. */
const plain = (text: string) => text.replace(/['"`\\$\p{Cc}\u2028\u2029]/gu, '');

function wordsOf({ id, package: name, slots = {} }: ForGame): Record<string, string> {
  const listed = Object.entries(slots).flatMap(([kind, notes]) =>
    Object.entries(notes ?? {}).map(
      ([slot, note]) =>
        `- \`${plain(slot)}\` (${kind})${typeof note === 'string' && note ? `: ${plain(note)}` : ''}`,
    ),
  );
  return {
    '@sample/game': plain(name),
    'sample-game': plain(id),
    'sample-slot': plain(Object.keys(slots.pictures ?? {})[0] ?? id),
    'sample-list': listed.join('\n'),
  };
}

/** npm leaves such files out of a package, so they cannot be among the templates. */
export const SETTINGS = {
  '.gitignore': 'node_modules/\ndist/\n/*.tgz\n',
  // In place of .gitignore, so that dist is published.
  '.npmignore': `${KIT_FOLDER}/\n/*.tgz\n`,
  '.npmrc': [
    "; An audit would send the names of the class's packages to a public registry.",
    'audit=false',
    'fund=false',
    '; If npm cannot reach the class server, run "manyhands install --from FILE" with the class file.',
    '; npm tries twice, and waits 7 seconds for a server that sends nothing. A slow download may take any time.',
    'fetch-retries=1',
    'fetch-retry-mintimeout=250',
    'fetch-timeout=7000',
    "; The lockfile stays good when the class server's address changes.",
    'omit-lockfile-registry-resolved=true\n',
  ].join('\n'),
};

/** These are skeletons, whose tests share the files in `STEPS`. */
const IN_STEPS: Template[] = ['engine', 'renderer', 'bot'];
const STEPS = join(ownFolder, 'templates', 'steps');

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((found) => [found.replaceAll('\\', '/'), join(folder, found)] as const)
    .filter(([, file]) => statSync(file).isFile());

/** A template's files, under the student's name. */
export function readTemplate(
  template: Template,
  name: string,
  game?: ForGame,
  isBare = false,
): { manifest: Manifest; files: Files } {
  const folder = join(ownFolder, 'templates', game ? `game-${template}` : template);
  const words: Record<string, string> = {
    ...(game && wordsOf(game)),
    '@sample/template': name,
    'sample-template': name.slice(1).replace('/', '-'),
    '@sample': name.split('/')[0] as string,
  };
  const files: Files = new Map(Object.entries(SETTINGS));
  for (const [path, file] of [folder, ...(IN_STEPS.includes(template) ? [STEPS] : [])].flatMap(filesIn)) {
    const text = readFileSync(file, 'utf8').replace(
      new RegExp(Object.keys(words).join('|'), 'g'),
      (word) => words[word] as string,
    );
    files.set(path, text);
    // A first build, so that the package can be checked even where TypeScript could not be downloaded.
    const stem = /^src\/(.+)\.ts$/.exec(path)?.[1];
    if (stem && !isBare) files.set(`dist/${stem}.js`, transformSync(text, { loader: 'ts' }).code);
  }
  return { manifest: parseManifest(`${files.get('package.json')}`), files };
}
