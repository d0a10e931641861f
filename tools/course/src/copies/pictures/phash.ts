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
/** The first are those of the full width. */
export const WINDOWS: Window[] = SPANS.flatMap((across) =>
  SPANS.map((down) => ({ left: across.from, top: down.from, width: across.size, height: down.size })),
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
function signsOf({ width, values }: Plane, column: number, row: number, word: number): number {
  let bits = 0;
  for (let y = 0; y < WAVES; y++) {
    for (let x = word; x < WAVES; x += 2)
      bits = (bits << 1) | +((values[(row + y) * width + column + x] as number) > 0);
  }
  return bits;
}

/** Two words for each of `WINDOWS`, or only for those of the full width. */
export function windowHashes(square: Plane, isFullWidth: boolean): Int32Array {
  const across = isFullWidth ? 1 : SPANS.length;
  const waves = filterRows(filterRows(square, TAPS.slice(0, across * WAVES)), TAPS);
  const hashes = new Int32Array(across * SPANS.length * 2);
  for (let at = 0; at < hashes.length; at++) {
    const column = Math.floor((at >> 1) / SPANS.length);
    hashes[at] = signsOf(waves, column * WAVES, ((at >> 1) % SPANS.length) * WAVES, at & 1);
  }
  return hashes;
}

/** The hash of a whole picture, and which of its bits to trust. In a symmetric picture, most of the rest are noise. */
export interface Probe {
  even: number;
  odd: number;
  evenMask: number;
  oddMask: number;
  /** How many are trusted, and how many of those are in the second word. */
  bits: number;
  oddBits: number;
}

const PROBE = ['even', 'odd', 'evenMask', 'oddMask', 'bits', 'oddBits'] as const;

export const packProbes = (probes: Probe[]): Int32Array =>
  Int32Array.from(probes.flatMap((probe) => PROBE.map((name) => probe[name])));

export const unpackProbes = (packed: Int32Array): Probe[] =>
  Array.from({ length: packed.length / PROBE.length }, (_, place) => {
    const [even = 0, odd = 0, evenMask = 0, oddMask = 0, bits = 0, oddBits = 0] = packed.subarray(
      place * PROBE.length,
    );
    return { even, odd, evenMask, oddMask, bits, oddBits };
  });

export function probeOf(square: Plane): Probe {
  const whole = TAPS.slice(0, WAVES);
  const waves = filterRows(filterRows(square, whole), whole);
  waves.values[0] = 0;
  const sizes = waves.values.map(Math.abs).sort().reverse();
  const least = Math.max(sizes[STRONG_BITS] as number, (sizes[3] as number) / 16);
  const strength = { ...waves, values: waves.values.map((wave) => Math.abs(wave) - least) };
  const [evenMask, oddMask] = [signsOf(strength, 0, 0, 0), signsOf(strength, 0, 0, 1)];
  return {
    even: signsOf(waves, 0, 0, 0),
    odd: signsOf(waves, 0, 0, 1),
    evenMask,
    oddMask,
    bits: countBits(evenMask) + countBits(oddMask),
    oddBits: countBits(oddMask),
  };
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Past this share of trusted bits, a hash is of something else. */
const FAR = 0.26;

/** How far the probe, or its mirror image, is from a window, in trusted bits. */
function distanceAt(
  { even, odd, evenMask, oddMask, oddBits }: Probe,
  hashes: Int32Array,
  at: number,
  limit: number,
): number {
  const evens = countBits(((hashes[at * 2] as number) ^ even) & evenMask);
  if (evens > limit) return evens;
  const odds = countBits(((hashes[at * 2 + 1] as number) ^ odd) & oddMask);
  return evens + Math.min(odds, oddBits - odds);
}

/** How near the nearest of the first `count` windows is. Of two hashes that agree, the one with more trusted bits says more. */
export function nearness(probe: Probe, hashes: Int32Array, count: number): number | undefined {
  const limit = Math.floor(probe.bits * FAR);
  let least = limit + 1;
  for (let at = 0; at < count; at++) least = Math.min(least, distanceAt(probe, hashes, at, least));
  return least > limit ? undefined : (least + 1) / (probe.bits + 1);
}

/** The nearest of the first `count` windows, the nearest first. */
export const nearestWindows = (probe: Probe, hashes: Int32Array, count: number, most: number): Window[] =>
  WINDOWS.slice(0, count)
    .map((window, at) => ({ window, distance: distanceAt(probe, hashes, at, 64) }))
    .filter(({ distance }) => distance <= probe.bits * FAR)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, most)
    .map(({ window }) => window);
