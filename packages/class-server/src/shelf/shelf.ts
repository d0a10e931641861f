import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { move, writeWhole } from '@manyhands/files';
import semver from 'semver';
import { messageOf } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { dataFolder, openCache } from '../storage.ts';
import { createQueue } from '../tasks.ts';
import { type Facts, fileNameOf, type Release, readFacts, timeInFileName } from './release.ts';
import { type Files, unpack } from './tarball.ts';

const oldestFirst = (a: Release, b: Release) =>
  (a.time ?? 0) - (b.time ?? 0) || semver.compare(a.version, b.version);

/** As in npm, the last to be published. A pre-release is the latest only where there is nothing else. */
export const latestOf = (releases: Release[]): Release | undefined =>
  releases.findLast(({ version }) => !version.includes('-')) ?? releases.at(-1);

/** Keeps the tarballs that were opened last, since a game asks for its files one by one. */
function createOpener() {
  const opened = new Map<string, { files: Promise<Files>; bytes: number }>();
  const inTurn = createQueue();
  return (release: Release): Promise<Files> => {
    const key = release.integrity;
    const entry = opened.get(key) ?? { bytes: 0, files: inTurn(() => release.read().then(unpack)) };
    opened.delete(key);
    opened.set(key, entry);
    entry.files.then(
      (files) => {
        entry.bytes ||= [...files.values()].reduce((sum, file) => sum + file.length + 512, 0);
        let total = [...opened.values()].reduce((sum, { bytes }) => sum + bytes, 0);
        for (const [other, { bytes }] of opened) {
          if (total > LIMITS.unpacked && other !== key && opened.delete(other)) total -= bytes;
        }
      },
      () => opened.delete(key),
    );
    return entry.files;
  };
}

/** Every package that the registry offers. It is a view of `submissions/` and the kit, with no state of its own. */
export async function openShelf(folder: string, kit: Buffer[], warn: (message: string) => void) {
  const submissions = join(
    folder,
    readdirSync(folder).find((name) => /^submissions$/i.test(name)) ?? 'submissions',
  );
  mkdirSync(submissions, { recursive: true });
  const incoming = dataFolder(folder, 'incoming');
  const index = openCache<Facts>(join(dataFolder(folder, 'cache'), 'tarballs.json'));
  const kitReleases: Release[] = [];
  for (const tarball of kit) kitReleases.push({ ...(await readFacts(tarball)), read: async () => tarball });

  let published: Release[] = [];
  let collected: Release[] = [];
  let byName = new Map<string, Release[]>();
  const unreadable = new Set<string>();

  function arrange(): void {
    byName = new Map();
    for (const release of [...kitReleases, ...published, ...collected]) {
      const others = byName.get(release.name) ?? [];
      if (!others.some(({ version }) => version === release.version)) others.push(release);
      byName.set(release.name, others);
    }
    for (const releases of byName.values()) releases.sort(oldestFirst);
  }

  const keyOf = (file: string, name: string) => {
    const { size, mtimeMs } = statSync(file);
    return `${name} ${size} ${mtimeMs}`;
  };

  async function readAll(parent: string, names: string[]): Promise<Release[]> {
    const releases: Release[] = [];
    const known = index.entries.size;
    for (const name of names) {
      const read = () => readFile(join(parent, name));
      try {
        const key = keyOf(join(parent, name), name);
        const facts = index.entries.get(key) ?? (await readFacts(await read()));
        index.entries.set(key, facts);
        releases.push({ ...facts, time: timeInFileName(name), read });
      } catch (error) {
        if (!unreadable.has(name)) warn(`${name} is not offered to the class. ${messageOf(error)}`);
        unreadable.add(name);
      }
    }
    if (index.entries.size > known) index.save();
    return releases;
  }

  return {
    submissions,
    /** Changes to the shelf take turns. */
    inTurn: createQueue(),
    open: createOpener(),
    published: () => published,
    /** Oldest first. */
    versionsOf: (name: string): Release[] => byName.get(name) ?? [],
    latest: (name: string) => latestOf(byName.get(name) ?? []),
    names: (): string[] => [...byName.keys()].sort(),
    saveIndex: index.save,

    async rescan(): Promise<void> {
      published = await readAll(submissions, readdirSync(submissions).filter(timeInFileName).sort());
      arrange();
    },

    /** Offers tarballs that were made from work that the teacher put into the folder. */
    async setCollected(parent: string, names: string[]): Promise<void> {
      collected = await readAll(parent, names);
      arrange();
    },

    /** Once this resolves, the tarball is on the disk for good. Until its rename, no trace of it counts. */
    async store(tarball: Buffer, facts: Facts, time: number): Promise<void> {
      const name = fileNameOf(facts, time);
      const file = join(submissions, name);
      await writeWhole(join(incoming, name), tarball);
      await move(join(incoming, name), file);
      index.entries.set(keyOf(file, name), facts);
      published.push({ ...facts, time, read: () => readFile(file) });
      arrange();
    },
  };
}

export type Shelf = Awaited<ReturnType<typeof openShelf>>;
