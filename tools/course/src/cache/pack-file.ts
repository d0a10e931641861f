// A pack is its entries one after another, then their index as JSON, then that index's length and checksum.
import { randomBytes } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, renameSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';

export type Row = [key: string, offset: number, length: number, checksum: number];

export interface Pack {
  file: string;
  descriptor: number;
  rows: Row[];
}

const TAIL = 8;

/** Entries are read into one buffer, since a new one for each keeps the collector busy. */
let scratch: Buffer | undefined;
const SCRATCH_BYTES = 4 * 2 ** 20;

function readPart(descriptor: number, offset: number, length: number, checksum?: number): Buffer | undefined {
  scratch ??= Buffer.allocUnsafe(SCRATCH_BYTES);
  const bytes = length <= SCRATCH_BYTES ? scratch.subarray(0, length) : Buffer.allocUnsafe(length);
  const isWhole = readSync(descriptor, bytes, 0, length, offset) === length;
  return isWhole && (checksum === undefined || crc32(bytes) === checksum) ? bytes : undefined;
}

/** Nothing if it is damaged. The bytes last only until the next entry is read. */
export function readEntry({ descriptor }: Pack, [, offset, length, checksum]: Row): Buffer | undefined {
  try {
    return readPart(descriptor, offset, length, checksum);
  } catch {
    return undefined;
  }
}

/** Nothing if it is damaged, or is another build's. */
export function openPack(file: string, build: string): Pack | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    const end = fstatSync(descriptor).size - TAIL;
    const tail = end > 0 ? readPart(descriptor, end, TAIL) : undefined;
    const length = tail?.readUInt32LE(0) ?? Infinity;
    const index =
      length <= end ? readPart(descriptor, end - length, length, tail?.readUInt32LE(4)) : undefined;
    const found = index && JSON.parse(index.toString());
    if (found?.build === build) return { file, descriptor, rows: found.rows };
  } catch {}
  if (descriptor !== undefined) closeSync(descriptor);
}

/** A new pack, which no other run looks at until it is finished. Its entries can be read meanwhile. */
export function startPack(folder: string, build: string) {
  const name = `${Date.now()}-${randomBytes(6).toString('hex')}`;
  const file = join(folder, `${name}.tmp`);
  const pack: Pack = { file, descriptor: openSync(file, 'wx+', 0o600), rows: [] };
  let size = 0;
  function append(bytes: Buffer): void {
    if (writeSync(pack.descriptor, bytes, 0, bytes.length, size) < bytes.length)
      throw new Error('The disk is full.');
    size += bytes.length;
  }
  return {
    pack,
    add(key: string, bytes: Buffer): Row {
      const row: Row = [key, size, bytes.length, crc32(bytes)];
      append(bytes);
      pack.rows.push(row);
      return row;
    },
    finish(): void {
      const index = Buffer.from(JSON.stringify({ build, rows: pack.rows }));
      const tail = Buffer.alloc(TAIL);
      tail.writeUInt32LE(index.length, 0);
      tail.writeUInt32LE(crc32(index), 4);
      append(Buffer.concat([index, tail]));
      renameSync(file, join(folder, `${name}.pack`));
    },
    /** Deletes it, unless it was finished. */
    close(): void {
      closeSync(pack.descriptor);
      rmSync(file, { force: true });
    },
  };
}
