import type { Sharp } from 'sharp';
import type { Bitmap } from '../bitmap.ts';
import { join, viewOf } from '../bytes.ts';
import { pngChunks } from '../formats/png-chunks.ts';
import { END_OF_JPEG, type StillFormat } from './types.ts';

const SRGB_GAMMA = 1 / 2.2;

async function pixelsOf(image: Sharp): Promise<Bitmap> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}

/** Browsers take inks as the plain opposites of light. sharp would imitate a printing press. */
function inksToLight(bitmap: Bitmap): Bitmap {
  const { data } = bitmap;
  for (let at = 0; at < data.length; at += 4) {
    const white = 255 - (data[at + 3] as number);
    for (let c = at; c < at + 3; c++) data[c] = Math.floor(((255 - (data[c] as number)) * white) / 255);
    data[at + 3] = 255;
  }
  return bitmap;
}

/** Browsers heed a PNG's gamma where it has no colour profile, and sharp does not. */
function withGamma(bitmap: Bitmap, png: Uint8Array): Bitmap {
  const chunks = new Map(pngChunks(png).map(({ name, data }) => [name, data]));
  const stated = chunks.get('gAMA');
  const gamma = stated && !chunks.has('iCCP') && !chunks.has('sRGB') ? viewOf(stated).getUint32(0) / 1e5 : 0;
  if (!gamma || (!chunks.has('cHRM') && Math.abs(gamma / SRGB_GAMMA - 1) < 0.05)) return bitmap;
  const levels = Uint8ClampedArray.from({ length: 256 }, (_, level) => {
    const light = (level / 255) ** (1 / gamma);
    return 255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055);
  });
  return {
    ...bitmap,
    data: bitmap.data.map((level, at) => (at % 4 < 3 ? (levels[level] as number) : level)),
  };
}

/** Browsers leave clear what a file that was cut short lacks. sharp fills it with one colour. */
function withClearEnd(bitmap: Bitmap, fill: number): Bitmap {
  const { data } = bitmap;
  const end = data.findLastIndex((level, at) => at % 4 < 3 && level !== fill);
  data.fill(0, end < 0 ? 0 : (end | 3) + 1);
  if (!data.some(Boolean)) throw new RangeError('It has no pixels.');
  return bitmap;
}

export async function decodeWithSharp(bytes: Uint8Array, format: StillFormat): Promise<Bitmap> {
  const { default: sharp } = await import('sharp');
  async function decode(bytes: Uint8Array, failOn: 'truncated' | 'warning' | 'none') {
    // Browsers do not turn a WebP by its EXIF.
    const image = sharp(bytes, { failOn, autoOrient: format !== 'webp' });
    const { space, hasProfile } = await image.metadata();
    if (space !== 'cmyk' || hasProfile) return pixelsOf(image.toColourspace('srgb').ensureAlpha());
    return inksToLight(await pixelsOf(image.pipelineColourspace('cmyk').toColourspace('cmyk')));
  }
  const bitmap = await decode(bytes, 'truncated')
    .catch((error) =>
      format === 'jpeg' ? decode(join([bytes, END_OF_JPEG]), 'warning') : Promise.reject(error),
    )
    .catch(async () => withClearEnd(await decode(bytes, 'none'), format === 'jpeg' ? 128 : 0));
  return format === 'png' ? withGamma(bitmap, bytes) : bitmap;
}
