import { readdirSync, readFileSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, posix, relative, resolve, sep } from 'node:path';
import type { Memo } from '../cache/memo.ts';
import { compare } from '../lists.ts';
import { phrase } from '../phrase.ts';

export const MEGABYTE = 1024 * 1024;
export const MAX_SUBMISSION_BYTES = 200 * MEGABYTE;
export const MAX_SUBMISSION_FILES = 20_000;
export const TOO_BIG = phrase('upload.too-big');

/** A folder on disk or inside an archive. Nothing is ever unpacked onto the disk. */
export type Folder = { type: 'folder'; entries(): Map<string, Node> };
export interface File {
  type: 'file';
  size(): number;
  read(): Buffer;
  /** Where what follows from its bytes is remembered. */
  memo?: Memo;
  /** Stands for its bytes without reading them. Nothing if they may change unnoticed. */
  stamp?(): string | undefined;
  /** What is known of it already. */
  facts?: { hash: string; isText: boolean };
}
/** A link is never followed. Its target is relative to the folder that it stands in. */
export type Node = Folder | File | { type: 'link'; target: string };

/** The clock of a memory stick counts in steps of two seconds, so a file that is newer may change again unnoticed. */
const SETTLED_MS = 3000;

const stampOf = ({ dev, ino, size, mtimeMs, ctimeMs }: Stats) => [dev, ino, size, mtimeMs, ctimeMs].join(' ');

function diskFile(path: string, memo?: Memo): File {
  if (!memo?.isOn) return { type: 'file', size: () => statSync(path).size, read: () => readFileSync(path) };
  let seen: { size: number; stamp: string; isSettled: boolean } | undefined;
  let isKnown = false;
  function look() {
    if (seen) return seen;
    const [now, stats] = [Date.now(), statSync(path)];
    const isSettled = [stats.mtimeMs, stats.ctimeMs].every((time) => time < now - SETTLED_MS);
    seen = { size: stats.size, stamp: stampOf(stats), isSettled };
    return seen;
  }
  return {
    type: 'file',
    memo,
    size: () => look().size,
    stamp() {
      isKnown = true;
      return look().isSettled ? `${path} ${look().stamp}` : undefined;
    },
    read() {
      const [{ stamp }, bytes] = [look(), readFileSync(path)];
      // What is made of new bytes must not be remembered under the name of the old ones.
      if (isKnown && stampOf(statSync(path)) !== stamp) memo.spoil();
      isKnown = true;
      return bytes;
    },
  };
}

export function diskFolder(path: string, memo?: Memo): Folder {
  let entries: Map<string, Node> | undefined;
  const list = () =>
    readdirSync(path, { withFileTypes: true })
      .sort((a, b) => compare(a.name, b.name))
      .flatMap((entry): [string, Node][] => {
        const full = path + sep + entry.name;
        if (entry.isDirectory()) return [[entry.name, diskFolder(full, memo)]];
        if (entry.isSymbolicLink()) {
          const from = realpathSync(dirname(full));
          const target = relative(from, resolve(from, readlinkSync(full))).replaceAll(sep, '/');
          return [[entry.name, { type: 'link', target }]];
        }
        return entry.isFile() ? [[entry.name, diskFile(full, memo)]] : [];
      });
  return { type: 'folder', entries: () => (entries ??= new Map(list())) };
}

export const leavesFolder = (path: string): boolean => /^(\.\.(\/|$)|\/|[a-z]:)/i.test(posix.normalize(path));

export function lookUp(root: Folder, path: string): Node | undefined {
  let node: Node | undefined = root;
  for (const name of path.split('/')) {
    if (name && name !== '.') node = node?.type === 'folder' ? node.entries().get(name) : undefined;
  }
  return node;
}

/** Stands for all that a file or a folder holds. Nothing if a part of it has no stamp. */
export function stampsOf(node: Node | undefined): unknown {
  if (node?.type === 'file') return node.stamp?.();
  if (node?.type !== 'folder') return node?.type ?? 'nothing';
  const inner = [...node.entries()].map(([name, child]) => [name, stampsOf(child)]);
  return inner.every(([, stamps]) => stamps !== undefined) ? inner : undefined;
}
