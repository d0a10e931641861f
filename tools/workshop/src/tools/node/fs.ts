// As much of `node:fs` as the kit's tools use, on the disk in memory.
import { Buffer } from 'buffer';
import { dirname, join, resolve } from 'pathe';
import { below, type Entry, entryAt, put, remove } from '../disk.ts';
import { fileURLToPath } from './url.ts';

type Path = string | URL;
type Encoding = BufferEncoding | { encoding?: BufferEncoding | null } | null;

const whole = (path: Path) => resolve('/', typeof path === 'string' ? path : fileURLToPath(path));

function fail(code: string, syscall: string, path: Path): never {
  throw Object.assign(new Error(`${code}: ${syscall} '${path}'`), { code, syscall, path });
}

const found = (path: Path, syscall: string) => entryAt(whole(path)) ?? fail('ENOENT', syscall, path);

const typeOf = ({ names }: Entry) => ({
  isFile: () => !names,
  isDirectory: () => !!names,
  isSymbolicLink: () => false,
});

const statsOf = (entry: Entry) => ({
  ...typeOf(entry),
  ...{ dev: 0, ino: entry.id, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0 },
  ...{ atimeMs: entry.time, mtimeMs: entry.time, ctimeMs: entry.time },
  mode: entry.names ? 0o40755 : 0o100644,
  size: entry.bytes?.length ?? 0,
});

export const existsSync = (path: Path): boolean => !!entryAt(whole(path));

export const statSync = (path: Path, { throwIfNoEntry = true } = {}) =>
  throwIfNoEntry || existsSync(path) ? statsOf(found(path, 'stat')) : undefined;
export const lstatSync = statSync;

export const realpathSync = (path: Path): string => found(path, 'realpath') && whole(path);
export const readlinkSync = (path: Path) => fail('EINVAL', 'readlink', path);

export function readFileSync(path: Path, options?: Encoding): Buffer | string {
  const bytes = found(path, 'open').bytes ?? fail('EISDIR', 'read', path);
  const buffer = Buffer.from(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.length);
  const encoding = typeof options === 'string' ? options : options?.encoding;
  return encoding ? buffer.toString(encoding) : buffer;
}

export function readdirSync(path: Path, { recursive = false, withFileTypes = false } = {}) {
  const folder = whole(path);
  const names = found(path, 'scandir').names ?? fail('ENOTDIR', 'scandir', path);
  const paths = recursive ? [...below(folder)].map(([one]) => one) : [...names].sort();
  if (!withFileTypes) return paths;
  return paths.map((one) => ({
    ...typeOf(found(join(folder, one), 'scandir')),
    name: one.slice(one.lastIndexOf('/') + 1),
    parentPath: dirname(join(folder, one)),
  }));
}

export function writeFileSync(path: Path, content: string | Uint8Array): void {
  const file = whole(path);
  if (!found(dirname(file), 'open').names) fail('ENOTDIR', 'open', path);
  if (entryAt(file)?.names) fail('EISDIR', 'open', path);
  put(file, typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content));
}

export function mkdirSync(path: Path, { recursive = false } = {}): void {
  const folder = whole(path);
  if (entryAt(folder)?.bytes || (!recursive && entryAt(folder))) fail('EEXIST', 'mkdir', path);
  if (!recursive) found(dirname(folder), 'mkdir');
  else if (!entryAt(folder)) mkdirSync(dirname(folder), { recursive });
  put(folder);
}

export function rmSync(path: Path, { force = false } = {}): void {
  if (!force) found(path, 'rm');
  remove(whole(path));
}

export function renameSync(from: Path, to: Path): void {
  const moved = [['', found(from, 'rename')] as const, ...below(whole(from))];
  remove(whole(from));
  for (const [path, { bytes }] of moved) put(resolve(whole(to), path), bytes);
}

/** npm's list of a package's files is made with callbacks. */
const withCallback =
  <Given extends unknown[]>(act: (...given: Given) => unknown) =>
  (...given: unknown[]) => {
    const done = given.pop() as (error: unknown, value?: unknown) => void;
    Promise.resolve()
      .then(() => act(...(given as Given)))
      .then((value) => done(null, value), done);
  };

export const [readdir, readFile] = [withCallback(readdirSync), withCallback(readFileSync)];
export const [stat, lstat] = [withCallback(statSync), withCallback(statSync)];

const opened = new Map<number, { entry: Entry; at: number }>();
let lastHandle = 2;

/** A handle can only be read from. */
export function openSync(path: Path, flags: string | number = 'r'): number {
  if (flags === 'wx' && existsSync(path)) fail('EEXIST', 'open', path);
  if (flags === 'wx') writeFileSync(path, '');
  opened.set(++lastHandle, { entry: found(path, 'open'), at: 0 });
  return lastHandle;
}

const handleOf = (handle: number) => opened.get(handle) ?? fail('EBADF', 'read', `${handle}`);

export const fstatSync = (handle: number) => statsOf(handleOf(handle).entry);
export const closeSync = (handle: number): void => void opened.delete(handle);

export function readSync(
  handle: number,
  into: Uint8Array,
  offset = 0,
  length = into.length - offset,
  position: number | null = null,
): number {
  const file = handleOf(handle);
  const start = position ?? file.at;
  const part = (file.entry.bytes ?? fail('EISDIR', 'read', `${handle}`)).subarray(start, start + length);
  into.set(part, offset);
  if (position === null) file.at += part.length;
  return part.length;
}

/** This disk has no owners, no modes and nothing to flush. */
const nothing = () => {};

export { nothing as chmodSync, nothing as chownSync, nothing as fsyncSync };

/** `@manyhands/files` imports these for its logs, which no job keeps. */
const unsupported = (path: Path) => fail('ENOSYS', 'write', path);

export { unsupported as fdatasync, unsupported as fdatasyncSync, unsupported as truncateSync };
