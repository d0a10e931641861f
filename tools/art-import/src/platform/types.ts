import type { Bitmap } from '../bitmap.ts';

export type StillFormat = 'png' | 'jpeg' | 'webp' | 'gif' | 'avif' | 'bmp' | 'ico' | 'jxl';

/** A JPEG that lacks only this marker has all its pixels, and a browser shows it. */
export const END_OF_JPEG = new Uint8Array([0xff, 0xd9]);

/** From -1 to 1, by channel. */
export interface Samples {
  readonly channelData: readonly Float32Array[];
  readonly sampleRate: number;
}

export interface Encoded {
  readonly bytes: Uint8Array;
  readonly sampleRate?: number;
  /** Such as `opus`, if the container could be read. */
  readonly codec?: string;
  /** The same sound in its codec's own container: FLAC, or else Ogg. */
  unwrapped(): Promise<Uint8Array>;
}

/** What a page has from its browser, and Node from libraries. */
export interface Platform {
  /** Upright, and in sRGB. */
  decodeStill(bytes: Uint8Array, format: StillFormat): Promise<Bitmap>;
  encodeJpeg(bitmap: Bitmap, quality: number): Promise<Uint8Array>;
  decodeSound(sound: Encoded): Promise<Samples>;
  /** Where ImageMagick's WebAssembly is, or the code itself. */
  magickCode(): Promise<URL | Uint8Array>;
}
