// Which kit this is, and which one a project or a class has.

import { fileURLToPath } from 'node:url';
import { isKit } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { say } from './language.ts';

/** The command's own package, seen from its build. */
export const ownFolder = fileURLToPath(new URL('..', import.meta.url));

/** Every package of the kit has this one. */
export const VERSION = `${readManifest(ownFolder).version}`;

export const isBefore = (one: string, other: string): boolean =>
  one.localeCompare(other, 'en', { numeric: true }) < 0;

/** The versions of the kit that a project asks for, oldest first. A part in `.kit` with none in its name is from 0.0.0. */
export function kitsOf(folder: string): string[] {
  const { dependencies, devDependencies } = readManifest(folder);
  return Object.entries({ ...dependencies, ...devDependencies })
    .filter(([name]) => isKit(name))
    .flatMap(([, spec]) => {
      const [, version] = /^(?:[~^]?|file:\.kit\/\.[a-z-]+-)(\d+\.\d+\.\d+)/.exec(spec) ?? [];
      return version ?? (`${spec}`.startsWith('file:.kit/') ? '0.0.0' : []);
    })
    .sort((a, b) => (isBefore(a, b) ? -1 : 1));
}

/** Tells of a project that was made with another kit. A folder that is no package is for the command itself to tell of. */
export function tellOfKit(folder: string): void {
  let kits: string[];
  try {
    kits = kitsOf(folder);
  } catch {
    return;
  }
  const [oldest = VERSION, newest = VERSION] = [kits[0], kits.at(-1)];
  if (isBefore(VERSION, newest)) console.error(say('update.newer', { theirs: newest, ours: VERSION }));
  else if (isBefore(oldest, VERSION)) console.error(say('update.older', { theirs: oldest, ours: VERSION }));
}

let hasTold = false;

export function tellOfClassKit(theirs = VERSION): void {
  if (hasTold || !isBefore(VERSION, theirs)) return;
  hasTold = true;
  console.error(say('update.class', { theirs, ours: VERSION }));
}
