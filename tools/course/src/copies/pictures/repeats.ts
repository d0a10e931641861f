import { product, roughOutline } from './altered.ts';
import type { Look } from './look.ts';
import { turned } from './plane.ts';

const ALIKE = 0.95;
const TURNS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Gives a function that says whether a picture is an earlier one again, mirrored, turned, resized or in other colours. It stops looking after `enough` different ones. */
export function repeatTest(enough: number): (look: Look) => boolean {
  const seen: Float32Array[] = [];
  return (look) => {
    if (seen.length >= enough) return false;
    const values = roughOutline(look);
    const side = Math.sqrt(values.length);
    const views = TURNS.map((turn) => turned({ width: side, height: side, values }, turn).values);
    const isRepeat = seen.some((earlier) => views.some((view) => product(view, earlier) >= ALIKE));
    if (!isRepeat) seen.push(values);
    return isRepeat;
  };
}
