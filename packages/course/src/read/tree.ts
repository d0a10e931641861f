import { readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, posix, relative, resolve, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { messageOf, Refusal } from '../errors.ts';
import { compare } from '../lists.ts';
import { load } from '../load.ts';

export const MEGABYTE = 1024 * 1024;
export const MAX_SUBMISSION_BYTES = 200 * MEGABYTE;
export const MAX_SUBMISSION_FILES = 20_000;
export const TOO_BIG = 'It holds more than 200 MB or 20,000 files. Leave out what is not the work itself.';

/** A folder on disk or inside a tarball. Nothing is ever unpacked onto the disk. */
export type Folder = { type: 'folder'; entries(): Map<string, Node> };
export type File = { type: 'file'; size(): number; read(): Buffer };
/** A link is never followed. Its target is relative to the folder that it stands in. */
export type Node = Folder | File | { type: 'link'; target: string };

export const isTarball = (name: string): boolean => /\.(tgz|tar\.gz)$/i.test(name);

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

function unzip(file: File): Buffer {
  if (file.size() > MAX_SUBMISSION_BYTES) throw new Refusal(TOO_BIG);
  try {
    return gunzipSync(file.read(), { maxOutputLength: MAX_SUBMISSION_BYTES });
  } catch (error) {
    throw new Refusal(error instanceof RangeError ? TOO_BIG : damaged(error));
  }
}

const damaged = (error: unknown) =>
  `It is not a whole .tgz file (${messageOf(error)}). Make it again with "npm pack".`;

function memoryFolder(): Folder {
  const entries = new Map<string, Node>();
  return { type: 'folder', entries: () => entries };
}

/** The contents of a tarball, without the one folder that wraps them. */
export function openTarball(file: File): Folder {
  const found: [string, Node][] = [];
  let bytes = 0;
  const { Parser }: typeof import('tar/parse') = load('tar/parse');
  const parser = new Parser({ strict: true, brotli: false });
  parser.on('error', (error) => {
    throw new Refusal(damaged(error));
  });
  parser.on('entry', (entry) => {
    const path = entry.path.replaceAll('\\', '/');
    const link = entry.linkpath?.replaceAll('\\', '/');
    const installed = path.split('/').includes('node_modules');
    // A link's target is judged from inside the folder that wraps the package.
    const from = entry.type === 'Link' ? '' : posix.dirname(path).replace(/^[^/]+\/?/, '');
    if (
      leavesFolder(path) ||
      (link && !installed && leavesFolder(link.startsWith('/') ? link : posix.join(from, link)))
    ) {
      throw new Refusal(`Its entry "${path}" points outside its folder. Make it again with "npm pack".`);
    }
    bytes += entry.size;
    if (bytes > MAX_SUBMISSION_BYTES || found.length > MAX_SUBMISSION_FILES) throw new Refusal(TOO_BIG);
    const chunks: Buffer[] = [];
    entry.on('data', (chunk: Buffer) => chunks.push(chunk));
    if (installed || !/File$/.test(entry.type)) return;
    found.push([
      posix.normalize(path),
      { type: 'file', size: () => entry.size, read: () => Buffer.concat(chunks) },
    ]);
  });
  parser.end(unzip(file));

  const root = memoryFolder();
  for (const [path, node] of found.sort(([a], [b]) => compare(a, b))) {
    const names = path.split('/');
    const name = names.pop() ?? '';
    if (name.startsWith('._')) continue;
    let folder = root;
    for (const step of names) {
      const existing = folder.entries().get(step);
      const next = existing?.type === 'folder' ? existing : memoryFolder();
      folder.entries().set(step, next);
      folder = next;
    }
    folder.entries().set(name, node);
  }
  const [only, another] = root.entries().values();
  return only?.type === 'folder' && !another ? only : root;
}
