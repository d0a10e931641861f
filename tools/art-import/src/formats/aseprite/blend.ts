// Aseprite's blend modes, with its own rounding, so that a frame is the one that its artist saw.
import type { Bitmap } from '../../bitmap.ts';

type Rgb = [number, number, number];
type Rgba = [...Rgb, number];

/** `a × b / 255`, rounded. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return ((product >> 8) + product) >> 8;
}
const over = (a: number, b: number) => Math.trunc((a * 255 + (b >> 1)) / b);

const screen = (b: number, s: number) => b + s - times(b, s);
const hardLight = (b: number, s: number) => (s < 128 ? times(b, s * 2) : screen(b, s * 2 - 255));
const divide = (b: number, s: number) => (b === 0 ? 0 : b >= s ? 255 : over(b, s));
function softLight(below: number, source: number) {
  const [b, s] = [below / 255, source / 255];
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return Math.trunc((s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b)) * 255 + 0.5);
}

const light = ([r, g, b]: Rgb) => 0.3 * r + 0.59 * g + 0.11 * b;
const spread = (colour: Rgb) => Math.max(...colour) - Math.min(...colour);

function withLight(colour: Rgb, wanted: number): Rgb {
  const shift = wanted - light(colour);
  let moved = colour.map((level) => level + shift) as Rgb;
  const [middle, least, most] = [light(moved), Math.min(...moved), Math.max(...moved)];
  if (least < 0) moved = moved.map((level) => middle + ((level - middle) * middle) / (middle - least)) as Rgb;
  if (most > 1)
    moved = moved.map((level) => middle + ((level - middle) * (1 - middle)) / (most - middle)) as Rgb;
  return moved;
}

function withSpread([r, g, b]: Rgb, wanted: number): Rgb {
  // Where two channels are equal, Aseprite gives one of them two ranks. Its pictures show that.
  const least = r < Math.min(g, b) ? 0 : g < b ? 1 : 2;
  const most = r > Math.max(g, b) ? 0 : g > b ? 1 : 2;
  const middle = r > g ? (g > b ? 1 : r > b ? 2 : 0) : g > b ? (b > r ? 2 : 0) : 1;
  const colour: Rgb = [r, g, b];
  const range = colour[most] - colour[least];
  colour[middle] = range > 0 ? ((colour[middle] - colour[least]) * wanted) / range : 0;
  colour[most] = range > 0 ? wanted : 0;
  colour[least] = 0;
  return colour;
}

type Mode = (below: Rgba, source: Rgba) => number[];
const byChannel =
  (mix: (b: number, s: number) => number): Mode =>
  (b, s) => [mix(b[0], s[0]), mix(b[1], s[1]), mix(b[2], s[2])];
const toShares = ([r, g, b]: Rgba): Rgb => [r / 255, g / 255, b / 255];
const byColour =
  (mix: (b: Rgb, s: Rgb) => Rgb): Mode =>
  (b, s) =>
    mix(toShares(b), toShares(s)).map((share) => Math.trunc(share * 255));

/** By their numbers in the file. The first is Normal. */
const MODES: (Mode | undefined)[] = [
  undefined,
  byChannel(times),
  byChannel(screen),
  byChannel((b, s) => hardLight(s, b)),
  byChannel(Math.min),
  byChannel(Math.max),
  byChannel((b, s) => divide(b, 255 - s)),
  byChannel((b, s) => 255 - divide(255 - b, s)),
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((b, s) => Math.abs(b - s)),
  byChannel((b, s) => b + s - 2 * times(b, s)),
  byColour((b, s) => withLight(withSpread(s, spread(b)), light(b))),
  byColour((b, s) => withLight(withSpread(b, spread(s)), light(b))),
  byColour((b, s) => withLight(s, light(b))),
  byColour((b, s) => withLight(b, light(s))),
  byChannel((b, s) => Math.min(255, b + s)),
  byChannel((b, s) => Math.max(0, b - s)),
  byChannel(divide),
];

function normal(below: Rgba, source: ArrayLike<number>, cover: number): Rgba {
  const alpha = cover + below[3] - times(below[3], cover);
  const mix = (c: 0 | 1 | 2) => below[c] + Math.trunc((((source[c] as number) - below[c]) * cover) / alpha);
  return [mix(0), mix(1), mix(2), alpha];
}

const between = (from: Rgba, to: Rgba, share: number) =>
  from.map((level, c) => level + times((to[c] as number) - level, share)) as Rgba;

const pixelAt = (data: Uint8ClampedArray, at: number) =>
  [data[at], data[at + 1], data[at + 2], data[at + 3]] as Rgba;

/** Lays `source` over `target`, with an opacity from 0 to 255. */
export function blendOver(
  target: Bitmap,
  source: Bitmap,
  { left, top, opacity, blend }: { left: number; top: number; opacity: number; blend: number },
): void {
  const mode = MODES[blend];
  const right = Math.min(source.width, target.width - left);
  const bottom = Math.min(source.height, target.height - top);
  for (let y = Math.max(0, -top); y < bottom; y++) {
    for (let x = Math.max(0, -left); x < right; x++) {
      const [from, to] = [(y * source.width + x) * 4, ((top + y) * target.width + left + x) * 4];
      const cover = times(source.data[from + 3] as number, opacity);
      if (cover === 0) continue;
      const [below, above] = [pixelAt(target.data, to), pixelAt(source.data, from)];
      let result = normal(below, above, cover);
      if (mode && below[3]) {
        const blended = normal(below, mode(below, above), cover);
        result = between(between(result, blended, below[3]), blended, times(below[3], cover));
      }
      target.data.set(result, to);
    }
  }
}
