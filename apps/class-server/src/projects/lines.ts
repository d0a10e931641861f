// A project's file is lines of `SUM <tab> JSON <tab> BASE64`, so damage to one line costs no other.
import { hash } from 'node:crypto';
import type { About } from '@manyhands/project-store/format';

export const FORMAT = 1;

/** It comes before the `files` lines of its save. */
export interface SaveLine extends About {
  format: number;
  save: string;
  number: number;
  time: number;
  files: number;
  deleted?: number;
  /** Only in a file's first line: the last save of each earlier writer, with its number. */
  earlier?: [save: string, number: number][];
  /** The number of the last save that repaired damage. */
  repaired?: number;
}

/** A file that is deleted has no size. */
export interface FileLine {
  path: string;
  size?: number;
}

const SUM_LENGTH = 16;
const sumOf = (rest: string | Buffer) => hash('sha1', rest).slice(0, SUM_LENGTH);

export function lineOf(head: SaveLine | FileLine, bytes: Uint8Array = new Uint8Array()): Buffer {
  const base64 = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
  const rest = `\t${JSON.stringify(head)}\t${base64}\n`;
  return Buffer.from(sumOf(rest) + rest);
}

export const isSound = (line: Buffer): boolean =>
  sumOf(line.subarray(SUM_LENGTH)) === line.toString('latin1', 0, SUM_LENGTH);

const endOfHead = (line: Buffer) => line.indexOf('\t', SUM_LENGTH + 1);

/** A damaged line may still tell what it was about. */
export function headOf(line: Buffer): Partial<SaveLine & FileLine> {
  try {
    return { ...JSON.parse(line.toString('utf8', SUM_LENGTH + 1, endOfHead(line))) };
  } catch {
    return {};
  }
}

export const bytesOf = (line: Buffer): Buffer =>
  Buffer.from(line.toString('latin1', endOfHead(line) + 1, line.length - 1), 'base64');

/** Each with its line end. What follows the last line end is left out. */
export function* linesIn(content: Buffer): Generator<{ line: Buffer; at: number }> {
  for (let at = 0, end = content.indexOf(10); end >= 0; at = end + 1, end = content.indexOf(10, at))
    yield { line: content.subarray(at, end + 1), at };
}
