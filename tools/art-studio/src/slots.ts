import { type ArtPack, findArt, type Slots } from '@manyhands/core';
import type { Place } from './work.ts';

const slotsUnder = (slots: Slots, { kind, slot }: Place) =>
  Object.keys(slots[kind] ?? {}).filter((name) => `${name}/`.startsWith(`${slot}/`));

/** The paths one step longer. */
export function partsOf(slots: Slots, place: Place): Place[] {
  const depth = place.slot.split('/').length + 1;
  const paths = slotsUnder(slots, place).map((name) => name.split('/').slice(0, depth).join('/'));
  return [...new Set(paths)].filter((slot) => slot !== place.slot).map((slot) => ({ ...place, slot }));
}

/** From the shortest path to the place itself. */
export function pathTo({ kind, slot }: Place): Place[] {
  const parts = slot.split('/');
  return parts.slice(1).map((_, index) => ({ kind, slot: parts.slice(0, index + 2).join('/') }));
}

/** How many of the game's slots under a place the pack fills. */
export function coverage(slots: Slots, pack: ArtPack, place: Place) {
  const all = slotsUnder(slots, place);
  return { own: all.filter((slot) => findArt([pack], place.kind, slot)).length, all: all.length };
}

/** One slot that stands for a place: a soldier is best known marching. */
export function sampleOf(slots: Slots, place: Place): string {
  const all = slotsUnder(slots, place);
  return all.find((slot) => slot.includes('/march/')) ?? all[0] ?? place.slot;
}
