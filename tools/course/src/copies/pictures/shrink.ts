import { countColours, detailOf } from './detail.ts';
import { areaOf, type Box, boxOf, FAINT, inkOf, leastInk, spritesIn } from './ink.ts';
import { type Facts, type Look, packLook, STORED_BLUR } from './look.ts';
import { emptyPlane, filterRows, gaussianTaps, type Plane } from './plane.ts';

/** Red, green, blue and opacity, row after row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

const CELLS = 52 * 52;
const SPRITE_CELLS = 26 * 26;
const MIN_SIDE = 12;
/** A little of an empty margin is kept. It shows that the drawing ends there, and was not cut off. */
const MARGIN = 0.04;
const DOT = 4;

function channels({ width, height, data }: Pixels) {
  const plane = () => emptyPlane(width, height);
  const [light, blue, red, clear] = [plane(), plane(), plane(), plane()];
  let [seeThrough, fading] = [0, 0];
  for (let at = 0; at < width * height; at++) {
    const r = data[at * 4] as number;
    const b = data[at * 4 + 2] as number;
    const opacity = data[at * 4 + 3] as number;
    const y = 0.299 * r + 0.587 * (data[at * 4 + 1] as number) + 0.114 * b;
    light.values[at] = (y * opacity) / 255;
    blue.values[at] = (0.564 * (b - y) * opacity) / 255;
    red.values[at] = (0.713 * (r - y) * opacity) / 255;
    clear.values[at] = 255 - opacity;
    if (opacity < 250) seeThrough++;
    if (opacity < 250 && opacity > 5) fading++;
  }
  return { light, blue, red, clear, seeThrough, fading };
}

/** A solid picture with a see-through margin around it is that picture. */
function unframed(pixels: Pixels): Pixels {
  const { width, height, data } = pixels;
  const opacity = emptyPlane(width, height);
  for (let at = 0; at < width * height; at++) opacity.values[at] = data[at * 4 + 3] as number;
  const solid = boxOf(opacity, 250);
  const drawn = boxOf(opacity, FAINT).inked;
  const isFramed = solid.inked >= 0.97 * areaOf(solid) && solid.inked > 0.9 * drawn && drawn < width * height;
  // Resizing leaves its outermost pixels half clear.
  const rim = Math.ceil(Math.max(width, height) / 200);
  const [left, right, top, bottom] = [
    solid.left + rim,
    solid.right - rim,
    solid.top + rim,
    solid.bottom - rim,
  ];
  const corners = [top, bottom - 1].flatMap((y) => [y * width + left, y * width + right - 1]);
  const isSquare = corners.every((at) => (opacity.values[at] as number) >= 250);
  if (!isFramed || !isSquare || Math.min(right - left, bottom - top) < 4 * MIN_SIDE) return pixels;
  const rows = Array.from({ length: bottom - top }, (_, y) =>
    data.subarray(((top + y) * width + left) * 4, ((top + y) * width + right) * 4),
  );
  return { width: right - left, height: bottom - top, data: Buffer.concat(rows) };
}

/** What the pixels no longer show of the file. */
export interface Origin {
  /** How many of the file's pixels lie along one of these. */
  scale: number;
  /** Whether its format has half-clear pixels. */
  fades: boolean;
  lossy: boolean;
}

type Channels = ReturnType<typeof channels>;

function lookAt(
  all: Channels,
  box: Box,
  cells: number,
  facts: Omit<Facts, 'columns' | 'rows' | 'width' | 'height' | 'detail'>,
  scale: number,
  isDot = false,
): Look {
  const widened = (from: number, to: number, size: number): [number, number] => [
    Math.max(0, from - (to - from) * MARGIN),
    Math.min(size, to + (to - from) * MARGIN),
  ];
  const across = widened(box.left, box.right, all.light.width);
  const down = widened(box.top, box.bottom, all.light.height);
  const [width, height] = [across[1] - across[0], down[1] - down[0]];
  const side = (ratio: number) =>
    2 * Math.round(Math.min(Math.max(Math.sqrt(cells * ratio), MIN_SIDE), cells / MIN_SIDE) / 2);
  const [columns, rows] = [side(width / height), side(height / width)];
  const taps = (size: number, count: number, [from, to]: [number, number]) =>
    gaussianTaps(size, count, (STORED_BLUR * (to - from)) / count, from, to);
  const small = (plane: Plane, cell = 1) =>
    filterRows(
      filterRows(plane, taps(plane.width, columns / cell, across)),
      taps(plane.height, rows / cell, down),
    );
  const planes = {
    light: small(all.light),
    blue: small(all.blue, 2),
    red: small(all.red, 2),
    clear: facts.clearness ? small(all.clear) : undefined,
  };
  const size = { columns, rows, width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  return packLook(
    {
      ...facts,
      ...size,
      detail: isDot ? 0 : detailOf(planes, countColours([all.light, all.blue, all.red, all.clear], box)),
    },
    planes,
  );
}

export function shrink(pixels: Pixels, { scale, fades, lossy }: Origin): Look {
  const all = channels(unframed(pixels));
  const { light, blue, red, clear, seeThrough, fading } = all;
  const { ink, corner } = inkOf([light, blue, red, clear]);
  const canvas = { left: 0, right: ink.width, top: 0, bottom: ink.height };
  const drawn = boxOf(ink, leastInk(ink));
  const ground = Math.round(light.values[corner] as number);
  // A coloured ground is likelier to be part of the picture, like the face of a card whose rim was cut off.
  const isPaper = (clear.values[corner] as number) > 128 || ground < FAINT || ground > 255 - FAINT;
  const isTrimmed = drawn.inked > 0 && (isPaper || areaOf(drawn) < 0.3 * areaOf(canvas));
  const span = Math.max((drawn.right - drawn.left) / ink.width, (drawn.bottom - drawn.top) / ink.height);
  const isDot = drawn.inked <= DOT || span < 0.03;
  const facts = { clearness: seeThrough ? (fades && fading ? 2 : 1) : 0, lossy: Number(lossy), ground };
  return Buffer.concat([
    lookAt(all, isTrimmed ? drawn : canvas, CELLS, facts, scale, isDot),
    ...spritesIn(ink, drawn).map((sprite) => lookAt(all, sprite, SPRITE_CELLS, facts, scale)),
  ]);
}
