import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, messageOf } from '@manyhands/languages';
import { isKit, type Manifest, parseManifest } from '@manyhands/package-format';
import { Breach, finding } from '../finding.ts';

export interface Package {
  /** With every link followed. */
  readonly folder: string;
  readonly name: string;
  readonly manifest: Manifest;
}

export const MOST_FILE_BYTES = 16 * 2 ** 20;

function realPath(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    return undefined;
  }
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The real path of a plain file of the package. Neither `..` nor a link leads out of it. */
export function fileIn({ folder }: Pick<Package, 'folder'>, path: string): string | undefined {
  const real = realPath(resolve(folder, path));
  return real && isInside(folder, real) && statSync(real).isFile() ? real : undefined;
}

export const pathIn = ({ folder }: Package, file: string) => relative(folder, file).replaceAll(sep, '/');

/** Windows editors may save UTF-16, and begin any file with a byte order mark. */
export function readText(file: string): string {
  if (statSync(file).size > MOST_FILE_BYTES) {
    throw new Breach(
      finding('too-large', { name: file.split(sep).at(-1) ?? '', most: MOST_FILE_BYTES / 2 ** 20 }),
    );
  }
  const bytes = readFileSync(file);
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

export function openPackage(given: string): Package {
  const folder = realPath(given);
  const file = folder && fileIn({ folder }, 'package.json');
  if (!folder || !file) throw new Breach(finding('no-package'));
  try {
    const manifest = parseManifest(readText(file));
    return { folder, manifest, name: typeof manifest.name === 'string' ? manifest.name : '' };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reason = messageOf(error.cause ?? error.problem);
    throw new Breach(finding('bad-json', { reason }, { file: 'package.json', line: error.line }));
  }
}

/** The version range that a package gives for another, if it lists it at all. */
export function rangeOf({ manifest }: Package, name: string, withDevelopment = true): string | undefined {
  const { dependencies, peerDependencies, optionalDependencies, devDependencies } = manifest;
  const lists = [
    dependencies,
    peerDependencies,
    optionalDependencies,
    withDevelopment ? devDependencies : {},
  ];
  return lists.map((list) => list?.[name]).find((value) => typeof value === 'string');
}

export interface Shelf {
  /** The package that `name` means to an importer. */
  find(importer: Package, name: string): Package | undefined;
  /** One of the kit's own. */
  kit(name: string): Package | undefined;
}

export function createShelf(root: Package, standIns: Readonly<Record<string, string>>): Shelf {
  const opened = new Map<string, Package | undefined>([[root.folder, root]]);
  const given = new Map(Object.entries(standIns));

  function open(path: string | undefined): Package | undefined {
    const folder = path && realPath(path);
    if (!folder) return;
    try {
      if (!opened.has(folder)) opened.set(folder, openPackage(folder));
    } catch {
      opened.set(folder, undefined);
    }
    return opened.get(folder);
  }

  function installed(from: string, name: string): Package | undefined {
    const above = dirname(from);
    return open(join(from, 'node_modules', name)) ?? (above === from ? undefined : installed(above, name));
  }

  function kit(name: string): Package | undefined {
    if (!isKit(name)) return undefined;
    const here = dirname(fileURLToPath(import.meta.url));
    // With pnpm, a built-in game can be found only from the folder of their list.
    return installed(here, name) ?? installed(installed(here, '@manyhands/games')?.folder ?? here, name);
  }

  return {
    kit,
    find(importer, name) {
      if (name === importer.name) return importer;
      const real = /^npm:(@?[^@]+)/.exec(rangeOf(importer, name) ?? '')?.[1] ?? name;
      return open(given.get(real) ?? given.get(name)) ?? installed(importer.folder, name) ?? kit(real);
    },
  };
}
