import { Buffer } from 'buffer';
import { buf } from 'crc-32';
import { Gunzip, gzipSync as pack, unzlibSync, zlibSync } from 'fflate';

/** Small enough that no piece unpacks to more than memory holds. */
const PIECE = 16_384;

export const gzipSync = (bytes: Uint8Array): Buffer => Buffer.from(pack(bytes, { mtime: 0 }));

export const gzip = (bytes: Uint8Array, done: (error: null, packed: Buffer) => void): void =>
  done(null, gzipSync(bytes));

export function gunzipSync(bytes: Uint8Array, { maxOutputLength = Infinity } = {}): Buffer {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const stream = new Gunzip((piece) => {
    length += piece.length;
    if (length > maxOutputLength) throw new RangeError(`It unpacks to more than ${maxOutputLength} bytes.`);
    pieces.push(piece);
  });
  for (let at = 0; at < bytes.length; at += PIECE)
    stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  return Buffer.concat(pieces);
}

// Git's objects. They are the student's own, so no size is guarded against.
export const deflateSync = (bytes: Uint8Array): Buffer => Buffer.from(zlibSync(bytes));
export const inflateSync = (bytes: Uint8Array): Buffer => Buffer.from(unzlibSync(bytes));
export const crc32 = (bytes: Uint8Array): number => buf(bytes) >>> 0;
