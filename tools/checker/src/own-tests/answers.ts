// What the tests in the sandbox may ask about the disk. They see the package at `/package`, and can only read it.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { ROOT_URL } from '../bundle/build.ts';
import { fileIn, isInside, type Package, readText, type Shelf } from '../bundle/packages.ts';

const FOLDER = new URL(ROOT_URL).pathname.slice(0, -1);
const OTHER = /^\/other\/((?:@[^/]+\/)?[^/]+)(.*)$/;
const PATHS = ['join', 'dirname', 'basename', 'extname', 'relative', 'normalize', 'isAbsolute'] as const;

export function diskAnswers(root: Package, shelf: Shelf) {
  /** Neither `..` nor a link leads out of a package. */
  function find(given: unknown): { owner: Package; path: string } | undefined {
    const whole = posix.resolve(FOLDER, `${given}`);
    const [, name, rest = whole.slice(FOLDER.length)] = OTHER.exec(whole) ?? [];
    const owner = name ? shelf.find(root, name) : `${whole}/`.startsWith(`${FOLDER}/`) ? root : undefined;
    const path = owner && resolve(owner.folder, `.${rest}`);
    return path && existsSync(path) && isInside(owner.folder, realpathSync(path))
      ? { owner, path }
      : undefined;
  }
  return {
    folder: () => FOLDER,
    exists: (path: unknown) => !!find(path),
    list(given: unknown) {
      const { path } = find(given) ?? {};
      return path && statSync(path).isDirectory() ? readdirSync(path).sort() : null;
    },
    text(given: unknown) {
      const found = find(given);
      const file = found && fileIn(found.owner, found.path);
      return file ? readText(file) : null;
    },
    path(name: unknown, parts: unknown) {
      const known = PATHS.find((one) => one === name);
      const given = parts as [string, string];
      return known ? posix[known](...given) : posix.resolve(FOLDER, ...given);
    },
  };
}
