import { readdir, readFile, realpath } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { TutorialError } from '../format/error.ts';
import type { ReadFile } from '../format/model.ts';
import { phrase } from '../phrase.ts';

/** Reads a package on disk as a server would give it out: by exact names, and nothing from outside it. */
export function readFolder(root: string): ReadFile {
  return async (path) => {
    for (let part = path; part !== '.'; part = dirname(part)) {
      const names = await readdir(join(root, dirname(part))).catch(() => []);
      const name = basename(part);
      const other = names.find((each) => each.toLowerCase() === name.toLowerCase());
      if (other && !(names as string[]).includes(name)) {
        throw new TutorialError(path, undefined, phrase('fault.letter-case', { other, name }));
      }
    }
    try {
      const [file, folder] = await Promise.all([realpath(join(root, path)), realpath(root)]);
      return file.startsWith(folder + sep) ? await readFile(file, 'utf8') : undefined;
    } catch {
      return undefined;
    }
  };
}
