import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Manifest, parseManifest } from '@manyhands/package-format';
import { transformSync } from 'esbuild';
import { ownFolder } from '../kit/folders.ts';
import { type Files, KIT_FOLDER } from './vendor.ts';

/** `engine` is a game on the three-function class contract, and `game` one on the full contract. */
export type Template = 'tutorial' | 'engine' | 'game' | 'art' | 'renderer' | 'bot' | 'app';

/** npm leaves such files out of a package, so they cannot be among the templates. */
const SETTINGS = {
  '.gitignore': 'node_modules/\ndist/\n/*.tgz\n',
  // In place of .gitignore, so that dist is published.
  '.npmignore': `${KIT_FOLDER}/\n/*.tgz\n`,
  '.npmrc': [
    "; An audit would send the names of the class's packages to a public registry.",
    'audit=false',
    'fund=false',
    "; The lockfile stays good when the class server's address changes.",
    'omit-lockfile-registry-resolved=true\n',
  ].join('\n'),
};

/** A template's files, under the student's name. */
export function readTemplate(template: Template, name: string): { manifest: Manifest; files: Files } {
  const folder = join(ownFolder, 'templates', template);
  const words: Record<string, string> = {
    '@sample/template': name,
    'sample-template': name.slice(1).replace('/', '-'),
    '@sample': name.split('/')[0] as string,
  };
  const files: Files = new Map(Object.entries(SETTINGS));
  for (const found of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(folder, found)).isFile()) continue;
    const path = found.replaceAll('\\', '/');
    const text = readFileSync(join(folder, found), 'utf8').replace(
      /@sample\/template|sample-template|@sample/g,
      (word) => words[word] as string,
    );
    files.set(path, text);
    // A first build, so that the package can be checked even where TypeScript could not be downloaded.
    const stem = /^src\/(.+)\.ts$/.exec(path)?.[1];
    if (stem) files.set(`dist/${stem}.js`, transformSync(text, { loader: 'ts' }).code);
  }
  return { manifest: parseManifest(`${files.get('package.json')}`), files };
}
