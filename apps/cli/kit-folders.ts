import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { withPresenter } from '@manyhands/core';
import { loadAllBuiltIn } from '@manyhands/games';
import { readManifest } from '@manyhands/package-format/node';

const KIT = 'node_modules/@manyhands';
/** What every app has in its `node_modules`, beside plugins. */
const INSTALLED = ['core', 'app-shell', 'arena', 'languages', 'replays'];
const filesIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));

/**
 * The kit's templates, its code, art and lessons, its sample courses' starters, and what earlier releases had in
 * their place. Students start from them, so they are nobody's work.
 */
export function kitFolders(): string[] {
  const games = filesIn(join(KIT, 'games', KIT));
  const folders = new Set([...filesIn(KIT), ...games].map((folder) => realpathSync(folder)));
  const current = [...folders].flatMap((folder) => {
    const { manyhands, files = [] } = readManifest(folder);
    const isPlugin = manyhands?.kind && manyhands.kind !== 'app';
    return ['templates', ...(isPlugin ? ['src', ...files] : [])]
      .map((part) => join(folder, part))
      .filter((path) => existsSync(path) && statSync(path).isDirectory());
  });
  const courses = filesIn(join(KIT, 'course/courses')).map((folder) => join(folder, 'starter'));
  const installed = INSTALLED.map((name) => join(KIT, name, 'dist'));
  return [...current, ...courses, ...installed, 'earlier-starters'];
}

/** Every art slot that the kit's games ask for, by game. */
export async function kitSlots(): Promise<Record<string, string[]>> {
  const games = await Promise.all((await loadAllBuiltIn()).map((one) => withPresenter(one)));
  return Object.fromEntries(
    games.map(({ game, presenter }) => [game.id, Object.values(presenter.slots ?? {}).flatMap(Object.keys)]),
  );
}

const ROOT = '../..';

/** The packages of the sample class. `turbo.json` lists their files. */
export const sampleFolders = (): string[] =>
  filesIn(join(ROOT, 'examples/class/submissions')).filter((path) => existsSync(join(path, 'package.json')));

/** The pages of the kit's manual, and of earlier releases' manuals. `turbo.json` lists the same files. */
export function manualPages(): string[] {
  const packages = ['apps', 'base', 'packages', 'tools'].flatMap((layer) => filesIn(join(ROOT, layer)));
  const docs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });
  const current = [
    ...[ROOT, ...packages].map((folder) => join(folder, 'README.md')).filter(existsSync),
    ...docs.filter((path) => path.endsWith('.md')).map((path) => join(ROOT, 'docs', path)),
  ];
  const earlier = filesIn('earlier-manuals').map((path) => gunzipSync(readFileSync(path)));
  return [...current.map((path) => readFileSync(path)), ...earlier].map(String);
}
