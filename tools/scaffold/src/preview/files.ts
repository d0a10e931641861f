import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MOST_FILES = 5000;

/**
 * A package's own files by their paths, each with a stamp that changes when it is saved. Looking again and
 * again works with every editor and on a school's network drive, where file events do not.
 */
export function stampFiles(folder: string): Map<string, string> {
  const stamps = new Map<string, string>();
  const folders = [''];
  for (const prefix of folders) {
    try {
      for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
        const path = prefix + entry.name;
        if (entry.name.startsWith('.') || entry.isSymbolicLink() || stamps.size >= MOST_FILES) continue;
        // An install changes the date of node_modules itself.
        if (entry.isDirectory() && entry.name !== 'node_modules') folders.push(`${path}/`);
        else {
          const { mtimeMs, size } = statSync(join(folder, path));
          stamps.set(path, `${mtimeMs} ${size}`);
        }
      }
    } catch {
      // It went while it was being read, and the next look will tell.
    }
  }
  return stamps;
}
