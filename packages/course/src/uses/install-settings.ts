import { parse } from 'yaml';
import { entriesOf, fieldOf, isRecord } from '../lists.ts';
import type { Notes } from '../model.ts';
import type { PackageFile } from '../read/files.ts';
import type { Upload } from '../read/uploads.ts';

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
  /** What a lockfile says that a dependency really is. */
  lockedNames: Map<string, string>;
}

const withoutVersion = (selector: string) =>
  selector
    .replace(/^\*\*\//, '')
    .replace(/(?<=.)@.*/, '')
    .toLowerCase();

/** The parts of pnpm's lockfile that matter here. The rest can be megabytes of slow YAML. */
const lockSections = (text: string) =>
  text
    .split(/^(?=\w)/m)
    .filter((section) => /^(overrides|patchedDependencies|importers):/.test(section))
    .join('');

const PARSERS: Record<string, (text: string) => unknown> = {
  'package.json': JSON.parse,
  'package-lock.json': JSON.parse,
  'npm-shrinkwrap.json': JSON.parse,
  'pnpm-workspace.yaml': (text) => parse(text, { logLevel: 'error' }),
  'pnpm-lock.yaml': (text) => parse(lockSections(text), { logLevel: 'error' }),
};

/** Reads the patches and overrides of npm, pnpm, yarn and patch-package. */
export function readInstallSettings(upload: Upload, notes: Notes): InstallSettings {
  const { alterations, lockedNames }: InstallSettings = { alterations: [], lockedNames: new Map() };

  function readFile({ path, text = '' }: PackageFile, base: string): void {
    const add = (kind: Alteration['kind'], selector: string, spec = '', file = path) =>
      alterations.push({ kind, target: withoutVersion(selector), path: file, base, spec });
    const patched = /^patches\/((?:@[^+/]+\+)?[^+/]+)\+\d[^/]*\.patch$/.exec(path)?.[1];
    if (patched && text.trim()) add('patch', patched.replace('+', '/'));
    if (!Object.hasOwn(PARSERS, path)) return;

    const data = PARSERS[path]?.(text);
    for (const settings of [data, fieldOf(data, 'pnpm')]) {
      for (const [selector, patch] of entriesOf(fieldOf(settings, 'patchedDependencies'))) {
        const file = fieldOf(patch, 'path') ?? patch;
        add('patch', selector, '', typeof file === 'string' && file.includes('.') ? file : path);
      }
      for (const [selector, value] of ['overrides', 'resolutions'].flatMap((key) =>
        entriesOf(fieldOf(settings, key)),
      )) {
        const spec = isRecord(value) ? value['.'] : value;
        // `parent>child` changes only what that parent gets.
        const own = selector.replace(`${upload.manifest.name}>`, '');
        if (typeof spec === 'string' && !/[^\s@|]>(?![=\d])/.test(own)) add('override', own, spec);
      }
    }
    const imported = fieldOf(fieldOf(data, 'importers'), '.');
    for (const key of upload.manifest.dependencies.keys()) {
      const npm = fieldOf(fieldOf(data, 'packages'), `node_modules/${key}`);
      const pnpm = entriesOf(imported)
        .map(([, group]) => fieldOf(fieldOf(group, key), 'version'))
        .find(Boolean);
      const name = fieldOf(npm, 'name') ?? /^(@[^@]+)@/.exec(String(pnpm))?.[1];
      if (typeof name === 'string') lockedNames.set(key, name);
    }
  }

  for (const { place, files } of upload.workspace ? [upload, upload.workspace] : [upload]) {
    for (const file of files.filter(
      ({ path }) => path.startsWith('patches/') || Object.hasOwn(PARSERS, path),
    )) {
      try {
        readFile(file, place);
      } catch {
        notes.warnings.push({
          code: 'unreadable-file',
          params: { package: upload.manifest.name, path: file.path },
        });
      }
    }
  }
  return { alterations, lockedNames };
}
