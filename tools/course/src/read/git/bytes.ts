import { inflateSync } from 'node:zlib';
import { type Folder, lookUp, MEGABYTE } from '../tree.ts';

/** No commit or list of files comes near this. */
export const MAX_OBJECT_BYTES = 16 * MEGABYTE;

export const inflate = (bytes: Buffer): Buffer => inflateSync(bytes, { maxOutputLength: MAX_OBJECT_BYTES });

export function fileIn(folder: Folder, path: string): Buffer | undefined {
  const node = lookUp(folder, path);
  return node?.type === 'file' ? node.read() : undefined;
}

export function folderIn(folder: Folder, path: string): Folder | undefined {
  const node = lookUp(folder, path);
  return node?.type === 'folder' ? node : undefined;
}

export const textIn = (folder: Folder, path: string): string =>
  new TextDecoder().decode(fileIn(folder, path)).replaceAll('\r', '').trim();

/** Reads on from a place in one of git's binary files. Past the end, it throws a `RangeError`. */
export class Cursor {
  readonly bytes: Buffer;
  at: number;

  constructor(bytes: Buffer, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  byte(): number {
    return this.bytes.readUInt8(this.at++);
  }

  take(length: number): Buffer {
    if (this.at + length > this.bytes.length) throw new RangeError('a file ends too soon');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** A number with its high part first, as packs give distances and reftables give lengths. */
  varint(): number {
    let [value, byte] = [-1, 128];
    while (byte & 128) {
      byte = this.byte();
      value = (value + 1) * 128 + (byte & 127);
    }
    return value;
  }

  /** A number with its low part first, as deltas give sizes. */
  size(): number {
    let [value, byte] = [0, 128];
    for (let scale = 1; byte & 128; scale *= 128) {
      byte = this.byte();
      value += (byte & 127) * scale;
    }
    return value;
  }
}

/** The folder that a `.git` file names. */
export const gitFileTarget = (text: string): string =>
  /^gitdir: *(.+)$/m.exec(text)?.[1]?.replaceAll('\\', '/') ?? '';
