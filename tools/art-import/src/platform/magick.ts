// ImageMagick is 15 MB, so it is loaded only for the rare files that nothing lighter reads.
import type { Bitmap } from '../bitmap.ts';
import type { Platform } from './types.ts';

const FORMATS = { avif: 'AVIF', bmp: 'BMP', ico: 'ICO', jxl: 'JXL' } as const;

let started: Promise<void> | undefined;

/** Every picture in a file, with how long it shows. */
export async function readWithMagick(
  bytes: Uint8Array,
  format: keyof typeof FORMATS,
  { magickCode }: Platform,
): Promise<(Bitmap & { ms: number })[]> {
  const { ImageMagick, initializeImageMagick } = await import('@imagemagick/magick-wasm');
  started ??= magickCode().then(initializeImageMagick);
  await started.catch((error) => {
    // A download that failed may work the next time.
    started = undefined;
    throw error;
  });
  return ImageMagick.readCollection(bytes, FORMATS[format], (images) =>
    [...images].map((image) => {
      image.autoOrient();
      const { width, height, animationDelay, animationTicksPerSecond } = image;
      const rgba = image.getPixels((pixels) => pixels.toByteArray(0, 0, width, height, 'RGBA'));
      const data = new Uint8ClampedArray(rgba as Uint8Array);
      return { width, height, data, ms: (animationDelay * 1000) / animationTicksPerSecond };
    }),
  );
}
