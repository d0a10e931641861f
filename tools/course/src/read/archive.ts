import { digestOf, keyOf, type Memo } from '../cache/memo.ts';
import { compare } from '../lists.ts';
import { factsOfFile } from './file-facts.ts';
import { type File, type Folder, MAX_SUBMISSION_BYTES, type Node } from './tree.ts';
import { unpack } from './unpack.ts';

export const isArchive = (name: string): boolean => /\.(tgz|tar\.gz|zip)$/i.test(name);

/** What is remembered of a file in an archive. A manifest is read on every run, so it is there whole. */
interface Listed {
  path: string;
  size: number;
  facts?: File['facts'];
  manifest?: Uint8Array;
}

/** Every run reads a package's small scripts, settings and prose, so they are remembered too, up to these sizes. */
const [SMALL_FILE, SMALL_IN_ALL] = [100_000, 300_000];
const SELDOM_READ = /\.(svg|s?css|map)$|lock\.\w+$/i;

const asBuffer = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length);
const byPath = (files: Map<string, Buffer>) => [...files].sort(([a], [b]) => compare(a, b));

function list(files: Map<string, Buffer>): Listed[] {
  return byPath(files).map(([path, bytes]) => ({
    path,
    size: bytes.length,
    facts: isArchive(path) || /(^|\/)\.git\//.test(path) ? undefined : factsOfFile(path, bytes),
    manifest:
      /(^|\/)package\.json$/.test(path) && bytes.length < SMALL_FILE ? new Uint8Array(bytes) : undefined,
  }));
}

function smallAmong(listing: Listed[]): Set<string> {
  let room = SMALL_IN_ALL;
  const small = listing
    .filter(({ path, size, facts }) => facts?.isText && size < SMALL_FILE && !SELDOM_READ.test(path))
    .sort((a, b) => a.size - b.size)
    .filter(({ size }) => {
      room -= size;
      return room >= 0;
    });
  return new Set(small.map(({ path }) => path));
}

/** The small files of the archive that was read last. */
let lastSmall: { archive: File; files: Map<string, Uint8Array> } | undefined;

/** An archive is known by the hash of its bytes, and is unpacked only when a large file in it is read. */
function rememberedFiles(name: string, archive: File, memo: Memo): [string, File][] {
  const stamp = archive.stamp?.();
  const hash = memo.recall(stamp && keyOf('hash', stamp), () => digestOf(archive.read()));
  const key = keyOf('listing', /\.zip$/i.test(name), hash);
  const smallKey = `small ${key}`;
  const whole = (path: string) => unpack(name, archive).get(path) ?? Buffer.alloc(0);
  const copy = (paths: Set<string>) => new Map([...paths].map((path) => [path, new Uint8Array(whole(path))]));
  const listing = memo.recall(key, () => {
    const made = list(unpack(name, archive));
    memo.keep(smallKey, copy(smallAmong(made)));
    return made;
  });
  let small: Set<string> | undefined;
  function read(path: string): Buffer {
    small ??= smallAmong(listing);
    const paths = small;
    if (!paths.has(path)) return whole(path);
    if (lastSmall?.archive !== archive)
      lastSmall = { archive, files: memo.recall(smallKey, () => copy(paths)) };
    return asBuffer(lastSmall.files.get(path) as Uint8Array);
  }
  return listing.map(({ path, size, facts, manifest }) => [
    path,
    {
      type: 'file',
      memo,
      facts,
      size: () => size,
      stamp: () => `${key} ${path}`,
      read: () => (manifest ? asBuffer(manifest) : read(path)),
    },
  ]);
}

const packedFile = (name: string, archive: File, path: string, size: number): File => ({
  type: 'file',
  size: () => size,
  read: () => unpack(name, archive).get(path) ?? Buffer.alloc(0),
});

function filesIn(name: string, archive: File): [string, File][] {
  if (archive.memo && archive.size() <= MAX_SUBMISSION_BYTES)
    return rememberedFiles(name, archive, archive.memo);
  return byPath(unpack(name, archive)).map(([path, { length }]) => [
    path,
    packedFile(name, archive, path, length),
  ]);
}

function memoryFolder(): Folder {
  const entries = new Map<string, Node>();
  return { type: 'folder', entries: () => entries };
}

/** The contents of a tarball or a zip, without the one folder that wraps them. */
export function openArchive(name: string, archive: File): Folder {
  const root = memoryFolder();
  for (const [path, file] of filesIn(name, archive)) {
    const steps = path.split('/');
    const last = steps.pop() ?? '';
    let folder = root;
    for (const step of steps) {
      const existing = folder.entries().get(step);
      const next = existing?.type === 'folder' ? existing : memoryFolder();
      folder.entries().set(step, next);
      folder = next;
    }
    folder.entries().set(last, file);
  }
  const [only, another] = root.entries().values();
  return only?.type === 'folder' && !another ? only : root;
}
