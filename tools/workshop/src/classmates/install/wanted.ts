// What a project's package.json and lockfiles ask for.
import { lockedIn, PARSERS } from '@manyhands/course/locks';
import { isKit, type Manifest } from '@manyhands/package-format';
import { type Files, isGits, textOf } from '../../files.ts';
import { FIELDS } from '../dependencies.ts';

export interface Wanted {
  /** The name that it is imported by, which an alias makes different from the package's own. */
  readonly key: string;
  readonly spec: string;
  /** The version that a lockfile names. */
  readonly locked?: string;
}

export const specsIn = (manifest: Manifest, fields: readonly string[] = FIELDS): Map<string, string> =>
  new Map(
    fields
      .flatMap((field) => Object.entries(Object(manifest[field])))
      .flatMap(([key, spec]) => (typeof spec === 'string' ? [[key, spec.trim()] as const] : [])),
  );

/** The package and the range that a specifier stands for. Yarn wraps the specifier of what it patches. */
export function aimOf({ key, spec }: Wanted): { name: string; range: string } {
  const plain = /^patch:@?[^@]+@([^#]*)/.exec(spec)?.[1]?.replaceAll('%3A', ':') ?? spec;
  const [prefix = '', name = key] = /^npm:((?:@[^@/]+\/[^@/]|[a-z])[^@/]*)(?:@|$)/i.exec(plain) ?? [];
  return { name, range: plain.slice(prefix.length).replace(/^(npm|workspace):/, '') };
}

/** Whether scoring will take this version, whatever its author publishes later. */
export const isPinned = (one: Wanted & { version: string }): boolean =>
  one.locked === one.version || aimOf(one).range.replace(/^[=v]/, '') === one.version;

function oncePerFile<Value>(read: (text: string, path: string) => Value) {
  const known = new WeakMap<Uint8Array, Value>();
  return (path: string, bytes: Uint8Array): Value => {
    if (!known.has(bytes)) known.set(bytes, read(textOf(bytes).replace(/\r\n?/g, '\n'), path));
    return known.get(bytes) as Value;
  };
}

const lockIn = oncePerFile((text, path) => {
  try {
    return PARSERS.get(path)?.(text);
  } catch {
    // Scoring passes over a lockfile that it cannot read, too.
    return undefined;
  }
});

const importsIn = oncePerFile((text) =>
  [...text.matchAll(/\b(?:from|import|require)[\s(]{0,20}['"]((?:@[^'"/\s]+\/)?[^'"/\s]+)/g)].map(
    ([, name]) => name,
  ),
);

/** The files of the project that import a package, without the settings of tools. */
export const importersOf = (key: string, files: Files): string[] =>
  [...files]
    .filter(([path]) => /\.([cm]?[jt]sx?|html|css)$/.test(path) && !/^dist\/|\.config\.\w+$/.test(path))
    .filter(([path, bytes]) => !isGits(path) && importsIn(path, bytes).includes(key))
    .map(([path]) => path);

function lockedVersion(files: Files, key: string, spec: string): string | undefined {
  return [...PARSERS.keys()]
    .filter((path) => /lock|shrinkwrap/.test(path))
    .map((path) => {
      const bytes = files.get(path);
      return bytes && lockedIn(path, lockIn(path, bytes), key, spec, '').version;
    })
    .findLast(Boolean);
}

/** The kit is left out, and so is a tool for the terminal, such as `typescript`, which no code imports. */
export function wantedBy(manifest: Manifest, files: Files, isClass: (name: string) => boolean): Wanted[] {
  const toRun = specsIn(manifest, ['dependencies', 'peerDependencies', 'optionalDependencies']);
  const overrides = specsIn({ ...manifest, pnpm: Object(manifest.pnpm).overrides }, [
    'overrides',
    'resolutions',
    'pnpm',
  ]);
  return [...specsIn(manifest)]
    .filter(([key]) => !isKit(key))
    .map(([key, spec]) => {
      const instead = overrides.get(key);
      const locked = lockedVersion(files, key, spec);
      return { key, spec: instead && !instead.startsWith('$') ? instead : spec, locked };
    })
    .filter(
      (one) =>
        toRun.has(one.key) ||
        isClass(aimOf(one).name) ||
        importersOf(one.key.replace(/^@types\/(?!node$)/, ''), files).length > 0,
    );
}
