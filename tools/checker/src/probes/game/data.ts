import type { Chance } from '@manyhands/core';
import type { Finding } from '../../finding.ts';
import { isObject, stepTo } from '../tools.ts';

export type Tell = (code: Finding['code'], params?: Finding['params']) => void;

export const brief = (value: unknown) => {
  const text = fingerprint(value) ?? String(value);
  return text.length > 100 ? `${text.slice(0, 100)}…` : text;
};

/** Equal for equal data. */
export function fingerprint(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    const seen = new Set<unknown>();
    return JSON.stringify(value, (_, part) => {
      if (typeof part === 'bigint') return `${part}n`;
      return isObject(part) && seen.size === seen.add(part).size ? '[again]' : part;
    });
  }
}

/** The first part of a value that JSON would lose or change, and what it is. */
export function notJson(value: unknown, path = '', depth = 0): { path: string; what: string } | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : { path, what: `${value}` };
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return { path, what: typeof value };
  if (!isObject(value)) return;
  if (depth > 50) return { path: path.slice(0, 40), what: '[Circular]' };
  const prototype = Object.getPrototypeOf(value);
  if (prototype && prototype !== Object.prototype && !Array.isArray(value))
    return { path, what: value.constructor?.name };
  for (const key of Object.keys(value)) {
    const part = value[key];
    if (typeof part === 'string' || Number.isFinite(part)) continue;
    const found = notJson(part, path + stepTo(key), depth + 1);
    if (found) return found;
  }
}

/** The way to the first difference, allowing for rounding and for the order of keys. */
export function difference(a: unknown, b: unknown, path = '', depth = 0): string | undefined {
  if (
    Object.is(a, b) ||
    depth > 50 ||
    (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) < 1e-6)
  )
    return;
  if (!isObject(a) || !isObject(b)) return `${path}: ${brief(a)} ≠ ${brief(b)}`;
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = difference(a[key], b[key], path + stepTo(key), depth + 1);
    if (found) return found;
  }
}

/** A draw among this many is no die or card: it seeds a generator of the game's own. */
const SEED_SIZED = 2 ** 20;

/** Chance that remembers the seeds which it has handed out. */
export function watchedChance(chance: Chance) {
  const seeds = new Set<number>();
  const watch = (draw: (count: number) => number) => (count: number) => {
    const drawn = draw(count);
    if (drawn >= SEED_SIZED) seeds.add(drawn);
    return drawn;
  };
  return { seeds, chance: { ...chance, below: watch(chance.below), roll: watch(chance.roll) } };
}

/** Where a value holds the match's chance, a seed drawn from it, or something named as one. */
export function seedIn(
  value: unknown,
  watched: ReturnType<typeof watchedChance>,
  path = '',
  depth = 0,
): string | undefined {
  if (value === watched.chance || watched.seeds.has(value as number)) return path;
  if (!isObject(value) || depth > 50) return;
  for (const key of Object.keys(value)) {
    // A game about farming may well have a `seed`, but not one so large.
    const isNamed = /^(seed|p?rng(_?(state|seed))?|random_?(state|seed))$/i.test(key);
    if (isNamed && /^(rng|prng|random)|\d{5}/i.test(`${key} ${brief(value[key])}`)) return path + stepTo(key);
    const found = seedIn(value[key], watched, path + stepTo(key), depth + 1);
    if (found !== undefined) return found;
  }
}
