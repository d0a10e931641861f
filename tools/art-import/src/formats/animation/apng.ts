import { join, littleEndian, viewOf } from '../../bytes.ts';
import { PNG_SIGNATURE_BYTES, pngChunks } from '../png-chunks.ts';
import type { Animation, Patch } from './play.ts';

const AFTER = ['keep', 'clear', 'restore'] as const;
const COLOUR_CHUNKS = ['PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'iCCP', 'cICP'];

const CRC = Int32Array.from({ length: 256 }, (_, byte) => {
  let sum = byte;
  for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? 0xedb88320 ^ (sum >>> 1) : sum >>> 1;
  return sum;
});

function chunk(name: string, ...parts: Uint8Array[]): Uint8Array {
  const body = join([name, ...parts]);
  let sum = -1;
  for (const byte of body) sum = (CRC[(sum ^ byte) & 255] as number) ^ (sum >>> 8);
  return join([littleEndian(body.length - 4, 4).reverse(), body, littleEndian(~sum, 4).reverse()]);
}

/** Nothing for a still PNG. */
export function splitApng(bytes: Uint8Array): Animation | undefined {
  const chunks = pngChunks(bytes);
  const named = (wanted: string) => chunks.find(({ name }) => name === wanted)?.data;
  const [header, plan] = [named('IHDR'), named('acTL')];
  if (!header || !plan) return undefined;
  const colours = chunks.filter(({ name }) => COLOUR_CHUNKS.includes(name)).map(({ whole }) => whole);

  const frames: { control: Uint8Array; parts: Uint8Array[] }[] = [];
  for (const { name, data } of chunks) {
    if (name === 'fcTL') frames.push({ control: data, parts: [] });
    // A picture before the first control chunk is only for programs that cannot animate.
    else if (name === 'IDAT' || name === 'fdAT')
      frames.at(-1)?.parts.push(data.subarray(name === 'IDAT' ? 0 : 4));
  }
  if (frames.length < viewOf(plan).getUint32(0)) throw new RangeError('A frame is missing.');
  const patches = frames.map(({ control, parts }): Patch => {
    const view = viewOf(control);
    return {
      width: view.getUint32(4),
      height: view.getUint32(8),
      left: view.getUint32(12),
      top: view.getUint32(16),
      ms: (view.getUint16(20) * 1000) / (view.getUint16(22) || 100),
      after: AFTER[view.getUint8(24)] ?? 'keep',
      blends: view.getUint8(25) === 1,
      still: () =>
        join([
          bytes.subarray(0, PNG_SIGNATURE_BYTES),
          chunk('IHDR', control.subarray(4, 12), header.subarray(8)),
          ...colours,
          chunk('IDAT', ...parts),
          chunk('IEND'),
        ]),
    };
  });
  const size = viewOf(header);
  return {
    width: size.getUint32(0),
    height: size.getUint32(4),
    once: viewOf(plan).getUint32(4) === 1,
    patches,
  };
}
