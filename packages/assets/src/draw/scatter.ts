import { seeded, times } from '../maths.ts';
import { at } from './shapes.ts';
import type { Drawing } from './svg.ts';

export interface Patch {
  readonly count: number;
  readonly x: readonly [least: number, most: number];
  readonly y: readonly [least: number, most: number];
  readonly scale?: readonly [least: number, most: number];
  /** Says which places to leave empty. */
  readonly avoid?: (x: number, y: number) => boolean;
}

/** Strews copies over a patch, the nearer ones in front. */
export function scatter(drawing: Drawing, patch: Patch): Drawing {
  const { count, x, y, scale = [1, 1], avoid } = patch;
  const random = seeded(JSON.stringify(patch));
  return times(count, () => ({
    x: Math.round(random(...x)),
    y: Math.round(random(...y)),
    scale: random(...scale),
  }))
    .filter((place) => !avoid?.(place.x, place.y))
    .sort((a, b) => a.y - b.y)
    .map((place) => at(place.x, place.y, drawing, place));
}

/** Copies at chosen places. */
export const place = (
  drawing: Drawing,
  ...places: (readonly [x: number, y: number, scale?: number, turn?: number])[]
): Drawing => places.map(([x, y, scale, turn]) => at(x, y, drawing, { scale, turn }));
