import { addTo } from '../../lists.ts';
import type { Step } from './steps.ts';

/** So many steps in a row are the same code. The longer rows are placed first. */
const ROWS = [16, 8, 4, 2];
const MAX_PLACES = 200;
/** A longer gap is code that a tool has moved, or left out whole. */
export const MAX_GAP = 16;

/** For each step of the original, its place in the bundle, or -1. */
export function place(original: Step[], bundle: Step[]): Int32Array {
  const places = new Int32Array(original.length).fill(-1);
  const used = new Uint8Array(bundle.length);
  const starts = new Map<string, number[]>();
  const keyAt = (steps: Step[], at: number) => `${steps[at]?.text} ${steps[at + 1]?.text}`;
  for (const at of bundle.keys()) addTo(starts, keyAt(bundle, at), at);
  const lengthAt = (i: number, j: number) => {
    let length = 0;
    while (
      places[i + length] === -1 &&
      used[j + length] === 0 &&
      original[i + length]?.text === bundle[j + length]?.text
    )
      length++;
    return length;
  };
  for (const least of ROWS) {
    for (let [i, last] = [0, 0]; i < original.length; i++) {
      const free = places[i] === -1 ? (starts.get(keyAt(original, i)) ?? []).slice(0, MAX_PLACES) : [];
      let [best, longest] = [-1, least - 1];
      for (const j of free.sort((a, b) => Math.abs(a - last) - Math.abs(b - last))) {
        const length = least > 2 || Math.abs(j - last) <= MAX_GAP ? lengthAt(i, j) : 0;
        if (length > longest) [best, longest] = [j, length];
      }
      for (let at = 0; best >= 0 && at < longest; at++) [places[i + at], used[best + at]] = [best + at, 1];
      if (places[i] !== -1) last = places[i] as number;
    }
  }
  return places;
}
