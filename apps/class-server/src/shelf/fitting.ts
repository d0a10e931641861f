import semver from 'semver';
import type { Release } from './release.ts';
import type { Shelf } from './shelf.ts';

/** The version that a line of `dependencies` asks for, also through an `npm:` alias, or else the package's latest. */
export function releaseFor(shelf: Shelf, key: string, spec: string): Release | undefined {
  const [, name = key, range = spec] = /^npm:(@[^@]+)(?:@(.*))?$/.exec(spec) ?? [];
  return (
    shelf.versionsOf(name).findLast(({ version }) => semver.satisfies(version, range)) ?? shelf.latest(name)
  );
}
