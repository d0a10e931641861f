// A class file must not list who is in the class, and yet no classmate's scope may be asked of a public registry.
import { hash } from 'node:crypto';

/** A few bits of a hash of each scope. Countless other names have the same bits, so no id can be read from them. */
export interface Sieve {
  salt: string;
  size: number;
  marks: number[];
}

/** At most one in this many other scopes passes for the class's. */
const RARITY = 1000;
const MOST_SALTS = 100;
/** These must never be that one. */
const WELL_KNOWN = 'types babel biomejs esbuild eslint pixi rollup vitejs vitest vue'.split(' ');

const markOf = ({ salt, size }: Omit<Sieve, 'marks'>, scope: string) =>
  hash('sha256', `${salt} ${scope.toLowerCase()}`, 'buffer').readUInt32BE() % size;

export const passes = (sieve: Sieve, scope: string): boolean => sieve.marks.includes(markOf(sieve, scope));

/** A class keeps its salt, since two files with different ones would tell more than one file does. */
export function sieveOf(title: string, scopes: string[]): Sieve {
  const size = 2 ** Math.ceil(Math.log2(RARITY * Math.max(scopes.length, 8)));
  const outside = WELL_KNOWN.filter((scope) => !scopes.includes(scope));
  for (let turn = 1; ; turn++) {
    const salt = hash('sha256', `${title} ${turn}`).slice(0, 16);
    const marks = [...new Set(scopes.map((scope) => markOf({ salt, size }, scope)))].sort((a, b) => a - b);
    const sieve = { salt, size, marks };
    if (turn === MOST_SALTS || !outside.some((scope) => passes(sieve, scope))) return sieve;
  }
}
