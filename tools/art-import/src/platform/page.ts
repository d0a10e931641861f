// Nothing here needs HTTPS, as ImageDecoder and AudioDecoder do.
import { type Bitmap, blank } from '../bitmap.ts';
import { END_OF_JPEG, type Platform } from './types.ts';

/** A phone refuses a canvas as large as its own photos. */
const PIXELS_AT_ONCE = 4_000_000;
const [LOWEST_RATE, HIGHEST_RATE] = [8000, 48_000];

function penOf(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function pixelsOf(image: ImageBitmap | HTMLImageElement): Bitmap {
  const { width, height } = image;
  const bitmap = blank(width, height);
  const rows = Math.min(height, Math.ceil(PIXELS_AT_ONCE / width));
  const pen = penOf(width, rows);
  for (let top = 0; top < height; top += rows) {
    pen.clearRect(0, 0, width, rows);
    pen.drawImage(image, 0, -top);
    bitmap.data.set(pen.getImageData(0, 0, width, Math.min(rows, height - top)).data, top * width * 4);
  }
  return bitmap;
}

async function decode(...parts: Uint8Array[]): Promise<Bitmap> {
  const image = await createImageBitmap(new Blob(parts as BlobPart[]));
  const bitmap = pixelsOf(image);
  image.close();
  return bitmap;
}

/** Only an `<img>` shows the start of a file that was cut short. */
async function decodeStart(bytes: Uint8Array): Promise<Bitmap> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytes as BlobPart])) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return pixelsOf(image);
}

/** The decoder fills what a JPEG lacks with the middle grey. Any corner may be the last, once it is set upright. */
const endsInGrey = ({ width, height, data }: Bitmap) =>
  [0, width - 1, width * (height - 1), width * height - 1].some((at) =>
    data.subarray(at * 4, at * 4 + 3).every((level) => level === 128),
  );

export const platform: Platform = {
  decodeStill: (bytes, format) =>
    decode(bytes).catch(async (error) => {
      const mended = format === 'jpeg' && (await decode(bytes, END_OF_JPEG));
      if (mended && !endsInGrey(mended)) return mended;
      const start = await decodeStart(bytes);
      if (!start.data.some(Boolean)) throw error;
      return start;
    }),

  async encodeJpeg({ width, height, data }, quality) {
    const pen = penOf(width, height);
    pen.putImageData(new ImageData(data as ImageDataArray, width, height), 0, 0);
    const blob = await new Promise<Blob | null>((done) =>
      pen.canvas.toBlob(done, 'image/jpeg', quality / 100),
    );
    return new Uint8Array(await (blob as Blob).arrayBuffer());
  },

  async decodeSound({ bytes, sampleRate: stated = HIGHEST_RATE }) {
    const sampleRate = Math.max(LOWEST_RATE, Math.min(HIGHEST_RATE, stated));
    const sound = await new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(bytes.slice().buffer);
    const channelData = Array.from({ length: sound.numberOfChannels }, (_, at) => sound.getChannelData(at));
    return { channelData, sampleRate };
  },

  magickCode: async () => new URL('@imagemagick/magick-wasm/magick.wasm', import.meta.url),
};
