// Git's pack files, as gitformat-pack(5) gives them.
import { createHash } from 'node:crypto';
import { crc32, deflateSync } from 'node:zlib';
import { compare } from '../../lists.ts';
import { Cursor, inflate, MAX_OBJECT_BYTES } from './bytes.ts';

export interface GitObject {
  type: string;
  body: Buffer;
}

const TYPES = ['', 'commit', 'tree', 'blob', 'tag'];
const [DELTA_BY_DISTANCE, DELTA_BY_ID] = [6, 7];
const INDEX_HEADER = Buffer.from('ff744f6300000002', 'hex');
const IDS_START = INDEX_HEADER.length + 256 * 4;
/** The longest chain of deltas that git writes. */
const MAX_CHAIN = 4095;

/** The length of an id says which hash a repository uses, so its config is never needed. */
export const hashFor = (id: string) => createHash(id.length === 64 ? 'sha256' : 'sha1');

/** Where an object starts in the pack that this index is for. */
export function findInIndex(index: Buffer, id: string): number | undefined {
  if (!index.subarray(0, 8).equals(INDEX_HEADER)) throw new Error('a pack has no index that can be read');
  const wanted = Buffer.from(id, 'hex');
  const count = index.readUInt32BE(IDS_START - 4);
  for (let [low, high] = [0, count]; low < high; ) {
    const middle = Math.floor((low + high) / 2);
    const start = IDS_START + middle * wanted.length;
    const order = wanted.compare(index, start, start + wanted.length);
    if (order === 0) return index.readUInt32BE(IDS_START + count * (wanted.length + 4) + middle * 4);
    if (order < 0) high = middle;
    else low = middle + 1;
  }
  return undefined;
}

function applyDelta(base: Buffer, delta: Buffer): Buffer {
  const cursor = new Cursor(delta);
  const [baseSize, size] = [cursor.size(), cursor.size()];
  if (baseSize !== base.length || !(size <= MAX_OBJECT_BYTES)) throw new Error('a delta has a wrong size');
  const result = Buffer.alloc(size);
  for (let at = 0; cursor.at < delta.length; ) {
    const step = cursor.byte();
    const number = (bits: number[]) =>
      bits.reduce((sum, bit, place) => (step & bit ? sum + cursor.byte() * 256 ** place : sum), 0);
    const from = step & 128 ? number([1, 2, 4, 8]) : undefined;
    const part =
      from === undefined ? cursor.take(step) : base.subarray(from, from + (number([16, 32, 64]) || 0x10000));
    at += part.copy(result, at);
  }
  return result;
}

/** `spend` is told of every byte that is unpacked, and may throw. */
export function readPacked(
  pack: Buffer,
  index: Buffer,
  id: string,
  spend: (bytes: number) => void,
): GitObject {
  const deltas: Buffer[] = [];
  for (let start = findInIndex(index, id); start !== undefined && deltas.length <= MAX_CHAIN; ) {
    const cursor = new Cursor(pack, start);
    const first = cursor.byte();
    if (first & 128) cursor.size();
    const kind = (first >> 4) & 7;
    if (kind === DELTA_BY_DISTANCE) start -= cursor.varint();
    else if (kind === DELTA_BY_ID) start = findInIndex(index, cursor.take(id.length / 2).toString('hex'));
    let body = inflate(pack.subarray(cursor.at));
    spend(body.length);
    if (kind >= DELTA_BY_DISTANCE) {
      deltas.push(body);
      continue;
    }
    for (const delta of deltas.reverse()) {
      body = applyDelta(body, delta);
      spend(body.length);
    }
    return { type: TYPES[kind] ?? '', body };
  }
  throw new Error('a delta has no base');
}

function words(values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  for (const [at, value] of values.entries()) bytes.writeUInt32BE(value, at * 4);
  return bytes;
}

function packEntry({ type, body }: GitObject): Buffer {
  const groups = [(TYPES.indexOf(type) << 4) | (body.length & 15)];
  for (let rest = body.length >> 4; rest > 0; rest >>= 7) groups.push(rest & 127);
  const header = groups.map((group, at) => (at < groups.length - 1 ? group | 128 : group));
  return Buffer.concat([Buffer.from(header), deflateSync(body)]);
}

/** A pack of one or more objects, by their ids, and its index. */
export function writePack(objects: Map<string, GitObject>): { name: string; pack: Buffer; index: Buffer } {
  let end = 12;
  const entries = [...objects]
    .sort(([a], [b]) => compare(a, b))
    .map(([id, object]) => {
      const bytes = packEntry(object);
      end += bytes.length;
      return { id, bytes, start: end - bytes.length };
    });
  const sum = (bytes: Buffer) =>
    hashFor(entries[0]?.id ?? '')
      .update(bytes)
      .digest();
  const data = Buffer.concat([
    Buffer.from('PACK'),
    words([2, entries.length]),
    ...entries.map(({ bytes }) => bytes),
  ]);
  const firstBytes = entries.map(({ id }) => Number.parseInt(id.slice(0, 2), 16));
  const table = Buffer.concat([
    INDEX_HEADER,
    words(Array.from({ length: 256 }, (_, byte) => firstBytes.findLastIndex((first) => first <= byte) + 1)),
    Buffer.from(entries.map(({ id }) => id).join(''), 'hex'),
    words(entries.map(({ bytes }) => crc32(bytes))),
    words(entries.map(({ start }) => start)),
    sum(data),
  ]);
  return {
    name: `pack-${sum(data).toString('hex')}`,
    pack: Buffer.concat([data, sum(data)]),
    index: Buffer.concat([table, sum(table)]),
  };
}
