import { areaOf, type Box, boxOf, FAINT, spritesIn } from './ink.ts';
import { emptyPlane, type Plane } from './plane.ts';
import type { Pixels } from './shrink.ts';

const MAX_PIECES = 4;
const MIN_SIDE = 12;
/** A figure that fills more of its picture is found as the whole is. */
const MAX_SHARE = 0.8;

/**
 * How far each pixel is from the colour at the ends of its row, which may change from row to row as a sky and a field
 * do. Gives nothing unless the picture is solid and most rows end as they begin.
 */
function inkOnRows({ width, height, data }: Pixels): Plane | undefined {
  const channel = (pixel: number, at: number) => data[pixel * 4 + at] as number;
  const gap = (a: number, b: number, at: number) => Math.abs(channel(a, at) - channel(b, at));
  const apart = (a: number, b: number) => Math.max(gap(a, b, 0), gap(a, b, 1), gap(a, b, 2));
  const grounds: number[] = [];
  let plain = 0;
  for (let y = 0; y < height; y++) {
    const [left, right, above] = [y * width, (y + 1) * width - 1, grounds[y - 1] ?? 0];
    if (channel(left, 3) < 250) return;
    if (apart(left, right) < FAINT) plain++;
    grounds.push(apart(left, above) <= apart(right, above) ? left : right);
  }
  if (plain < height / 3) return;
  const ink = emptyPlane(width, height);
  for (const [y, ground] of grounds.entries())
    for (let at = y * width; at < (y + 1) * width; at++) ink.values[at] = apart(at, ground);
  return ink;
}

/** What a box holds, on a see-through ground with a margin. */
function cutOut(pixels: Pixels, ink: Plane, { left, right, top, bottom }: Box): Pixels {
  const margin = Math.ceil(Math.max(right - left, bottom - top) / 10);
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  const data = new Uint8Array(width * height * 4);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const at = y * pixels.width + x;
      if ((ink.values[at] as number) < FAINT) continue;
      data.set(
        pixels.data.subarray(at * 4, at * 4 + 4),
        ((y - top + margin) * width + x - left + margin) * 4,
      );
    }
  }
  return { width, height, data };
}

/** What stands on a plain background, without that background: all of it together, and its largest pieces. */
export function figuresIn(pixels: Pixels): Pixels[] {
  const ink = inkOnRows(pixels);
  if (!ink) return [];
  const whole = boxOf(ink, FAINT);
  if (whole.inked === 0) return [];
  const pieces = spritesIn(ink, whole, 1).sort((a, b) => areaOf(b) - areaOf(a));
  const isFigure = (box: Box) =>
    Math.min(box.right - box.left, box.bottom - box.top) >= MIN_SIDE &&
    areaOf(box) <= MAX_SHARE * pixels.width * pixels.height;
  return [whole, ...pieces.filter((box) => areaOf(box) < 0.9 * areaOf(whole)).slice(0, MAX_PIECES)]
    .filter(isFigure)
    .map((box) => cutOut(pixels, ink, box));
}
