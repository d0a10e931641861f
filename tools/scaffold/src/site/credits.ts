import { dirname } from 'node:path';
import type { Manifest } from '@manyhands/package-format';
import { isKit } from '@manyhands/package-format';
import { findInstalled, hasManifest, readManifest } from '@manyhands/package-format/node';

export interface PackageCredit {
  name: string;
  version: string;
  /** Its `manyhands.kind`, or `library`. */
  kind: string;
  /** Its `author`, or else its scope, which in a class is the team. */
  author: string;
  licence: string;
  patched: boolean;
}

/** The packages that some files belong to. */
function owners(files: string[]): Manifest[] {
  const folders = new Set(files.map((file) => dirname(file)));
  const found: Manifest[] = [];
  for (const folder of folders) {
    const manifest = hasManifest(folder) ? readManifest(folder) : undefined;
    if (manifest?.name && manifest.version) found.push(manifest);
    else folders.add(dirname(folder));
  }
  return found;
}

function tutorialsFollowed(folder: string, app: Manifest): Manifest[] {
  return Object.keys({ ...app.dependencies, ...app.devDependencies })
    .flatMap((name) => findInstalled(name, folder) ?? [])
    .map(readManifest)
    .filter(({ manyhands }) => manyhands?.kind === 'tutorial');
}

/** The app itself, then the class's work, then the kit's and other libraries. */
export function findCredits(folder: string, inputs: string[], patched: Set<string>): PackageCredit[] {
  const app = readManifest(folder);
  const all = new Map(
    [app, ...owners(inputs), ...tutorialsFollowed(folder, app)].map((one) => [one.name, one]),
  );
  const order = ({ name, manyhands }: Manifest) =>
    `${name === app.name ? 0 : !manyhands ? 3 : isKit(name) ? 2 : 1}${name}`;
  return [...all.values()]
    .sort((a, b) => (order(a) < order(b) ? -1 : 1))
    .map(({ name = '', version = '', manyhands, author, license }) => ({
      name,
      version,
      kind: manyhands?.kind ?? 'library',
      author:
        (typeof author === 'string' ? author : author?.name)?.replace(/\s*<[^<>]*@[^<>]*>/, '') ||
        (/^@([^/]+)/.exec(name)?.[1] ?? ''),
      licence: typeof license === 'string' ? license : '',
      patched: patched.has(name),
    }));
}
