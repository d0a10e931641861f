import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

export const repositoryPath = (...parts: string[]): string => resolve(root, ...parts);

/** A file of the outside data sets, for `*.shared.test.ts` alone. */
export function sharedPath(...parts: string[]): string {
  const path = repositoryPath('../shared', ...parts);
  if (!existsSync(path)) throw new Error(`${path} is missing. Put the shared folder beside the repository.`);
  return path;
}
