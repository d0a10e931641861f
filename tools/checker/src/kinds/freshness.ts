import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathIn } from '../bundle/packages.ts';
import { type Found, SCRIPT } from '../bundle/resolve.ts';
import { type Finding, finding } from '../finding.ts';

/** Copying or unpacking a package gives its files times that differ a little. */
const SLACK_MS = 2000;
const MOST_FILES = 5000;

/** Tells of a source that was saved after the build, since the verdict is then about older code. */
export function staleBuild({ owner, file: built }: Found): Finding | undefined {
  if (!pathIn(owner, built).startsWith('dist/')) return;
  const builtAt = statSync(built).mtimeMs + SLACK_MS;
  const folders = [owner.folder];
  let seen = 0;
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (folder === owner.folder && entry.name !== 'src') continue;
      if (++seen > MOST_FILES) return;
      if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile() && SCRIPT.test(path) && statSync(path).mtimeMs > builtAt)
        return finding('build-stale', { name: pathIn(owner, path) });
    }
  }
}
