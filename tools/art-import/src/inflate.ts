import { Decompress } from 'fflate';
import { join } from './bytes.ts';

const STEP = 4096;

/** Inflates gzip or zlib a little at a time, and gives nothing as soon as there is more than `most`. */
export function inflateAtMost(bytes: Uint8Array, most: number): Uint8Array | undefined {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Decompress((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let at = 0; at < bytes.length; at += STEP) {
    stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (length > most) return undefined;
  }
  return join(parts);
}
