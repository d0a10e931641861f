import { mix } from '../print.ts';
import type { Wav } from './wav.ts';

const RUN = 32;
/** A plain tone has fewer different gaps than this, and anyone may make it. */
const VARIED = 4;
const KEPT = 256;
const MAX_CROSSINGS = 100_000;
const MIN_SHARED = 8;

function gapsOf({ frames, levelAt }: Wav): number[] {
  const gaps: number[] = [];
  for (let [frame, last, wasHigh] = [0, 0, false]; frame < frames && gaps.length < MAX_CROSSINGS; frame++) {
    if (levelAt(frame) > 0 === wasHigh) continue;
    gaps.push(frame - last);
    [last, wasHigh] = [frame, !wasHigh];
  }
  return gaps;
}

/**
 * The lowest hashes of the runs of gaps between a wave's crossings of zero, in order. They stay the same when it is
 * cut, faded, joined to another, reversed or given another rate in its header.
 */
export function landmarksOf(wav: Wav): Int32Array {
  const gaps = gapsOf(wav);
  const hashes = new Set<number>();
  for (let at = 0; at + RUN <= gaps.length; at++) {
    const run = gaps.slice(at, at + RUN);
    if (new Set(run).size >= VARIED) hashes.add(run.reduce(mix, 0) ^ run.reduceRight(mix, 0));
  }
  return Int32Array.from(hashes).sort().slice(0, KEPT);
}

/** How much of the shorter of two sounds is in the other, from 0 to 1. */
export function overlapOf(a: Int32Array, b: Int32Array): number {
  // Above the last hash that a long sound keeps, nothing is known of it.
  const ceiling = Math.min(a[KEPT - 1] ?? Infinity, b[KEPT - 1] ?? Infinity);
  let shared = 0;
  for (let [i, j] = [0, 0]; i < a.length && j < b.length; ) {
    const [ours, theirs] = [a[i] as number, b[j] as number];
    if (ours === theirs) shared++;
    if (ours <= theirs) i++;
    if (theirs <= ours) j++;
  }
  const known = (hashes: Int32Array) => hashes.filter((hash) => hash <= ceiling).length;
  return shared < MIN_SHARED ? 0 : shared / Math.min(known(a), known(b));
}
