import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeWhole } from '@manyhands/files';
import { tarOf } from '@manyhands/package-format/tar';
import { gzip } from 'fflate';
import { LIMITS } from '../limits.ts';
import { dataFolder, openCache } from '../storage.ts';
import { createQueue } from '../tasks.ts';
import { type Hashes, hashesOf, type Release } from './release.ts';
import { sharedFiles } from './shared-files.ts';
import { type Files, unpack } from './tarball.ts';

/** The tarball that classmates install. */
export interface Offered extends Hashes {
  read(): Promise<Buffer>;
}

const keyOf = ({ integrity, isLoose }: Release) => `${integrity} ${!!isLoose}`;

/**
 * Lockfiles hold the result's hash, so it must be the same on any computer and any Node. Node's own zlib gives other
 * bytes from one build to the next; this version of fflate does not.
 */
async function packForGood(files: Files): Promise<Buffer> {
  const compress = promisify((tar: Uint8Array, done: (error: Error | null, bytes: Uint8Array) => void) =>
    gzip(tar, { level: 6, mtime: 0 }, done),
  );
  return Buffer.from(await compress(tarOf(files)));
}

/** What classmates get of each release. A tarball that holds nothing private is offered as it was sent. */
export function createOffers(folder: string) {
  const known = openCache<Hashes>(join(dataFolder(folder, 'cache'), 'offered.json'));
  const inTurn = createQueue();
  const fileOf = ({ shasum }: Hashes) => join(dataFolder(folder, 'cache', 'offered'), `${shasum}.tgz`);

  async function make(release: Release): Promise<Buffer> {
    const sent = await release.read();
    const files = await unpack(sent);
    const shared = sharedFiles(files, release);
    const bytes = shared === files ? sent : await packForGood(shared);
    const hashes = hashesOf(bytes);
    known.entries.set(keyOf(release), hashes);
    known.save();
    try {
      if (bytes !== sent) await writeWhole(fileOf(hashes), bytes, { flush: false });
    } catch {
      // On a full disk it is made again each time.
    }
    return bytes;
  }

  async function read(release: Release, hashes: Hashes): Promise<Buffer> {
    if (hashes.integrity === release.integrity) return release.read();
    try {
      const bytes = await readFile(fileOf(hashes));
      if (hashesOf(bytes).integrity === hashes.integrity) return bytes;
    } catch {}
    return inTurn(() => make(release));
  }

  /** Keeps the tarballs that were opened last, since a game asks for its files one by one. */
  const opened = new Map<string, { files: Promise<Files>; bytes: number }>();
  const opening = createQueue();

  return {
    async offered(release: Release): Promise<Offered> {
      if (!release.hasPrivate && !release.isLoose) return release;
      const find = () => known.entries.get(keyOf(release));
      const hashes = find() ?? (await inTurn(async () => find() ?? hashesOf(await make(release))));
      return { ...hashes, read: () => read(release, hashes) };
    },

    open(release: Release): Promise<Files> {
      const key = keyOf(release);
      const entry = opened.get(key) ?? {
        bytes: 0,
        files: opening(async () => sharedFiles(await unpack(await release.read()), release)),
      };
      opened.delete(key);
      opened.set(key, entry);
      entry.files.then(
        (files) => {
          // The files are views of the whole unpacked tarball, which stays in memory with them.
          entry.bytes ||= [...files.values()].reduce((sum, file) => sum + file.length + 512, release.size);
          let total = [...opened.values()].reduce((sum, { bytes }) => sum + bytes, 0);
          for (const [other, { bytes }] of opened) {
            if (total > LIMITS.unpacked && other !== key && opened.delete(other)) total -= bytes;
          }
        },
        () => opened.delete(key),
      );
      return entry.files;
    },
  };
}
