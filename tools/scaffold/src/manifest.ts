import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { InputError } from '@manyhands/languages';

export type Dependencies = Record<string, string>;

/** A package.json. */
export interface Manifest {
  name: string;
  version: string;
  description?: string;
  author?: string | { name?: string };
  license?: string;
  manyhands?: { kind?: string; topic?: string };
  scripts?: Record<string, string>;
  dependencies?: Dependencies;
  devDependencies?: Dependencies;
  peerDependencies?: Dependencies;
  [field: string]: unknown;
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, 'package.json');
  if (!existsSync(path))
    throw new InputError(
      `There is no package.json in ${folder}. Go to your package's folder, or make one with "manyhands new".`,
    );
  try {
    // TextDecoder drops the byte-order mark that Notepad adds.
    return { ...JSON.parse(new TextDecoder().decode(readFileSync(path))) };
  } catch (error) {
    throw new InputError(
      `${path} is not valid JSON (${(error as Error).message}). Look for a missing or extra comma, quote or bracket.`,
    );
  }
}

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The folder of a package that is installed where `from` can import it, whatever it exports. */
export function findInstalled(name: string, from: string): string | undefined {
  const folder = createRequire(resolve(from, 'package.json'))
    .resolve.paths(name)
    ?.map((modules) => join(modules, name))
    .find((candidate) => existsSync(join(candidate, 'package.json')));
  return folder && realpathSync(folder);
}
