import { readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, posix, relative, resolve, sep } from 'node:path';
import { compare } from '../lists.ts';
import { phrase } from '../phrase.ts';

export const MEGABYTE = 1024 * 1024;
export const MAX_SUBMISSION_BYTES = 200 * MEGABYTE;
export const MAX_SUBMISSION_FILES = 20_000;
export const TOO_BIG = phrase('upload.too-big');

/** A folder on disk or inside an archive. Nothing is ever unpacked onto the disk. */
export type Folder = { type: 'folder'; entries(): Map<string, Node> };
export type File = { type: 'file'; size(): number; read(): Buffer };
/** A link is never followed. Its target is relative to the folder that it stands in. */
export type Node = Folder | File | { type: 'link'; target: string };

export function diskFolder(path: string): Folder {
  let entries: Map<string, Node> | undefined;
  const list = () =>
    readdirSync(path, { withFileTypes: true })
      .sort((a, b) => compare(a.name, b.name))
      .flatMap((entry): [string, Node][] => {
        const full = path + sep + entry.name;
        if (entry.isDirectory()) return [[entry.name, diskFolder(full)]];
        if (entry.isSymbolicLink()) {
          const from = realpathSync(dirname(full));
          const target = relative(from, resolve(from, readlinkSync(full))).replaceAll(sep, '/');
          return [[entry.name, { type: 'link', target }]];
        }
        const file: File = { type: 'file', size: () => statSync(full).size, read: () => readFileSync(full) };
        return entry.isFile() ? [[entry.name, file]] : [];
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
