import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type ArtFile, checkLength } from '@manyhands/art-import';
import { InputError } from '@manyhands/languages';
import { phrase } from '../language.ts';

const MOST_FILES = 5000;
const MOST_BYTES = 1_000_000_000;

/** Turns what the system says of a path into words. */
export function onDisk<Result>(path: string, use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new InputError(
      code === 'ENOENT' ? phrase('art.no-path', { path }) : phrase('art.unusable', { path, code: `${code}` }),
    );
  }
}

export const isFolder = (path: string): boolean => onDisk(path, () => statSync(path).isDirectory());

export const loadFile = (path: string, name: string): ArtFile =>
  onDisk(path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(phrase('art.not-a-file', { path }));
    if (stats.size > 0) checkLength(name, stats.size);
    return { name, bytes: readFileSync(path) };
  });

/** Every file under a folder, but for hidden ones and packages, such as a pack that was written there before. */
export function loadFolder(root: string): ArtFile[] {
  const files: ArtFile[] = [];
  let bytes = 0;
  function walk(prefix: string) {
    const entries = onDisk(root, () => readdirSync(join(root, prefix), { withFileTypes: true }));
    if (prefix && entries.some(({ name }) => name === 'package.json')) return;
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = prefix + entry.name;
      if (/^(\.|(node_modules|thumbs\.db|desktop\.ini)$)/i.test(entry.name)) continue;
      if (entry.isDirectory()) walk(`${name}/`);
      else if (!isFolder(join(root, name))) {
        const file = loadFile(join(root, name), name);
        bytes += file.bytes.length;
        if (files.push(file) > MOST_FILES || bytes > MOST_BYTES)
          throw new InputError(phrase('art.too-much', { folder: root, most: `${MOST_FILES}` }));
      }
    }
  }
  walk('');
  if (files.length === 0) throw new InputError(phrase('art.no-files', { folder: root }));
  return files;
}
