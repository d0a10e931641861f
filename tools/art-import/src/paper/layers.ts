import type { Bitmap } from '../bitmap.ts';
import { type Mask, maskOf, middleOf, type Size, withoutStrokes } from './grid.ts';

/** A photo in two layers: strokes, and what lies under them, which is paper, shadows and coloured areas. */
export interface Layers extends Size {
  /** Red, green and blue. */
  readonly photo: Uint8Array[];
  readonly ground: Uint8Array[];
  /** How much of the light a stroke takes away, from 0 to 1. */
  readonly darkness: Float32Array;
  /** The darkness above which a pixel is more than the paper's grain. */
  readonly faintest: number;
}

/** Keeps the noise of a dark shadow from counting for much. */
const FLOOR = 12;
/** These are logarithms of ratios: a shadow is a little bluer than the paper, and its edge is soft. */
const [OTHER_COLOUR, SHARP_EDGE] = [0.27, 0.25];
/** Of the paper's brightness. */
const DEEPEST_SHADOW = 0.25;
const LOG = Float32Array.from({ length: 256 }, (_, level) => Math.log(level + FLOOR));

/** One channel on white, and the same with its noise smoothed away. */
function channelOf({ width, height, data }: Bitmap, channel: number) {
  const sharp = new Uint8Array(width * height);
  for (let at = 0; at < sharp.length; at++)
    sharp[at] = 255 - ((255 - (data[at * 4 + channel] as number)) * (data[at * 4 + 3] as number)) / 255;
  const smooth = new Uint8Array(sharp.length);
  for (let y = 0; y < height; y++) {
    const [above, row, below] = [Math.max(0, y - 1) * width, y * width, Math.min(height - 1, y + 1) * width];
    const column = (x: number) =>
      (sharp[above + x] as number) + 2 * (sharp[row + x] as number) + (sharp[below + x] as number);
    for (let x = 0; x < width; x++)
      smooth[row + x] =
        (column(Math.max(0, x - 1)) + 2 * column(x) + column(Math.min(width - 1, x + 1)) + 8) >> 4;
  }
  return { sharp, smooth };
}

export function layersOf(bitmap: Bitmap, reach: number): Layers {
  const { width, height } = bitmap;
  const channels = [0, 1, 2].map((channel) => channelOf(bitmap, channel));
  const ground = channels.map(({ smooth }) => withoutStrokes(smooth, bitmap, reach));
  const darkness = new Float32Array(width * height);
  for (const [channel, { smooth }] of channels.entries()) {
    const under = ground[channel] as Uint8Array;
    for (let at = 0; at < darkness.length; at++) {
      const share = 1 - ((smooth[at] as number) + FLOOR) / ((under[at] as number) + FLOOR);
      if (share > (darkness[at] as number)) darkness[at] = share;
    }
  }
  const grain = middleOf([...darkness.filter((_, at) => at % 37 === 0)], 0.4);
  const faintest = Math.min(0.2, 0.04 + grain * 2);
  return { width, height, photo: channels.map(({ sharp }) => sharp), ground, darkness, faintest };
}

/** The wide areas that are not paper in any light: those of another colour, the very dark, and sharp edges. */
export function areasOf(layers: Layers): Mask {
  const { width, height, ground } = layers;
  const [red, green, blue] = ground as [Uint8Array, Uint8Array, Uint8Array];
  const log = (channel: Uint8Array, at: number) => LOG[channel[at] as number] as number;
  const whiteness = (at: number) => Math.min(red[at] as number, green[at] as number, blue[at] as number);
  const some = Array.from({ length: Math.ceil(red.length / 37) }, (_, index) => index * 37);
  const white = middleOf(some.map(whiteness), 0.85);
  const paper = some.filter((at) => whiteness(at) >= white);
  const warmth = middleOf(paper.map((at) => log(red, at) - log(green, at)));
  const coolness = middleOf(paper.map((at) => log(blue, at) - log(green, at)));

  return maskOf(layers, (at) => {
    const r = log(red, at) - log(green, at) - warmth;
    const b = log(blue, at) - log(green, at) - coolness;
    if (Math.max(r, b, 0) - Math.min(r, b, 0) > OTHER_COLOUR || whiteness(at) < white * DEEPEST_SHADOW)
      return true;
    const [x, y] = [at % width, Math.floor(at / width)];
    if (x < 2 || y < 2 || x >= width - 2 || y >= height - 2) return false;
    for (const channel of ground) {
      const across = log(channel, at - 2) - log(channel, at + 2);
      const down = log(channel, at - 2 * width) - log(channel, at + 2 * width);
      if (across * across + down * down > SHARP_EDGE ** 2) return true;
    }
    return false;
  });
}
