// Works out where npm will put a project's class packages, as entries of its lockfile.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { type Facts, readStoredFacts } from '../shelf/release.ts';

/** Where the packages of the class and the kit come from. */
export interface Supply {
  /** Whether the name is the class's or the kit's, and so is no public registry's. */
  isOurs(name: string): boolean;
  /** Oldest first. */
  versions(name: string): Promise<string[]>;
  tarball(name: string, version: string): Promise<Buffer | undefined>;
}

export type LockEntry = { name?: string; version?: string; resolved?: string; link?: boolean };

export interface Placed {
  /** As a lockfile names it, such as `node_modules/@sara/engine`. */
  place: string;
  facts: Facts;
  tarball: Buffer;
}

/** In a project. Scoring skips `.kit`, and it is not handed in. */
export const CARRIED = '.kit/class';
const KEY = /^(@\w[\w.-]*\/)?\w[\w.-]*$/;

/** Nothing for what no registry gives, such as a folder. */
function wanted(key: string, spec: unknown): { name: string; range: string } | undefined {
  const [, name = key, asked = ''] = /^npm:(@?[^@]+)(?:@(.*))?$/.exec(`${spec}`) ?? [
    undefined,
    key,
    `${spec}`,
  ];
  const range = asked === 'latest' || !asked ? '*' : asked;
  return KEY.test(key) && KEY.test(name) && semver.validRange(range) ? { name, range } : undefined;
}

const fits = (version: string | undefined, range: string) =>
  !!version && (range === '*' || semver.satisfies(version, range));

/** Where Node looks for `key` from a package, nearest first. */
function placesFrom(parent: string, key: string): string[] {
  const above = parent.slice(0, Math.max(0, parent.lastIndexOf('/node_modules/')));
  return parent ? [`${parent}/node_modules/${key}`, ...placesFrom(above, key)] : [`node_modules/${key}`];
}

function carriedCopy(folder: string, { resolved = '' }: LockEntry): Buffer | undefined {
  const file = resolved.slice(`file:${CARRIED}/`.length);
  try {
    const isCarried = resolved === `file:${CARRIED}/${file}` && /^[\w.-]+$/.test(file);
    return isCarried ? readFileSync(join(folder, CARRIED, file)) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * `specs` are the project's own, and `locked` the entries that its lockfile has. A locked version stays while it fits.
 * `missing` names what the supply does not have.
 */
export async function placeNeeds(
  folder: string,
  specs: Record<string, unknown>,
  locked: Record<string, LockEntry | undefined>,
  supply: Supply,
): Promise<{ placed: Placed[]; missing: string[] }> {
  const placed = new Map<string, Placed>();
  const missing = new Set<string>();
  const queue = Object.entries(specs).map(([key, spec]) => ({ parent: '', key, spec, isPeer: false }));
  for (const { parent, key, spec, isPeer } of queue) {
    const need = wanted(key, spec);
    // The project's own copy of a part of the kit serves its classmates' packages too.
    if (!need || !supply.isOurs(need.name) || (key in specs && !wanted(key, specs[key]))) continue;
    const { name, range } = need;
    const places = placesFrom(parent, key);
    const near = places.find((one) => placed.has(one) || locked[one]);
    const isRight = (one?: LockEntry) => !!one && (one.name ?? key) === name && fits(one.version, range);
    const there = near === undefined ? undefined : placed.get(near);
    // Versions that need each other in a ring would nest for ever.
    if ((there && (isPeer || isRight(there.facts))) || places.length > 8) continue;
    const place = (there ? places[0] : (near ?? places.at(-1))) as string;
    if (placed.has(place) || locked[place]?.link) continue;
    const entry = isRight(locked[place]) ? locked[place] : undefined;
    const version =
      entry?.version ??
      semver.valid(range) ??
      pick((await supply.versions(name)).filter((one) => fits(one, range)));
    // The supply's copy comes first, since a carried one may have been changed.
    const tarball =
      version && ((await supply.tarball(name, version)) ?? (entry && carriedCopy(folder, entry)));
    const facts = tarball ? await readStoredFacts(tarball).catch(() => undefined) : undefined;
    if (!tarball || !facts) {
      missing.add(`${name} ${version ?? range}`);
      continue;
    }
    placed.set(place, { place, facts, tarball });
    const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } =
      facts.install as Record<string, Record<string, { optional?: boolean } | undefined> | undefined>;
    for (const [key, spec] of Object.entries({ ...dependencies, ...optionalDependencies }))
      queue.push({ parent: place, key, spec, isPeer: false });
    for (const [key, spec] of Object.entries({ ...peerDependencies }))
      if (!peerDependenciesMeta?.[key]?.optional) queue.push({ parent: place, key, spec, isPeer: true });
  }
  return { placed: [...placed.values()], missing: [...missing] };
}

/** As npm does, it takes the last to be published, and a pre-release only where there is nothing else. */
const pick = (versions: string[]) => versions.findLast((one) => !one.includes('-')) ?? versions.at(-1);
