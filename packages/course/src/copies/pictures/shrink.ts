import { detailOf } from './detail.ts';
import { type Look, packLook, STORED_BLUR } from './look.ts';
import { emptyPlane, filterRows, gaussianTaps, highest, type Plane } from './plane.ts';

/** Red, green, blue and opacity, row after row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

const CELLS = 52 * 52;
const MIN_SIDE = 12;
/** A little of an empty margin is kept. It shows that the drawing ends there, and was not cut off. */
const MARGIN = 0.04;
const FAINT = 12;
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

/** How far each pixel is from the colour that most of the corners have. */
function inkOf(planes: Plane[]): { ink: Plane; corner: number } {
  const { width, height } = planes[0] as Plane;
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  const apart = (a: number, b: number) =>
    Math.max(...planes.map(({ values }) => Math.abs((values[a] as number) - (values[b] as number))));
  const odd = corners.map((a) => corners.reduce((sum, b) => sum + apart(a, b), 0));
  const corner = corners[odd.indexOf(Math.min(...odd))] as number;
  const ink = emptyPlane(width, height);
  for (const { values } of planes) {
    const ground = values[corner] as number;
    for (let at = 0; at < values.length; at++)
      ink.values[at] = Math.max(ink.values[at] as number, Math.abs((values[at] as number) - ground));
  }
  return { ink, corner };
}

/** The box around everything that stands out from the ground. */
function boxOf({ width, height, values }: Plane, least: number) {
  let [left, right, top, bottom, inked] = [width, 0, height, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((values[at++] as number) < least) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
      inked++;
    }
  }
  return { left, right, top, bottom, inked };
}

function keptOf(ink: Plane) {
  const { width, height } = ink;
  const { left, right, top, bottom, inked } = boxOf(ink, Math.max(FAINT, highest(ink) / 8));
  const widened = (from: number, to: number, size: number): [number, number] =>
    inked ? [Math.max(0, from - (to - from) * MARGIN), Math.min(size, to + (to - from) * MARGIN)] : [0, size];
  const isDot = inked <= DOT || Math.max((right - left) / width, (bottom - top) / height) < 0.03;
  return { across: widened(left, right, width), down: widened(top, bottom, height), isDot };
}

/** A solid picture with a see-through margin around it is that picture. */
function unframed(pixels: Pixels): Pixels {
  const { width, height, data } = pixels;
  const opacity = emptyPlane(width, height);
  for (let at = 0; at < width * height; at++) opacity.values[at] = data[at * 4 + 3] as number;
  const { left, right, top, bottom, inked } = boxOf(opacity, 250);
  const drawn = boxOf(opacity, FAINT).inked;
  const isFramed = inked === (right - left) * (bottom - top) && inked > 0.9 * drawn && drawn < width * height;
  if (!isFramed || Math.min(right - left, bottom - top) < MIN_SIDE) return pixels;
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

export function shrink(pixels: Pixels, { scale, fades, lossy }: Origin): Look {
  const { light, blue, red, clear, seeThrough, fading } = channels(unframed(pixels));
  const { ink, corner } = inkOf([light, blue, red, clear]);
  const { across, down, isDot } = keptOf(ink);
  const [width, height] = [across[1] - across[0], down[1] - down[0]];
  const side = (ratio: number) =>
    2 * Math.round(Math.min(Math.max(Math.sqrt(CELLS * ratio), MIN_SIDE), CELLS / MIN_SIDE) / 2);
  const [columns, rows] = [side(width / height), side(height / width)];
  const small = (plane: Plane, cell = 1) => {
    const taps = (size: number, count: number, [from, to]: [number, number]) =>
      gaussianTaps(size, count, (STORED_BLUR * (to - from)) / count, from, to);
    return filterRows(
      filterRows(plane, taps(plane.width, columns / cell, across)),
      taps(plane.height, rows / cell, down),
    );
  };
  const planes = {
    light: small(light),
    blue: small(blue, 2),
    red: small(red, 2),
    clear: seeThrough ? small(clear) : undefined,
  };
  return packLook(
    {
      columns,
      rows,
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
      detail: isDot ? 0 : detailOf(planes),
      clearness: seeThrough ? (fades && fading ? 2 : 1) : 0,
      lossy: Number(lossy),
      ground: Math.round(light.values[corner] as number),
    },
    planes,
  );
}
