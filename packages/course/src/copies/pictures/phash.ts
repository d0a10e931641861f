// pHash, as Zauner describes it: one bit for each of the 8 × 8 slowest waves of the discrete cosine transform.
import { filterRows, type Plane, type Tap } from './plane.ts';

/** A part of a picture. All four run from 0 to 1. */
export interface Window {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The side of the square that a picture is shrunk to. */
export const SIDE = 32;
const WAVES = 8;
const STRONG_BITS = 36;

/** What a crop may take from the two ends of a side. A hash bears with the few percent between two of these. */
const SPANS = [0, 0.07, 0.14, 0.21, 0.28].flatMap((before, i, cuts) =>
  cuts.flatMap((after, j) =>
    i + j <= 4 || Math.max(i, j) < 4 ? { from: before, size: 1 - before - after } : [],
  ),
);
export const WINDOWS: Window[] = SPANS.flatMap((down) =>
  SPANS.map((across) => ({ left: across.from, top: down.from, width: across.size, height: down.size })),
);

/** Each span's waves, summed over each cell that the span covers. */
const TAPS: Tap[] = SPANS.flatMap(({ from, size }) =>
  Array.from({ length: WAVES }, (_, wave) => {
    const first = Math.floor(from * SIDE);
    const upTo = (cell: number) => {
      const share = Math.min(Math.max((cell / SIDE - from) / size, 0), 1);
      return wave ? Math.sin(Math.PI * wave * share) / (Math.PI * wave) : share;
    };
    const length = Math.min(Math.ceil((from + size) * SIDE), SIDE) - first;
    return { first, weights: Array.from({ length }, (_, k) => upTo(first + k + 1) - upTo(first + k)) };
  }),
);

/** Waves that a mirror leaves alone are in word 0, and those that it turns over are in word 1. */
function bitsOf(waves: Plane, column: number, row: number, word: number, test: (wave: number) => boolean) {
  let bits = 0;
  for (let y = 0; y < WAVES; y++) {
    for (let x = word; x < WAVES; x += 2)
      bits = (bits << 1) | (test(waves.values[(row + y) * waves.width + column + x] as number) ? 1 : 0);
  }
  return bits;
}

const isPositive = (wave: number) => wave > 0;

/** Two words for each of `WINDOWS`. */
export function windowHashes(square: Plane): Int32Array {
  const waves = filterRows(filterRows(square, TAPS), TAPS);
  return Int32Array.from({ length: WINDOWS.length * 2 }, (_, at) => {
    const [row, column] = [Math.floor((at >> 1) / SPANS.length), (at >> 1) % SPANS.length];
    return bitsOf(waves, column * WAVES, row * WAVES, at & 1, isPositive);
  });
}

/** The hash of a whole picture, and which of its bits to trust. In a symmetric picture, most of the rest are noise. */
export interface Probe {
  even: number;
  odd: number;
  evenMask: number;
  oddMask: number;
}

export function probeOf(square: Plane): Probe {
  const whole = TAPS.slice(0, WAVES);
  const waves = filterRows(filterRows(square, whole), whole);
  waves.values[0] = 0;
  const sizes = waves.values.map(Math.abs).sort().reverse();
  const least = Math.max(sizes[STRONG_BITS] as number, (sizes[3] as number) / 16);
  const isStrong = (wave: number) => Math.abs(wave) > least;
  return {
    even: bitsOf(waves, 0, 0, 0, isPositive),
    odd: bitsOf(waves, 0, 0, 1, isPositive),
    evenMask: bitsOf(waves, 0, 0, 0, isStrong),
    oddMask: bitsOf(waves, 0, 0, 1, isStrong),
  };
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Past this share of trusted bits, a hash is of something else. */
const FAR = 0.15;

/** The window, among the first `count`, that is most like the probe or its mirror image, if any is near. */
export function nearest({ even, odd, evenMask, oddMask }: Probe, hashes: Int32Array, count: number) {
  const oddBits = countBits(oddMask);
  const bits = countBits(evenMask) + oddBits;
  let least = Math.floor(bits * FAR) + 1;
  let best = -1;
  for (let at = 0; at < count * 2; at += 2) {
    const evens = countBits(((hashes[at] as number) ^ even) & evenMask);
    if (evens >= least) continue;
    const odds = countBits(((hashes[at + 1] as number) ^ odd) & oddMask);
    const distance = evens + Math.min(odds, oddBits - odds);
    if (distance >= least) continue;
    least = distance;
    best = at >> 1;
  }
  // Of two hashes that agree, the one with more trusted bits says more.
  return best < 0 ? undefined : { window: WINDOWS[best] as Window, distance: (least + 1) / (bits + 1) };
}
