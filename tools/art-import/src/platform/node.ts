import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { nameAt } from '../bytes.ts';
import { readWithMagick } from './magick.ts';
import { decodeWithSharp } from './sharp.ts';
import type { Platform } from './types.ts';

const SOUND_DECODERS = {
  opus: () => import('@audio/decode-opus'),
  vorbis: () => import('@audio/decode-vorbis'),
  flac: () => import('@audio/decode-flac'),
};
/** Where the first page of an Ogg file names FLAC. */
const OGG_CODEC_AT = 29;

export const platform: Platform = {
  async decodeStill(bytes, format) {
    if (format !== 'bmp' && format !== 'ico' && format !== 'jxl') return decodeWithSharp(bytes, format);
    const sizes = await readWithMagick(bytes, format, platform);
    // An icon comes in several sizes, and a browser shows the largest.
    return sizes.reduce((best, size) => (size.width * size.height > best.width * best.height ? size : best));
  },

  async encodeJpeg({ width, height, data }, quality) {
    const { default: sharp } = await import('sharp');
    const image = sharp(data, { raw: { width, height, channels: 4 } });
    return new Uint8Array(await image.jpeg({ quality }).toBuffer());
  },

  async decodeSound({ bytes, codec, unwrapped }) {
    const isOggFlac = nameAt(bytes, OGG_CODEC_AT) === 'FLAC';
    const { default: decode } = await SOUND_DECODERS[isOggFlac ? 'flac' : (codec as 'opus')]();
    return decode(isOggFlac ? bytes : await unwrapped());
  },

  magickCode: () => readFile(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
};
