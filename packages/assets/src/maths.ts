import { seededChance } from '@manyhands/core';

export type Point = readonly [x: number, y: number];

export const TAU = 2 * Math.PI;

export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

export const between = (from: Point, to: Point, t: number): Point => [
  lerp(from[0], to[0], t),
  lerp(from[1], to[1], t),
];

/** How far `t` has come from `start` to `end`, held between 0 and 1. */
export const progress = (t: number, start: number, end: number): number =>
  Math.min(1, Math.max(0, (t - start) / (end - start)));

export const easeOut = (t: number): number => 1 - (1 - t) ** 2;

/** Rises from 0 to 1 and comes back, as `t` goes from 0 to 1. */
export const arc = (t: number): number => Math.sin(Math.PI * t);

/** One whole swing between −1 and 1, so that animations built on it loop. */
export const wave = (t: number): number => Math.sin(TAU * t);

export const wrap = (t: number): number => t - Math.floor(t);

export const polar = (radius: number, turns: number): Point => [
  radius * Math.cos(TAU * turns),
  radius * Math.sin(TAU * turns),
];

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The item at `index`, going round the list as often as needed. */
export const cycle = <Item>(items: readonly Item[], index: number): Item =>
  items[index % items.length] as Item;

export type Random = (least: number, most: number) => number;

/** Every build makes the same files, because all their chance comes from a named seed. */
export function seeded(seed: string): Random {
  const chance = seededChance(seed);
  return (least, most) => lerp(least, most, chance.below(2 ** 20) / 2 ** 20);
}
