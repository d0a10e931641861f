import type { Window } from './phash.ts';
import { correlation, emptyPlane, type Plane, valueAt } from './plane.ts';

/** What a window of one picture shows, in as many cells as `like` has. */
export function cutOut(outer: Plane, { left, top, width, height }: Window, like: Plane): Plane {
  const result = emptyPlane(like.width, like.height);
  for (let y = 0, at = 0; y < like.height; y++) {
    const v = top + ((y + 0.5) / like.height) * height;
    for (let x = 0; x < like.width; x++)
      result.values[at++] = valueAt(outer, left + ((x + 0.5) / like.width) * width, v);
  }
  return result;
}

/** Solves four equations, each a row of five numbers, by Gauss's method. */
export function solve(rows: Float64Array): number[] {
  const cell = (row: number, column: number) => rows[row * 5 + column] as number;
  for (let pivot = 0; pivot < 4; pivot++) {
    for (let row = 0; row < 4; row++) {
      const factor = row === pivot ? 0 : cell(row, pivot) / cell(pivot, pivot);
      for (let column = 0; column < 5; column++)
        rows[row * 5 + column] = cell(row, column) - factor * cell(pivot, column);
    }
  }
  return [0, 1, 2, 3].map((row) => cell(row, 4) / cell(row, row));
}

/** One step of Lucas and Kanade's method: how far to move and stretch the window so that it shows `inner`. */
function step(inner: Plane, shown: Plane, window: Window, rim: number): number[] {
  const { width, height, values } = inner;
  const rows = new Float64Array(20);
  const terms = new Float64Array(5);
  const both = (at: number) => (values[at] as number) + (shown.values[at] as number);
  for (let y = rim; y < height - rim; y++) {
    const v = (y + 0.5) / height;
    for (let x = rim; x < width - rim; x++) {
      const u = (x + 0.5) / width;
      if (!isInside(window, u, v)) continue;
      const at = y * width + x;
      const across = ((both(at + 1) - both(at - 1)) * width) / 4;
      const down = ((both(at + width) - both(at - width)) * height) / 4;
      terms[0] = across;
      terms[1] = down;
      terms[2] = across * (u - 0.5);
      terms[3] = down * (v - 0.5);
      terms[4] = (values[at] as number) - (shown.values[at] as number);
      for (let row = 0, cell = 0; row < 4; row++) {
        for (let column = 0; column < 5; column++, cell++)
          rows[cell] = (rows[cell] as number) + (terms[row] as number) * (terms[column] as number);
      }
    }
  }
  // Stripes say nothing about one direction, and the window must then stay as it is.
  for (let cell = 0; cell < 20; cell += 6) rows[cell] = (rows[cell] as number) + width * height * 10;
  return solve(rows);
}

/** Whether a point of the inner picture lies in the outer one, at least so far from its sides. */
export function isInside({ left, top, width, height }: Window, u: number, v: number, across = 0, down = 0) {
  const x = left + u * width;
  const y = top + v * height;
  return x >= across && x <= 1 - across && y >= down && y <= 1 - down;
}

function withoutRim({ width, height, values }: Plane, rim: number): number[] {
  const inside: number[] = [];
  for (let y = rim; y < height - rim; y++)
    for (let x = rim; x < width - rim; x++) inside.push(values[y * width + x] as number);
  return inside;
}

/**
 * Slides and stretches a window of `outer` until it shows what `inner` does, as nearly as it can. A `rim` of cells is
 * left out, since the blur there mixes in what a crop has cut away.
 */
export function overlay(inner: Plane, outer: Plane, start: Window, steps: number, rim: number) {
  let window = start;
  let shown = cutOut(outer, window, inner);
  for (let taken = 0; taken < steps; taken++) {
    const moves = step(inner, shown, window, rim).map((move) => Math.min(Math.max(move, -0.1), 0.1));
    const [right = 0, down = 0, wider = 0, taller = 0] = moves;
    window = {
      left: window.left + (right - wider / 2) * window.width,
      top: window.top + (down - taller / 2) * window.height,
      width: window.width * (1 + wider),
      height: window.height * (1 + taller),
    };
    shown = cutOut(outer, window, inner);
    if (moves.every((move) => Math.abs(move) < 0.02 / inner.width)) break;
  }
  return { window, agreement: correlation(withoutRim(inner, rim), withoutRim(shown, rim)) };
}
