import { isBuiltin } from 'node:module';
import { dirname, resolve } from 'node:path';
import { entriesOf, targetOf } from '@manyhands/package-format';
import { Breach, type Finding, finding } from '../finding.ts';
import { fileIn, isInside, type Package, type Shelf } from './packages.ts';

export interface Found {
  readonly owner: Package;
  readonly file: string;
}

export const SCRIPT = /\.[cm]?[jt]sx?$/;
const MOST_ENTRIES = 20;
const IN_MANIFEST = { file: 'package.json' };
const ENDINGS = ['', '.js', '.mjs', '.cjs', '.ts', '.tsx', '.jsx', '.json', '/index.js', '/index.ts'];
const BARE = /^((?:@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*)(\/.*)?$/;

/** As bundlers do: the ending may be left out, and TypeScript writes `.js` for its own files. */
function findFile(owner: Package, path: string): Found | undefined {
  const paths = [...ENDINGS.map((ending) => path + ending), path.replace(/\.([cm]?)js$/, '.$1ts')];
  for (const candidate of paths) {
    const file = fileIn(owner, candidate);
    if (file) return { owner, file };
  }
}

export function findEntry(owner: Package, entry: string, isRequired = false): Found | undefined {
  const target = targetOf(owner.manifest, entry, isRequired);
  return target === undefined ? undefined : findFile(owner, target);
}

export function findEntries(root: Package): Map<string, Found> {
  const names = entriesOf(root.manifest);
  if (names.length > MOST_ENTRIES) throw new Breach(finding('too-many', { most: MOST_ENTRIES }, IN_MANIFEST));
  const entries = new Map<string, Found>();
  for (const name of names.length > 0 ? names : ['.']) {
    const found = findEntry(root, name);
    const target = targetOf(root.manifest, name) ?? name;
    if (!found)
      throw new Breach(
        finding(
          /(^|\/)(dist|build)\//.test(target) ? 'not-built' : 'no-entry',
          { name: target },
          IN_MANIFEST,
        ),
      );
    entries.set(name, found);
  }
  return entries;
}

export const packageNameOf = (specifier: string) => BARE.exec(specifier)?.[1];

/** Throws a `Breach` for what leads nowhere, or out of the importer's package and its dependencies. */
export function resolveImport(shelf: Shelf, from: Found, specifier: string, isRequired: boolean): Found {
  const refuse = (code: Finding['code'], name = specifier): never => {
    throw new Breach(finding(code, { name }));
  };
  if (/^\.\.?(\/|$)/.test(specifier)) {
    const path = resolve(dirname(from.file), specifier);
    return (
      findFile(from.owner, path) ?? refuse(isInside(from.owner.folder, path) ? 'no-file' : 'import-outside')
    );
  }
  if (specifier.startsWith('#')) return findEntry(from.owner, specifier, isRequired) ?? refuse('no-file');
  const [, name, rest = ''] = BARE.exec(specifier) ?? [];
  const owner = name === undefined ? undefined : shelf.find(from.owner, name);
  if (owner) return findEntry(owner, `.${rest}`, isRequired) ?? refuse('no-file');
  if (isBuiltin(specifier)) return refuse('node-only');
  if (findFile(from.owner, resolve(dirname(from.file), specifier)) && name) return refuse('import-needs-dot');
  return name ? refuse('not-installed', name) : refuse('import-outside');
}
