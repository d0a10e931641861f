// fflate reads a zip too, but gives no times, and inflates everything at once.
import { isUtf8 } from 'node:buffer';
import { crc32, inflateRawSync } from 'node:zlib';
import { Refusal } from '../errors.ts';
import { phrase } from '../phrase.ts';

export interface ZipEntry {
  /** With `/` between its steps. It is only ever shown, and never written to. */
  path: string;
  /** As the zip declares it. `read` never inflates past that. */
  size: number;
  /** The reading of a clock in a time zone that the zip does not name, as `2026-10-18 19:56:00`. */
  clock: string;
  /** Only some zips have it. */
  time?: number;
  read(): Buffer;
}

const END = Buffer.from('PK\x05\x06', 'latin1');
const [ENTRY, LOCATOR] = [0x02014b50, 0x07064b50];
const [ZIP64, TIMESTAMP] = [0x0001, 0x5455];
/** In place of a number that is in the zip64 field. */
const ELSEWHERE = 0xffffffff;

export const isZip = (bytes: Buffer): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

const broken = () => new Refusal('bad-package', phrase('import.broken-zip'));

function extrasOf(bytes: Buffer): Map<number, Buffer> {
  const extras = new Map<number, Buffer>();
  for (let at = 0; at + 4 <= bytes.length; at += 4 + bytes.readUInt16LE(at + 2))
    extras.set(bytes.readUInt16LE(at), bytes.subarray(at + 4, at + 4 + bytes.readUInt16LE(at + 2)));
  return extras;
}

function clockOf(day: number, time: number): string {
  const two = (...parts: number[]) => parts.map((part) => `${part}`.padStart(2, '0'));
  const date = two(1980 + (day >> 9), (day >> 5) & 15, day & 31).join('-');
  return `${date} ${two(time >> 11, (time >> 5) & 63, (time & 31) * 2).join(':')}`;
}

function entryAt(zip: Buffer, at: number): { entry: ZipEntry; next: number } {
  const [short, long] = [(n: number) => zip.readUInt16LE(at + n), (n: number) => zip.readUInt32LE(at + n)];
  if (long(0) !== ENTRY) throw broken();
  const name = zip.subarray(at + 46, at + 46 + short(28));
  const extrasAt = at + 46 + name.length;
  const extras = extrasOf(zip.subarray(extrasAt, extrasAt + short(30)));
  let wide = 0;
  const [size = 0, packed = 0, offset = 0] = [long(24), long(20), long(42)].map((value) =>
    value === ELSEWHERE ? Number(extras.get(ZIP64)?.readBigUInt64LE(8 * wide++) ?? value) : value,
  );
  const stamp = extras.get(TIMESTAMP);

  function read(): Buffer {
    if (short(8) & 1) throw new Refusal('bad-package', phrase('import.locked-zip'));
    try {
      const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
      const body = zip.subarray(start, start + packed);
      const bytes = short(10) === 0 ? body : inflateRawSync(body, { maxOutputLength: size || 1 });
      if (bytes.length === size && crc32(bytes) === long(16)) return bytes;
    } catch {}
    throw broken();
  }
  const entry = {
    path: name.toString(isUtf8(name) ? 'utf8' : 'latin1').replaceAll('\\', '/'),
    size,
    clock: clockOf(short(14), short(12)),
    time: stamp && stamp.length >= 5 && stamp.readUInt8(0) & 1 ? stamp.readUInt32LE(1) * 1000 : undefined,
    read,
  };
  return { entry, next: extrasAt + short(30) + short(32) };
}

/** The files of a zip, with nothing inflated yet. */
export function listZip(zip: Buffer, most: number): ZipEntry[] {
  try {
    const end = zip.lastIndexOf(END);
    let [count, at] = [zip.readUInt16LE(end < 0 ? -1 : end + 10), zip.readUInt32LE(end + 16)];
    if (end >= 20 && zip.readUInt32LE(end - 20) === LOCATOR) {
      const wide = Number(zip.readBigUInt64LE(end - 12));
      [count, at] = [Number(zip.readBigUInt64LE(wide + 32)), Number(zip.readBigUInt64LE(wide + 48))];
    }
    if (count > most) throw new Refusal('too-big', phrase('import.many-files', { most }));
    return Array.from({ length: count }, () => {
      const { entry, next } = entryAt(zip, at);
      at = next;
      return entry;
    }).filter(({ path }) => !path.endsWith('/'));
  } catch (error) {
    throw error instanceof RangeError ? broken() : error;
  }
}
