import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';

/** The last file of a backup. One that lacks it was cut short. */
export const LABEL = 'manyhands-backup.json';

/** What belongs to this computer, or is made again: it is in no backup, and restoring leaves it alone. */
const LOCAL =
  /^(\.git|codes(-\d+)?\.html|manyhands-backup\.json|class-backup-[^/]+\.tgz|server\/(cache|incoming|earlier|before-restore|(running|desk|plain)\.json|arrivals\.log|\.gitignore))(\/|$)/i;

export const WORK = /^(submissions|withdrawn)\//i;

export const isLocal = (path: string): boolean => LOCAL.test(path);

/** The paths of a class's files and folders, each folder before what it holds. A folder's ends in `/`. */
export function contentsOf(folder: string): string[] {
  const paths: string[] = [];
  function visit(prefix: string, home: string): void {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      const found =
        isLocal(path) || entry.name === 'node_modules'
          ? undefined
          : statSync(join(folder, path), { throwIfNoEntry: false });
      if (!found) continue;
      const real = prefix && !entry.isSymbolicLink() ? home : realpathSync(join(folder, path));
      // The teacher's own links are followed. One in a student's folder must not fetch a file from elsewhere.
      if (prefix && entry.isSymbolicLink() && !(found.isFile() && real.startsWith(home + sep))) continue;
      if (found.isFile()) paths.push(path);
      if (found.isDirectory()) {
        paths.push(`${path}/`);
        visit(`${path}/`, real);
      }
    }
  }
  visit('', '');
  return paths;
}

/** The server never changes a tarball or a saved work in place, so a second name for it is as good as a copy. */
export function copyFiles(from: string, to: string, paths: string[]): void {
  for (const path of paths) {
    mkdirSync(path.endsWith('/') ? join(to, path) : dirname(join(to, path)), {
      recursive: true,
      mode: 0o700,
    });
    if (path.endsWith('/')) continue;
    const [source, target] = [realpathSync(join(from, path)), join(to, path)];
    rmSync(target, { force: true });
    try {
      if (/\.tgz$|^server\/work\//.test(path)) linkSync(source, target);
    } catch {
      // This disk has no links.
    }
    if (existsSync(target)) continue;
    copyFileSync(source, target);
    // A later restore may have only this to tell which of two files is newer.
    const { atime, mtime } = statSync(source);
    if (path.startsWith('server/')) utimesSync(target, atime, mtime);
  }
}
