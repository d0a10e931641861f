import { fileURLToPath } from 'node:url';
import { isKit } from '@manyhands/package-format';
import { findInstalled, readManifest } from '@manyhands/package-format/node';

/** This package's own folder, seen from its build. */
export const ownFolder = fileURLToPath(new URL('..', import.meta.url));

export function dependencyFolder(name: string, from: string): string {
  // The slash tells a library such as `buffer` from Node's own module.
  const folder = findInstalled(`${name}/`, from);
  if (!folder) throw new Error(`${name} is missing from this copy of Manyhands. Install the kit again.`);
  return folder;
}

/** The scaffold needs these for itself, and no student's package does. */
const OWN_TOOLS = ['@manyhands/files', '@manyhands/package-format', '@manyhands/page-kit'];

/** Some of the kit's packages and all the others that they need, by name. By default, all that students can use. */
export function kitFolders(names?: string[]): Map<string, string> {
  // With pnpm, a package that is only another's dependency cannot be found from this one's folder.
  const folders = new Map(
    names
      ? [...kitFolders()].filter(([name]) => names.includes(name))
      : Object.keys(readManifest(ownFolder).dependencies ?? {})
          .filter((name) => isKit(name) && !OWN_TOOLS.includes(name))
          .map((name) => [name, dependencyFolder(name, ownFolder)]),
  );
  return withNeeds(folders);
}

/** Adds every package of the kit that these need, and puts them in order of name. */
export function withNeeds(some: Iterable<readonly [name: string, folder: string]>): Map<string, string> {
  const folders = new Map(some);
  for (const folder of folders.values()) {
    for (const name of Object.keys(readManifest(folder).dependencies ?? {}).filter(isKit)) {
      if (!folders.has(name)) folders.set(name, dependencyFolder(name, folder));
    }
  }
  return new Map([...folders].sort(([a], [b]) => (a < b ? -1 : 1)));
}
