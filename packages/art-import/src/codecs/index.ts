import { compileCodec } from '#wasm';
import type { Bitmap } from '../bitmap.ts';

const compiled = new Map<string, ReturnType<typeof compileCodec>>();

function wasm(path: string) {
  if (!compiled.has(path)) compiled.set(path, compileCodec(`@jsquash/${path}.wasm`));
  return compiled.get(path);
}

/** The codecs' own types leave out the first argument. */
type Init = (module: WebAssembly.Module | undefined, options: object) => Promise<unknown>;

const bufferOf = (bytes: Uint8Array) => new Uint8Array(bytes).buffer;

/** Each gives the pixels as they are stored. JPEG and WebP start afresh, so a large photo's memory is let go. */
export const decoders = {
  async png(bytes: Uint8Array): Promise<Bitmap> {
    const { decode, init } = await import('@jsquash/png/decode.js');
    await init(await wasm('png/codec/pkg/squoosh_png_bg'));
    return decode(bufferOf(bytes));
  },
  async jpeg(bytes: Uint8Array): Promise<Bitmap> {
    const { default: decode, init } = await import('@jsquash/jpeg/decode.js');
    const warnings: string[] = [];
    const printErr = (warning: string) => warnings.push(warning);
    await (init as Init)(await wasm('jpeg/codec/dec/mozjpeg_dec'), { printErr });
    const bitmap = await decode(bufferOf(bytes));
    // The decoder only warns of a file that was cut short, and fills the rest with grey.
    if (warnings.some((warning) => /premature end/i.test(warning))) throw new Error(warnings.join());
    return bitmap;
  },
  async webp(bytes: Uint8Array): Promise<Bitmap> {
    const { default: decode, init } = await import('@jsquash/webp/decode.js');
    await (init as Init)(await wasm('webp/codec/dec/webp_dec'), {});
    return decode(bufferOf(bytes));
  },
};

export async function encodePng({ width, height, data }: Bitmap): Promise<Uint8Array> {
  const { encode } = await import('fast-png');
  return encode({ width, height, data }, { zlib: { level: 6 } });
}

export async function encodeJpeg(bitmap: Bitmap): Promise<Uint8Array> {
  const { default: encode, init } = await import('@jsquash/jpeg/encode.js');
  await (init as Init)(await wasm('jpeg/codec/enc/mozjpeg_enc'), {});
  // A progressive file is a little smaller and takes several times as long to make.
  return new Uint8Array(await encode(bitmap as ImageData, { quality: 85, progressive: false }));
}
