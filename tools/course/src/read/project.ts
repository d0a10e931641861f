// The teacher's own project: the folders `checks`, `starter/KIND` and `solutions/KIND`. Nothing here runs them.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@manyhands/languages';
import { parseManifest } from '@manyhands/package-format';
import type { Course } from '../model.ts';
import { phrase } from '../phrase.ts';
import { findEntry } from './setup.ts';

const MOST_FILES = 500;
const MOST_MEGABYTES = 5;
const TEXT = /\.([cm]?[jt]s|json|txt|csv|md|svg|html)$/i;
/** What tools leave in a folder. Other names that start with a dot may hold the teacher's secrets. */
const LEFT_OUT =
  /^(\.(?!gitignore$)|node_modules$|package-lock\.json$|pnpm-lock\.yaml$|yarn\.lock$|Thumbs\.db$|~\$)/;

export const kindsOf = ({ levels }: Pick<Course, 'levels'>): string[] => levels.flatMap(({ kinds }) => kinds);

function folderAt(folder: string | undefined, name: string): string | undefined {
  const found = folder && findEntry(folder, name);
  return found && statSync(found, { throwIfNoEntry: false })?.isDirectory() ? found : undefined;
}

/** By path. A link is not followed, since it could lead to a solution. It stops just past the limit. */
function listFiles(folder: string): Map<string, string> {
  const files = new Map<string, string>();
  const prefixes = [''];
  for (const prefix of prefixes) {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      if (LEFT_OUT.test(entry.name) || files.size > MOST_FILES) continue;
      if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
      else if (entry.isFile()) files.set(prefix + entry.name, join(folder, prefix, entry.name));
    }
  }
  return files;
}

function readAll(folder: string, isWanted = (_path: string) => true): Map<string, Buffer> {
  const all = listFiles(folder);
  const wanted = [...all].filter(([path]) => isWanted(path));
  const bytes = wanted.reduce((sum, [, file]) => sum + statSync(file).size, 0);
  if (all.size > MOST_FILES || bytes > MOST_MEGABYTES * 2 ** 20) {
    const limits = { files: MOST_FILES, size: MOST_MEGABYTES };
    throw new InputError(phrase('project.too-large', limits), { file: folder });
  }
  return new Map(wanted.map(([path, file]) => [path, readFileSync(file)]));
}

/** The text files in `checks`, by their paths from the class folder. Windows editors may save UTF-16. */
export function readCheckFiles(folder: string): Record<string, string> {
  const checks = folderAt(folder, 'checks');
  const files = [...(checks ? readAll(checks, (path) => TEXT.test(path)) : [])].map(([path, bytes]) => [
    `checks/${path}`,
    new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes),
  ]);
  return Object.fromEntries(files);
}

/** The files that `manyhands new` hands out for a kind. Nothing if the teacher has none. */
export function readStarter(folder: string, kind: string): Map<string, Buffer> | undefined {
  const starter = folderAt(folderAt(folder, 'starter'), kind);
  if (!starter) return undefined;
  const files = readAll(starter);
  const manifest = files.get('package.json');
  if (manifest) parseManifest(manifest, join(starter, 'package.json'));
  return files.size > 0 ? files : undefined;
}

export const solutionFolder = (folder: string, kind: string): string | undefined =>
  folderAt(folderAt(folder, 'solutions'), kind);

/** Changes whenever a check or one of these kinds' starters does. */
export function stampOfProject(folder: string, kinds: string[]): string {
  try {
    const starters = folderAt(folder, 'starter');
    return [folderAt(folder, 'checks'), ...kinds.map((kind) => folderAt(starters, kind))]
      .flatMap((place) => (place ? [...listFiles(place).values()] : []))
      .map((file) => {
        const { size, mtimeMs } = statSync(file);
        return `${file} ${size} ${mtimeMs}`;
      })
      .join('\n');
  } catch (error) {
    // Reading them for their meaning names the fault.
    return `${error}`;
  }
}
