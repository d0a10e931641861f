// Work on one number for each pixel, row by row.

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** 1 where a pixel belongs, and 0 where it does not. */
export type Mask = Uint8Array;

export function maskOf({ width, height }: Size, belongs: (at: number) => unknown): Mask {
  const mask = new Uint8Array(width * height);
  for (let at = 0; at < mask.length; at++) if (belongs(at)) mask[at] = 1;
  return mask;
}

/** Gives each pixel the greatest value in the square that reaches this far around it. */
export function grow(source: Uint8Array, { width, height }: Size, reach: number): Uint8Array {
  let from = source;
  for (const [across, down] of [
    [1, 0],
    [0, 1],
  ] as const) {
    // Each pass nearly triples the reach.
    for (let done = 0; done < reach; ) {
      const step = Math.min(reach - done, done * 2 + 1);
      const to = new Uint8Array(from.length);
      for (let y = 0; y < height; y++) {
        const above = Math.max(0, y - step * down) * width;
        const below = Math.min(height - 1, y + step * down) * width;
        for (let x = 0; x < width; x++) {
          const before = from[above + Math.max(0, x - step * across)] as number;
          const after = from[below + Math.min(width - 1, x + step * across)] as number;
          to[y * width + x] = Math.max(before, from[y * width + x] as number, after);
        }
      }
      from = to;
      done += step;
    }
  }
  return from;
}

function inverse(values: Uint8Array): Uint8Array {
  const inverted = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) inverted[at] = 255 - (values[at] as number);
  return inverted;
}

/** Fills in whatever is dark and narrower than twice the reach. Wide things keep their edges. */
export const withoutStrokes = (values: Uint8Array, size: Size, reach: number): Uint8Array =>
  inverse(grow(inverse(grow(values, size, reach)), size, reach));

export const isAtEdge = (at: number, { width, height }: Size): boolean =>
  at < width || at >= width * (height - 1) || at % width === 0 || at % width === width - 1;

/** The pixels of each patch that hangs together. */
export function patchesOf(mask: Mask, { width }: Size): Int32Array[] {
  const left = mask.slice();
  const order = new Int32Array(mask.length);
  const patches = [];
  let end = 0;
  function take(at: number) {
    if (!left[at]) return;
    left[at] = 0;
    order[end++] = at;
  }
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    const start = end;
    take(first);
    for (let next = start; next < end; next++) {
      const at = order[next] as number;
      if (at % width > 0) take(at - 1);
      if (at % width < width - 1) take(at + 1);
      if (at >= width) take(at - width);
      if (at + width < mask.length) take(at + width);
    }
    patches.push(order.subarray(start, end));
  }
  return patches;
}

export const middleOf = (values: readonly number[], share = 0.5): number =>
  Float32Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;
