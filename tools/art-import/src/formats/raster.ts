import { imageMeta } from 'image-meta';
import { platform } from '#platform';
import type { Bitmap } from '../bitmap.ts';
import { checkSize, decoding } from '../errors.ts';
import type { StillFormat } from '../platform/types.ts';
import { type ArtFile, type Found, USUAL_MS } from '../reading.ts';
import { splitApng } from './animation/apng.ts';
import { readMovingAvif } from './animation/avif.ts';
import { splitGif } from './animation/gif.ts';
import { type Animation, play } from './animation/play.ts';
import { splitWebp } from './animation/webp.ts';

export type RasterFormat = StillFormat | 'apng';

export const isRaster = (format: string): format is RasterFormat =>
  ['png', 'apng', 'jpeg', 'webp', 'gif', 'avif', 'bmp', 'ico', 'jxl'].includes(format);

const SPLITTERS: { [format in RasterFormat]?: (bytes: Uint8Array) => Animation | undefined } = {
  gif: splitGif,
  png: splitApng,
  apng: splitApng,
  webp: splitWebp,
};

/** Reads the header alone, and refuses what is too large to decode. */
export async function measureRaster({ name, bytes }: ArtFile) {
  const { width = 0, height = 0 } = await decoding(name, () => imageMeta(bytes));
  checkSize(name, width, height);
  return { width, height };
}

/** Gives the pixels alone, upright, as a browser shows them. A photo's place, date and camera stay behind. */
export const readRaster = (
  file: ArtFile,
  format: RasterFormat,
): Promise<Found & { frames: readonly Bitmap[] }> =>
  decoding(file.name, async () => {
    const still = format === 'apng' ? 'png' : format;
    const animation = SPLITTERS[format]?.(file.bytes);
    const moving = animation
      ? await play(file.name, still, animation)
      : format === 'avif' && (await readMovingAvif(file));
    if (moving) return moving as Found & { frames: Bitmap[] };
    await measureRaster(file);
    const { width, height, data } = await platform.decodeStill(file.bytes, still);
    return { frames: [{ width, height, data, ms: USUAL_MS }] };
  });

export const readStill = async (file: ArtFile, format: RasterFormat): Promise<Bitmap> =>
  (await readRaster(file, format)).frames[0] as Bitmap;
