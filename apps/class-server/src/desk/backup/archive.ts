// A backup is a .tgz of the class folder, so any computer can open it without the kit.
import { createReadStream, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { movedPlace } from '@manyhands/course/edit';
import { WriteError } from '@manyhands/files';
import { Header } from 'tar/header';
import { Parser } from 'tar/parse';
import { Pax } from 'tar/pax';
import type { ReadEntry } from 'tar/read-entry';
import { readRecord, recordText } from '../../storage.ts';
import { slip } from '../phrase.ts';
import { pathOfPlace } from '../proposals.ts';
import { contentsOf, isLocal, LABEL, WORK } from './contents.ts';

const TOP = 'class/';

function* entryOf(path: string, bytes: Buffer, mtime: Date) {
  const isFolder = path.endsWith('/');
  const fields = { path: TOP + path, size: bytes.length, mtime };
  const header = new Header({
    ...fields,
    mode: isFolder ? 0o700 : 0o600,
    type: isFolder ? 'Directory' : 'File',
  });
  if (header.encode()) yield new Pax(fields).encode();
  yield* [header.block as Buffer, bytes, Buffer.alloc(-bytes.length & 511)].filter(
    ({ length }) => length > 0,
  );
}

/** A hand-in may have been taken down or put back since the list was made, and a backup must not lack it. */
async function readListed(folder: string, path: string) {
  const read = (file: string) =>
    Promise.all([path.endsWith('/') ? Buffer.alloc(0) : readFile(file), stat(file)]);
  try {
    return await read(join(folder, path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    // Anything else was a draft of the server's.
    if (!WORK.test(path)) return undefined;
    return read(pathOfPlace(folder, movedPlace(path.replace(WORK, (top) => top.toLowerCase()))));
  }
}

/** The class goes on meanwhile. Each file is read in one piece, so each is whole. */
async function* blocksOf(folder: string, paths: string[]) {
  let files = 0;
  for (const path of paths) {
    const read = await readListed(folder, path);
    if (!read) continue;
    if (!path.endsWith('/')) files++;
    yield* entryOf(path, read[0], read[1].mtime);
  }
  yield* entryOf(LABEL, Buffer.from(recordText({ time: Date.now(), files })), new Date());
  yield Buffer.alloc(1024);
}

export const backUp = (folder: string): Readable =>
  // Most of it is packed already. A fault ends the download, which the browser then shows as failed.
  pipeline(Readable.from(blocksOf(folder, contentsOf(folder))), createGzip({ level: 1 }), () => {});

/** Where an entry belongs in the class folder. Nothing for one that is no plain part of a class. */
function pathOf({ path, type }: ReadEntry): string | undefined {
  const inner = path.slice(TOP.length).replace(/\/$/, '');
  const isOdd = inner.split(sep === '/' ? '/' : /[\\/:]/).some((step) => /^\.{0,2}$/.test(step));
  const isPlain = path.startsWith(TOP) && !isOdd && /^(File|Directory)$/.test(type);
  return isPlain && (inner === LABEL || !isLocal(inner)) ? inner : undefined;
}

/** Unpacks a backup into a new folder, and gives when it was made. Nothing is still being written when it throws. */
export async function unpackClass(file: string, into: string): Promise<number> {
  mkdirSync(into, { recursive: true, mode: 0o700 });
  let files = 0;
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  parser.on('error', (error) => {
    throw error;
  });
  parser.on('entry', (entry: ReadEntry) => {
    const path = pathOf(entry);
    if (path === undefined) return void entry.resume();
    const [target, isFile] = [join(into, path), entry.type === 'File'];
    mkdirSync(isFile ? dirname(target) : target, { recursive: true, mode: 0o700 });
    if (!isFile) return void entry.resume();
    const chunks: Buffer[] = [];
    entry.on('end', () => {
      writeFileSync(target, Buffer.concat(chunks), { mode: 0o600 });
      if (path.startsWith('server/') && entry.mtime) utimesSync(target, entry.mtime, entry.mtime);
      if (path !== LABEL) files++;
    });
    entry.on('data', (chunk) => chunks.push(chunk));
  });
  try {
    for await (const chunk of pipeline(createReadStream(file), createGunzip(), () => {})) parser.write(chunk);
  } catch (cause) {
    const { code = 'UNKNOWN', syscall, path = into } = cause as NodeJS.ErrnoException;
    throw syscall ? new WriteError(path, code, { cause }) : slip('backup.not-whole');
  }
  const isWhole = ({ time }: { time?: number }) => Number.isFinite(time);
  const label = readRecord<{ time: number; files: number }>(join(into, LABEL), isWhole);
  if (label?.files !== files) throw slip('backup.not-whole');
  return label.time;
}
