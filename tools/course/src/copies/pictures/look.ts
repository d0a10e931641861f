import { emptyPlane, type Plane } from './plane.ts';

/**
 * What is remembered of a picture: a few facts, and a small copy of it without its empty margins. A sheet of
 * sprites is followed by a smaller look for each of them.
 */
export type Look = Uint8Array;

export interface Facts {
  /** The size of the small copy. */
  columns: number;
  rows: number;
  /** How many of the picture's own pixels it covers, across and down. */
  width: number;
  height: number;
  /** How much there is in it that two people would not draw alike by chance. 0 if it is blank. */
  detail: number;
  /** 0 if nothing is see-through, 1 if pixels are all or nothing as in a GIF, and 2 if they fade. */
  clearness: number;
  /** 1 if it was saved in a way that changes pixels, as JPEG does. */
  lossy: number;
  /** The brightness at its corners. */
  ground: number;
}

/** Brightness and, at half its resolution, the blue and red differences from it. All are as they show on black. */
export interface Planes {
  light: Plane;
  blue: Plane;
  red: Plane;
  /** How much of the ground shows through, up to 255. */
  clear?: Plane;
}

const FACTS = ['columns', 'rows', 'width', 'height', 'detail', 'clearness', 'lossy', 'ground'] as const;
/** The blur that a look is stored with, in its own cells. */
export const STORED_BLUR = 0.55;

export function packLook(facts: Facts, { light, blue, red, clear }: Planes): Look {
  const head = FACTS.flatMap((name) => [Math.min(facts[name] >> 8, 255), facts[name] & 255]);
  const colours = [...blue.values, ...red.values].map((value) => value + 128);
  return new Uint8Array(
    Uint8ClampedArray.from([...head, ...light.values, ...colours, ...(clear?.values ?? [])]),
  );
}

export function factsOf(look: Look): Facts {
  const read = (at: number) => (look[at * 2] as number) * 256 + (look[at * 2 + 1] as number);
  return Object.fromEntries(FACTS.map((name, at) => [name, read(at)])) as unknown as Facts;
}

export function planesOf(look: Look): Planes {
  const { columns, rows, clearness } = factsOf(look);
  let at = FACTS.length * 2;
  const next = (scale: number, zero: number) => {
    const plane = emptyPlane(columns / scale, rows / scale);
    for (let cell = 0; cell < plane.values.length; cell++) plane.values[cell] = (look[at++] as number) - zero;
    return plane;
  };
  return {
    light: next(1, 0),
    blue: next(2, 128),
    red: next(2, 128),
    clear: clearness ? next(1, 0) : undefined,
  };
}

/** The whole picture, and then its sprites. */
export function partsOf(look: Look): Look[] {
  const { columns, rows, clearness } = factsOf(look);
  const end = FACTS.length * 2 + columns * rows * (clearness ? 2.5 : 1.5);
  return [look.subarray(0, end), ...(end < look.length ? partsOf(look.subarray(end)) : [])];
}

/** One channel of a see-through picture, as it shows on a ground of that value. */
export function onGround(plane: Plane, clear: Plane | undefined, ground: number): Plane {
  if (!clear || ground === 0) return plane;
  const result = emptyPlane(plane.width, plane.height);
  for (let at = 0; at < result.values.length; at++)
    result.values[at] = (plane.values[at] as number) + ((clear.values[at] as number) * ground) / 255;
  return result;
}

export const detailIn = (look: Look): number => factsOf(look).detail;

/** A picture with next to nothing in it, such as one colour or a single dot, is no drawing of one's own. */
export const isBlank = (look: Look): boolean => detailIn(look) === 0;
