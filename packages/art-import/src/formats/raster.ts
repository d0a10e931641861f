import { imageMeta } from 'image-meta';
import { type Bitmap, orient } from '../bitmap.ts';
import { decoders } from '../codecs/index.ts';
import { checkSize, decoding, refuse } from '../errors.ts';
import type { ArtFile } from '../reading.ts';
import { textOf } from '../sniff.ts';

export type RasterFormat = keyof typeof decoders | 'apng';

export const isRaster = (format: string): format is RasterFormat => format in decoders || format === 'apng';

/** Reads the header alone, and refuses what is too large to decode. */
export async function measureRaster({ name, bytes }: ArtFile) {
  const { width = 0, height = 0, orientation } = await decoding(name, () => imageMeta(bytes));
  checkSize(name, width, height);
  return { width, height, orientation };
}

const WEBP_ANIMATION_FLAG = 0b10;

/** Gives the pixels alone, upright. A photo's place, date and camera stay behind. */
export async function readRaster(file: ArtFile, format: RasterFormat): Promise<Bitmap> {
  const { name, bytes } = file;
  if (
    format === 'webp' &&
    textOf(bytes.subarray(12, 16)) === 'VP8X' &&
    (bytes[20] ?? 0) & WEBP_ANIMATION_FLAG
  )
    refuse('animated-webp', { file: name });
  const { orientation } = await measureRaster(file);
  const { width, height, data } = await decoding(name, () =>
    decoders[format === 'apng' ? 'png' : format](bytes),
  );
  return orient({ width, height, data }, orientation);
}
