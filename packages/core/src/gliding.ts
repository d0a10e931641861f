import type { Point } from './drawing.ts';

const GLIDE_MS = 250;

interface Glide {
  from: Point;
  to: Point;
  since: number;
}

function placeAt({ from, to, since }: Glide, now: number): Point {
  const left = Math.max(1 - (now - since) / GLIDE_MS, 0) ** 3;
  return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
}

/** Remembers where the items of one frame were shown, for the next frame to go on from. */
export function createGliding() {
  let before = new Map<string, Glide>();
  let glides = before;
  let now = 0;
  let isCalm = false;
  return {
    /** With no time, everything jumps to its place. */
    begin(time: number | undefined) {
      [before, glides, now, isCalm] = [glides, new Map(), time ?? now, time === undefined];
    },
    /** Where to show an item that belongs at `to`. A hand may be holding it somewhere else. */
    place(id: string, to: Point, heldAt?: Point): Point {
      let glide = isCalm ? undefined : before.get(id);
      if (heldAt) glide = { from: heldAt, to: { x: Number.NaN, y: 0 }, since: Infinity };
      else if (!glide) glide = { from: to, to, since: -Infinity };
      else if (glide.to.x !== to.x || glide.to.y !== to.y)
        glide = { from: glide.since > now ? glide.from : placeAt(glide, now), to, since: now };
      glides.set(id, glide);
      return heldAt ?? placeAt(glide, now);
    },
    isGliding: () => [...glides.values()].some(({ since }) => since <= now && now < since + GLIDE_MS),
  };
}
