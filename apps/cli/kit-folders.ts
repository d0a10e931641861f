import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const KIT = 'node_modules/@manyhands';

/**
 * The kit's templates, its plugins' code, art and lessons, and what earlier releases had in their place. Students
 * start from them, so they are nobody's work.
 */
export function kitFolders(): string[] {
  const current = readdirSync(KIT).flatMap((name) => {
    const { manyhands, files = [] } = JSON.parse(readFileSync(join(KIT, name, 'package.json'), 'utf8'));
    const isPlugin = manyhands?.kind && manyhands.kind !== 'app';
    return ['templates', ...(isPlugin ? ['src', ...files] : [])]
      .map((part) => join(KIT, name, part))
      .filter((path) => existsSync(path) && statSync(path).isDirectory());
  });
  return [...current, 'earlier-starters'];
}

const ROOT = '../..';
const filesIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));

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
