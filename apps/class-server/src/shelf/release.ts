import { hash } from 'node:crypto';
import type { Wording } from '@manyhands/languages';
import { InputError } from '@manyhands/languages';
import { parseManifest } from '@manyhands/package-format';
import semver from 'semver';
import { Refusal } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { refuseUnportable } from './portable.ts';
import { sharedFiles } from './shared-files.ts';
import { type Files, unpack } from './tarball.ts';

export interface Hashes {
  integrity: string;
  shasum: string;
  size: number;
}

/** What a tarball says of itself. */
export interface Facts extends Hashes {
  name: string;
  version: string;
  kind?: string;
  topic?: string;
  description: string;
  /** The fields of package.json that an installer needs. */
  install: Record<string, unknown>;
  /** The names under `dependencies` and `peerDependencies`. */
  needs: Record<string, string>;
  runsOnInstall: boolean;
  playable: boolean;
  /** Whether it holds something that classmates do not get, such as a history. */
  hasPrivate: boolean;
}

/** One version of a package. */
export interface Release extends Facts {
  /** When it was received. Unknown for the kit, and for work that the teacher collected by hand. */
  time?: number;
  /** Whether the teacher collected it by hand, and so may have written in it. */
  isLoose?: boolean;
  read(): Promise<Buffer>;
}

const NAME = /^@[a-z0-9][a-z0-9._-]*\/[a-z0-9][a-z0-9._-]*$/;
const TABLES = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const INSTALL = [...TABLES, 'peerDependenciesMeta', 'bundleDependencies', 'bin', 'engines', 'os', 'cpu'];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const bad = (message: Wording) => new Refusal('bad-package', message);

function manifestIn(files: Files): Record<string, unknown> {
  const bytes = files.get('package.json');
  if (!bytes) throw bad(phrase('publish.no-manifest'));
  const tooBig = new Refusal('too-big', phrase('publish.big-manifest', { size: LIMITS.manifest / 1024 }));
  if (bytes.length > LIMITS.manifest) throw tooBig;
  try {
    const manifest = parseManifest(bytes);
    // Whatever is kept must be writable again, which a deep enough nesting is not.
    if (JSON.stringify(manifest, null, 1).length < 8 * LIMITS.manifest) return manifest;
  } catch (error) {
    if (error instanceof InputError) throw bad(error.wording);
  }
  throw tooBig;
}

export const hashesOf = (tarball: Buffer): Hashes => ({
  integrity: `sha512-${hash('sha512', tarball, 'base64')}`,
  shasum: hash('sha1', tarball),
  size: tarball.length,
});

/** Of a package that is being handed in. */
export async function readFacts(tarball: Buffer): Promise<Facts> {
  const files = await unpack(tarball);
  const facts = factsOf(tarball, files);
  refuseUnportable(facts.name, files.keys());
  return facts;
}

/** Of a package that the class already has, whatever its files are called. */
export const readStoredFacts = async (tarball: Buffer): Promise<Facts> =>
  factsOf(tarball, await unpack(tarball));

function factsOf(tarball: Buffer, files: Files): Facts {
  const manifest = manifestIn(files);
  const { name, version, description, manyhands, scripts } = manifest;
  if (typeof name !== 'string' || !NAME.test(name) || name.length > 100)
    throw bad(phrase('publish.bad-name'));
  if (typeof version !== 'string' || semver.valid(version) !== version || version.length > 40)
    throw bad(phrase('publish.bad-version'));
  const wrong = TABLES.find((field) => {
    const table = manifest[field] ?? {};
    return !isRecord(table) || Object.values(table).some((range) => typeof range !== 'string');
  });
  if (wrong) throw bad(phrase('publish.bad-list', { field: wrong }));

  const label = (field: string) => {
    const value = isRecord(manyhands) && manyhands[field];
    return typeof value === 'string' ? value.trim().toLowerCase().slice(0, 100) : undefined;
  };
  const hooks = isRecord(scripts) ? [scripts.preinstall, scripts.install, scripts.postinstall] : [];
  return {
    name,
    version,
    kind: label('kind'),
    topic: label('topic'),
    description: typeof description === 'string' ? description.slice(0, 300) : '',
    install: Object.fromEntries(INSTALL.filter((key) => manifest[key]).map((key) => [key, manifest[key]])),
    needs: { ...(manifest.peerDependencies as object), ...(manifest.dependencies as object) },
    runsOnInstall: hooks.some(Boolean) || files.has('binding.gyp'),
    playable: label('kind') === 'app' && files.has('dist/index.html'),
    hasPrivate: sharedFiles(files, {}) !== files,
    ...hashesOf(tarball),
  };
}

const inName = (time: number) => new Date(time).toISOString().replaceAll(':', '-');

/**
 * A published tarball's name holds its receipt, so one rename stores both or neither. That of a hand-in file also
 * holds the time of its import, and the `zip` whose word for the receipt was taken on trust.
 */
export function fileNameOf({ name, version }: Facts, time: number, imported?: number, zip?: string): string {
  const mark = imported ? `imported-${inName(imported)}${zip ? `-from-${zip}` : ''}+` : '';
  return `${name.slice(1).replace('/', '+')}+${version}+${mark}${inName(time)}.tgz`;
}

function timeIn(fileName: string, pattern: RegExp): number | undefined {
  const [, day, clock] = pattern.exec(fileName) ?? [];
  return Date.parse(`${day}T${clock?.replaceAll('-', ':')}Z`) || undefined;
}

/** Nothing for a file that the server did not name. */
export const timeInFileName = (fileName: string): number | undefined =>
  timeIn(fileName, /^(?:[^+]+\+){3}(?:imported-[^+]+\+)?([\d-]{10})T([\d-]{8}\.\d{3})Z\.tgz$/);

export const importInFileName = (fileName: string): number | undefined =>
  timeIn(fileName, /\+imported-([\d-]{10})T([\d-]{8}\.\d{3})Z[\w-]*\+/);
