import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { InputError, phrasesOf } from '@manyhands/languages';
import { type Manifest, parseManifest } from './manifest.ts';
import { messages } from './messages/index.ts';

export const hasManifest = (folder: string): boolean => existsSync(join(folder, 'package.json'));

export function readManifest(folder: string): Manifest {
  if (!hasManifest(folder))
    throw new InputError(phrasesOf(messages)('no manifest', { folder: resolve(folder) }));
  const file = join(folder, 'package.json');
  return parseManifest(readFileSync(file), file);
}

/** The folder of a package that is installed where `from` can import it, whatever it exports. */
export function findInstalled(name: string, from: string): string | undefined {
  const folder = createRequire(resolve(from, 'package.json'))
    .resolve.paths(name)
    ?.map((modules) => join(modules, name))
    .find(hasManifest);
  return folder && realpathSync(folder);
}
