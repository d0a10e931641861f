import { posix } from 'node:path';
import { entriesOf, fieldOf, isRecord } from '../lists.ts';
import { type PackageFile, textOf } from '../read/files.ts';
import type { Upload } from '../read/uploads.ts';
import { BUILD_RECORD, BUNDLE, type Locked, lockedIn, PARSERS } from './locks.ts';

/** Something that changes what is installed under a dependency's name. */
export interface Alteration {
  kind: 'patch' | 'override';
  /** The name that it applies to. */
  target: string;
  /** The file that says so, and the folder that its paths start from. */
  path: string;
  base: string;
  /** For an override, what is installed instead. */
  spec: string;
}

export interface InstallSettings {
  alterations: Alteration[];
  locked: Map<string, Locked>;
  /** What the build record says of each package in the bundle. */
  built: Map<string, { version?: string; edited: boolean; hashes: unknown[] }>;
  /** The bundle is not the one that the build record was written for, or the record was removed. */
  isBundleChanged?: boolean;
  /** The paths of settings that make no sense. */
  unreadable: string[];
}

const withoutVersion = (selector: string) =>
  selector
    .replace(/^\*\*\//, '')
    .replace(/(?<=.)@.*/, '')
    .toLowerCase();

/** How patch-package, npm, bun and pnpm name a patch. Yarn always declares its own. */
const PATCH_NAMES = [
  /^patches\/((?:@[^+/]+\+)?[^+/]+)\+\d[^/]*\.patch$/,
  /^patches\/(@[^/@]+(?:\/|%2F|__)[^/@]+?)(?:@\d[^/]*)?\.patch$/i,
];

export const isPatch = (path: string): boolean => /^(\.yarn\/)?patches\/.*\.patch$/.test(path);

/** Reads the patches, overrides and lockfiles of npm, pnpm, Yarn, bun and patch-package. */
export function readInstallSettings(upload: Upload): InstallSettings {
  const settings: InstallSettings = { alterations: [], locked: new Map(), built: new Map(), unreadable: [] };
  const { name, dependencies } = upload.manifest;
  let recorded: unknown;

  function readFile(file: PackageFile, base: string): void {
    const { path } = file;
    const add = (kind: Alteration['kind'], selector: string, spec = '', shown = path) =>
      settings.alterations.push({ kind, target: withoutVersion(selector), path: shown, base, spec });
    const addYarnPatch = (selector: string, spec: string) =>
      add('patch', selector, '', /#(?:optional!)?(?:~\/|\.\/)?([^:&]+)/.exec(spec)?.[1]);
    const text = textOf(file) ?? '';
    const patched = PATCH_NAMES.map((pattern) => pattern.exec(path)?.[1]).find(Boolean);
    if (patched && text.trim()) add('patch', patched.replace(/\+|%2F|__/i, '/'));
    const data = PARSERS.get(path)?.(text);
    if (data === undefined) return;

    for (const part of [data, fieldOf(data, 'pnpm')]) {
      for (const [selector, patch] of entriesOf(fieldOf(part, 'patchedDependencies'))) {
        const shown = fieldOf(patch, 'path') ?? patch;
        add('patch', selector, '', typeof shown === 'string' && shown.includes('.') ? shown : path);
      }
      for (const [selector, value] of ['overrides', 'resolutions'].flatMap((key) =>
        entriesOf(fieldOf(part, key)),
      )) {
        const spec = isRecord(value) ? value['.'] : value;
        // `parent>child` changes only what that parent gets.
        const own = selector.replace(`${name}>`, '');
        if (typeof spec !== 'string' || /[^\s@|]>(?![=\d])/.test(own)) continue;
        if (spec.startsWith('patch:')) addYarnPatch(own, spec);
        else add('override', own, spec);
      }
    }
    for (const [key, spec] of dependencies) {
      if (path === 'package.json' && spec.startsWith('patch:')) addYarnPatch(key, spec);
      if (!/lock|shrinkwrap/.test(path)) continue;
      const locked = lockedIn(path, data, key, spec, posix.relative(base, upload.place));
      if (locked.name ?? locked.version) settings.locked.set(key, locked);
    }
    if (path === BUILD_RECORD) recorded = fieldOf(data, 'bundle');
    for (const [bundled, entry] of path === BUILD_RECORD ? entriesOf(fieldOf(data, 'packages')) : []) {
      const version = fieldOf(entry, 'version');
      settings.built.set(bundled.toLowerCase(), {
        version: typeof version === 'string' ? version : undefined,
        edited: fieldOf(entry, 'edited') === true,
        hashes: entriesOf(fieldOf(entry, 'files')).flatMap(([inner, hash]) =>
          inner === 'package.json' ? [] : [hash],
        ),
      });
    }
  }

  const order = [...PARSERS.keys()];
  for (const { place, files } of upload.workspace ? [upload.workspace, upload] : [upload]) {
    const wanted = files.filter(({ path }) => isPatch(path) || PARSERS.has(path));
    for (const file of wanted.sort((a, b) => order.indexOf(a.path) - order.indexOf(b.path))) {
      try {
        readFile(file, place);
      } catch {
        settings.unreadable.push(file.path);
      }
    }
  }
  const [bundle, page] = [BUNDLE, 'dist/index.html'].map((path) =>
    upload.files.find((one) => one.path === path),
  );
  if (bundle && (recorded || (page && textOf(page)?.includes(posix.basename(BUILD_RECORD)))))
    settings.isBundleChanged = bundle.hash !== recorded;
  return settings;
}
