import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { messageOf } from '@manyhands/languages';
import { Refusal } from '../errors.ts';
import { load } from '../load.ts';
import { phrase } from '../phrase.ts';
import {
  type File,
  leavesFolder,
  MAX_SUBMISSION_BYTES,
  MAX_SUBMISSION_FILES,
  MEGABYTE,
  TOO_BIG,
} from './tree.ts';

interface Unpacked {
  files: Map<string, Buffer>;
  bytes: number;
}

const isLeftOut = (path: string) => /(^|\/)(node_modules\/|__MACOSX\/|\._[^/]*$|\.DS_Store$)/.test(path);

function refuseIfTooBig({ bytes }: Unpacked, count: number): void {
  if (bytes > MAX_SUBMISSION_BYTES || count > MAX_SUBMISSION_FILES) throw new Refusal(TOO_BIG);
}

function unpackTarball(packed: Buffer): Unpacked {
  const again = phrase('archive.pack-again');
  const damaged = (error: unknown) =>
    new Refusal(phrase('archive.broken-tgz', { reason: messageOf(error), again }));
  let tar: Buffer;
  try {
    tar = gunzipSync(packed, { maxOutputLength: MAX_SUBMISSION_BYTES });
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(TOO_BIG) : damaged(error);
  }
  const parts = new Map<string, Buffer[]>();
  const unpacked: Unpacked = { files: new Map(), bytes: 0 };
  const { Parser }: typeof import('tar/parse') = load('tar/parse');
  const parser = new Parser({ strict: true, brotli: false });
  parser.on('error', (error) => {
    throw damaged(error);
  });
  parser.on('entry', (entry) => {
    const path = entry.path.replaceAll('\\', '/');
    const link = isLeftOut(path) ? undefined : entry.linkpath?.replaceAll('\\', '/');
    // A link's target is judged from inside the folder that wraps the package.
    const from = entry.type === 'Link' ? '' : posix.dirname(path).replace(/^[^/]+\/?/, '');
    if (leavesFolder(path) || (link && leavesFolder(link.startsWith('/') ? link : posix.join(from, link))))
      throw new Refusal(phrase('archive.tgz-outside', { path, again }));
    unpacked.bytes += entry.size;
    refuseIfTooBig(unpacked, parts.size);
    const chunks: Buffer[] = [];
    entry.on('data', (chunk: Buffer) => chunks.push(chunk));
    if (!isLeftOut(path) && /File$/.test(entry.type)) parts.set(posix.normalize(path), chunks);
  });
  parser.end(tar);
  // The parser lives until the event loop next turns, and its listeners would keep every tarball of the class.
  parser.removeAllListeners();
  for (const [path, chunks] of parts)
    unpacked.files.set(path, chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks));
  return unpacked;
}

/** A Mac writes names in UTF-8 without saying so, and Windows may write them with backslashes. */
function pathInZip(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  const meant = bytes.toString('latin1') === name && isUtf8(bytes) ? bytes.toString() : name;
  return posix.normalize(meant.replaceAll('\\', '/'));
}

function unpackZip(packed: Buffer): Unpacked {
  const { unzipSync }: typeof import('fflate') = load('fflate');
  const unpacked: Unpacked = { files: new Map(), bytes: 0 };
  let count = 0;
  try {
    const found = unzipSync(packed, {
      // A file is never inflated past the size that it declares.
      filter({ name, size, originalSize }) {
        const path = pathInZip(name);
        if (leavesFolder(path)) throw new Refusal(phrase('archive.zip-outside', { path }));
        if (path.endsWith('/') || isLeftOut(path)) return false;
        unpacked.bytes += Math.max(size, originalSize);
        refuseIfTooBig(unpacked, ++count);
        return true;
      },
    });
    for (const [name, { buffer, byteOffset, length }] of Object.entries(found))
      unpacked.files.set(pathInZip(name), Buffer.from(buffer, byteOffset, length));
    return unpacked;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(phrase('archive.broken-zip', { reason: messageOf(error) }));
  }
}

/** A class has thousands of archives, so only the last few stay unpacked. The others are unpacked again when read. */
const recent = new Map<File, Unpacked>();
const RECENT_BYTES = 16 * MEGABYTE;
let recentBytes = 0;

export function unpack(name: string, file: File): Map<string, Buffer> {
  let unpacked = recent.get(file);
  if (!unpacked) {
    if (file.size() > MAX_SUBMISSION_BYTES) throw new Refusal(TOO_BIG);
    unpacked = (/\.zip$/i.test(name) ? unpackZip : unpackTarball)(file.read());
    recentBytes += unpacked.bytes;
  }
  recent.delete(file);
  recent.set(file, unpacked);
  for (const [oldest, { bytes }] of recent) {
    // Two always stay, since one may lie inside the other.
    if (recentBytes <= RECENT_BYTES || recent.size <= 2) break;
    recent.delete(oldest);
    recentBytes -= bytes;
  }
  return unpacked.files;
}
