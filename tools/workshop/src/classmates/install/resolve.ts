// Which version of each package goes where in node_modules.
import { InputError } from '@manyhands/languages';
import { isKit, type Manifest } from '@manyhands/package-format';
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import validRange from 'semver/ranges/valid.js';
import { type Files, manifestOf } from '../../files.ts';
import { phrase } from '../words.ts';
import type { Packument, Registry } from './registry.ts';
import { unpack } from './tarball.ts';
import { aimOf, specsIn, type Wanted } from './wanted.ts';

export interface Placed extends Wanted {
  /** Such as `node_modules/@sara/engine`. */
  readonly folder: string;
  readonly name: string;
  readonly version: string;
  /** As its author published them. */
  readonly files: Files;
  /** None for one that the project carries itself. */
  readonly tarball?: Uint8Array;
  /** The key of the project's own dependency that brought it. None if it is one itself. */
  readonly through?: string;
}

export interface Missing extends Wanted {
  readonly fault: unknown;
  readonly through?: string;
}

const MOST_PACKAGES = 300;
const NAME = /^(@\w[\w.~-]*\/)?\w[\w.~-]*$/;
const LOOSE = { loose: true };

/** For the class's packages this is scoring's rule: the version that the lockfile names, or else the highest allowed. */
function pick({ versions, 'dist-tags': tags }: Packument, range: string, isClass: boolean, locked?: string) {
  const isLatest = range === '' || range === 'latest';
  const allowed = isLatest && isClass ? '*' : (tags?.[range] ?? range);
  const all = Object.keys(versions);
  const first = [locked, isClass ? undefined : tags?.latest].find(
    (version) => version && all.includes(version) && maxSatisfying([version], allowed, LOOSE),
  );
  return versions[first ?? maxSatisfying(all, allowed, LOOSE) ?? ((isLatest && tags?.latest) || '')];
}

const unpacked = new WeakMap<Uint8Array, Promise<Files>>();

/** A folder or a tarball inside the project. */
async function carried(path: string, { key }: Wanted, own: Files): Promise<Files> {
  const bytes = own.get(path);
  if (bytes && !unpacked.has(bytes)) unpacked.set(bytes, unpack(bytes.slice(), key));
  const inside = [...own].filter(([file]) => file.startsWith(`${path}/`));
  const files =
    (bytes && (await unpacked.get(bytes))) ??
    new Map(inside.map(([file, content]) => [file.slice(path.length + 1), content]));
  if (!manifestOf(files)) throw new InputError(phrase('install.not-here', { name: key, path }));
  return files;
}

export async function resolve(wanted: readonly Wanted[], own: Files, registry: Registry, isFresh = false) {
  const placed = new Map<string, Placed>();
  const missing: Missing[] = [];

  async function find(one: Wanted, isDirect: boolean) {
    const { name, range } = aimOf(one);
    if (!NAME.test(name) || !NAME.test(one.key)) throw new InputError(phrase('install.bad-name', { name }));
    const path = isDirect && /^(?:file:|link:|(?=\.\.?\/))(?:\.\/)?(.*?)\/?$/.exec(range)?.[1];
    if (path) {
      const files = await carried(path, one, own);
      const { name = one.key, version } = manifestOf(files) as Manifest;
      return { name, version, files };
    }
    if (!validRange(range, LOOSE) && !/^[\w.-]+$/.test(range))
      throw new InputError(phrase('install.elsewhere', { name, spec: one.spec }));
    const isClass = (await registry.classTest())(name);
    const from = async (fresh: boolean) =>
      pick(await registry.packument(name, fresh), range, isClass, one.locked);
    // A version that is not known here may have been published a moment ago.
    const release = (await from(isFresh)) ?? (await from(true));
    if (!release) throw new InputError(phrase('install.no-version', { name, range }));
    return { name, version: release.version, ...(await registry.open(release)) };
  }

  /** What code in `folder` gets when it imports `key`. */
  function seenFrom(folder: string, key: string): Placed | undefined {
    const found = placed.get(`${folder}/node_modules/${key}`.replace(/^\//, ''));
    return (
      found ??
      (folder ? seenFrom(folder.slice(0, Math.max(0, folder.lastIndexOf('/node_modules/'))), key) : undefined)
    );
  }

  function isMet(one: Wanted, { folder }: Placed): boolean {
    const [seen, { name, range }] = [seenFrom(folder, one.key), aimOf(one)];
    return seen?.name === name && !!maxSatisfying([seen.version], range === 'latest' ? '*' : range, LOOSE);
  }

  /** A peer is shared, so any version that is there will do. */
  function needsOf(user: Placed): Wanted[] {
    const manifest = manifestOf(user.files) as Manifest;
    const peers = [...specsIn(manifest, ['peerDependencies'])].filter(
      ([key]) => !seenFrom(user.folder, key) && !Object(manifest.peerDependenciesMeta)[key]?.optional,
    );
    return [...new Map([...peers, ...specsIn(manifest, ['dependencies'])])]
      .map(([key, spec]) => ({ key, spec }))
      .filter((one) => !isKit(one.key) && !isMet(one, user));
  }

  async function place(all: readonly Wanted[], user?: Placed): Promise<void> {
    const through = user && (user.through ?? user.key);
    const results = await Promise.allSettled(all.map((one) => find(one, !user)));
    for (const [at, result] of results.entries()) {
      const one = all[at] as Wanted;
      // The top place of a dependency that is missing stays empty, so that another version is not played for it.
      const isTaken = user && (seenFrom(user.folder, one.key) || wanted.some(({ key }) => key === one.key));
      const folder = `${isTaken ? `${user.folder}/` : ''}node_modules/${one.key}`;
      if (result.status === 'rejected') missing.push({ ...one, through, fault: result.reason });
      else placed.set(folder, { ...one, ...result.value, folder, through });
    }
  }

  await place(wanted);
  for (const user of placed.values()) {
    if (placed.size > MOST_PACKAGES) {
      const fault = new InputError(phrase('install.too-many', { most: MOST_PACKAGES }));
      missing.push({ key: user.through ?? user.key, spec: '', fault });
      break;
    }
    if (manifestOf(user.files)) await place(needsOf(user), user);
  }
  return { placed: [...placed.values()], missing };
}
