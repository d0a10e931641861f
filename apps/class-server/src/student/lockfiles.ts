import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';

const LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];
const INTEGRITY = /sha512-[\w+/]{86}==/g;

/**
 * A lockfile may hold the hash of a tarball as it was handed in, history and all, which the registry does not give
 * out. This puts in the hash of what it does give. It may also hold the server's address from before HTTPS, or its
 * `former` one, and gets the present one. Nothing else changes. It gives the files that it changed.
 */
export async function updateLockfiles(
  folder: string,
  server: { url: string; offeredHashes(): Promise<Record<string, string>> },
  former = server.url,
): Promise<string[]> {
  const files = LOCKFILES.map((name) => join(folder, name)).filter((file) => existsSync(file));
  if (files.length === 0) return [];
  const offered = await server.offeredHashes();
  const addresses = [server.url, former].flatMap((url) => [url, url.replace(/^https/, 'http')]);
  return files.filter((file) => {
    const before = readFileSync(file, 'latin1');
    const moved = addresses.reduce((text, old) => text.replaceAll(old, server.url), before);
    const after = moved.replace(INTEGRITY, (old) => offered[old]?.match(INTEGRITY)?.[0] ?? old);
    if (after !== before) writeWholeSync(file, Buffer.from(after, 'latin1'));
    return after !== before;
  });
}
