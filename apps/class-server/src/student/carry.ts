import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WriteError, writeTogetherSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { scopeOf } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { phrase } from '../phrase.ts';
import { isRecord } from '../shelf/release.ts';
import { CARRIED, type LockEntry, type Placed, placeNeeds, type Supply } from './needs.ts';
import { HOOK, HOOK_FILE, HOOK_START } from './pnpm-hook.ts';

/** With this setting, npm would drop the paths of the carried packages from the lockfile. */
const OMITS = /^(;.*address.*\r?\n)?omit-lockfile-registry-resolved *=.*(\r?\n)?/m;

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

function readLock(file: string): { packages?: Record<string, LockEntry>; lockfileVersion?: number } {
  try {
    const lock = JSON.parse(textOf(file).trim() || '{}');
    if (isRecord(lock) && isRecord(lock.packages ?? {})) return lock;
  } catch {}
  throw new InputError(phrase('carry.bad-lockfile'), { file });
}

function lockfileIn(folder: string): string {
  const shrinkwrap = join(folder, 'npm-shrinkwrap.json');
  return existsSync(shrinkwrap) ? shrinkwrap : join(folder, 'package-lock.json');
}

const isCarried = ({ resolved }: LockEntry) => `${resolved}`.startsWith(`file:${CARRIED}/`);

/** The scopes that a project names anywhere, those whose packages it carries, and those that npm's own registry gave it. */
export function scopesIn(folder: string): Record<'named' | 'carried' | 'outside', Set<string>> {
  const [manifest, lock] = [textOf(join(folder, 'package.json')), textOf(lockfileIn(folder))];
  const found = (text: string, pattern: RegExp) => new Set(text.match(pattern));
  let entries: [string, LockEntry][] = [];
  try {
    entries = Object.entries(readLock(lockfileIn(folder)).packages ?? {});
  } catch {
    // Whoever goes on to use the lockfile tells of its fault.
  }
  const carried = entries.filter(([, entry]) => isCarried({ ...entry }));
  return {
    named: found(manifest + lock, /(?<=@)[\w.-]+(?=\/)/g),
    carried: new Set(
      carried.map(([place, { name }]) => scopeOf(`${name ?? place.replace(/.*node_modules\//, '')}`)),
    ),
    outside: found(lock, /(?<="https:\/\/registry\.npmjs\.org\/@)[\w.-]+/g),
  };
}

const fileOf = ({ facts: { name, version, shasum } }: Placed) =>
  `${`${name.slice(1)}-${version}`.replace(/[^\w.]+/g, '-')}-${shasum.slice(0, 8)}.tgz`;

/** npm adds the rest, such as whether it is only for development. */
function entryOf(one: Placed, before?: LockEntry): LockEntry {
  const { name, version, integrity, install } = one.facts;
  const { devDependencies: _, ...needs } = install;
  const usual = { ...(!one.place.endsWith(`node_modules/${name}`) && { name }), version };
  const kept = before?.version === version && (before.name ?? name) === name ? before : needs;
  const source = { resolved: `file:${CARRIED}/${fileOf(one)}`, integrity };
  const entry: LockEntry & Record<string, unknown> = { ...usual, ...source, ...kept, ...source };
  // npm takes no file for `latest`, and would ask a registry.
  for (const table of ['dependencies', 'optionalDependencies', 'peerDependencies']) {
    const specs = entry[table];
    if (!isRecord(specs)) continue;
    const loosened = Object.entries(specs).map(([key, spec]) => [
      key,
      `${spec}`.replace(/(^|@)latest$/, '$1*'),
    ]);
    entry[table] = Object.fromEntries(loosened);
  }
  return entry;
}

/**
 * Puts the class's packages that a project needs into the project, and points npm's lockfile and pnpm at them. Installing
 * then needs no server, in a clone too. package.json is not touched, so scoring sees the same uses.
 * It gives what is `missing` from the supply, and then changes nothing.
 */
export async function carryPackages(folder: string, supply: Supply): Promise<{ missing: string[] }> {
  const { name, version, ...manifest } = readManifest(folder);
  const { peerDependencies, devDependencies, optionalDependencies, dependencies } = manifest;
  // Of two lists that have one name, npm goes by the later.
  const specs = {
    ...peerDependencies,
    ...dependencies,
    ...(optionalDependencies as object),
    ...devDependencies,
  };
  const lockfile = lockfileIn(folder);
  const lock = readLock(lockfile);
  const { placed, missing } = await placeNeeds(folder, specs, lock.packages ?? {}, supply);
  const store = join(folder, CARRIED);
  if (missing.length > 0 || (placed.length === 0 && !existsSync(store))) return { missing };

  // npm writes no empty list.
  const tables = Object.fromEntries(
    Object.entries({ dependencies, devDependencies, optionalDependencies, peerDependencies }).map(
      ([table, list]) => [table, Object.keys(list ?? {}).length > 0 ? list : undefined],
    ),
  );
  const packages = {
    ...Object.fromEntries(
      Object.entries(lock.packages ?? {}).filter(([, entry]) => !isCarried({ ...entry })),
    ),
    '': { name, version, ...lock.packages?.[''], ...tables },
    ...Object.fromEntries(placed.map((one) => [one.place, entryOf(one, lock.packages?.[one.place])])),
  };
  const lockfileVersion = Math.max(lock.packages ? 2 : 3, lock.lockfileVersion ?? 3);
  const inOrder = Object.fromEntries(Object.entries(packages).sort(([a], [b]) => a.localeCompare(b, 'en')));
  const whole = { name, version, ...lock, lockfileVersion, requires: true, packages: inOrder };
  const settings = textOf(join(folder, '.npmrc'));
  const hook = join(folder, HOOK_FILE);
  const files = new Map<string, string | Buffer>([
    ...placed.map((one) => [join(store, fileOf(one)), one.tarball] as const),
    // A starter's own .gitignore may name every tarball.
    [join(store, '.gitignore'), '!*.tgz\n'],
    ...(OMITS.test(settings) ? [[join(folder, '.npmrc'), settings.replace(OMITS, '')] as const] : []),
    ...(!existsSync(hook) || textOf(hook).startsWith(HOOK_START) ? [[hook, HOOK] as const] : []),
    [lockfile, `${JSON.stringify(whole, null, 2)}\n`],
  ]);
  try {
    mkdirSync(store, { recursive: true });
  } catch (cause) {
    throw new WriteError(store, (cause as NodeJS.ErrnoException).code ?? 'UNKNOWN', { cause });
  }
  writeTogetherSync([...files]);
  for (const file of readdirSync(store).map((one) => join(store, one)))
    if (file.endsWith('.tgz') && !files.has(file)) rmSync(file, { force: true });
  return { missing };
}
