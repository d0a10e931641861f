import { nameAt, viewOf } from '../bytes.ts';

export const PNG_SIGNATURE_BYTES = 8;
/** A chunk's length, name and checksum. */
const AROUND = 12;

/** Each chunk's `data`, and the `whole` of it. One that is cut short is left out. */
export function pngChunks(bytes: Uint8Array): { name: string; data: Uint8Array; whole: Uint8Array }[] {
  const view = viewOf(bytes);
  const chunks = [];
  for (let at = PNG_SIGNATURE_BYTES; at + AROUND <= bytes.length && nameAt(bytes, at + 4) !== 'IEND'; ) {
    const end = at + view.getUint32(at) + AROUND;
    if (end > bytes.length) break;
    const whole = bytes.subarray(at, end);
    chunks.push({ name: nameAt(whole, 4), data: whole.subarray(8, -4), whole });
    at += whole.length;
  }
  return chunks;
}
