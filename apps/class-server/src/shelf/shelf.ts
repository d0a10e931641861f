import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { move, writeWhole } from '@manyhands/files';
import type { Wording } from '@manyhands/languages';
import semver from 'semver';
import { Refusal, reasonOf } from '../errors.ts';
import { phrase } from '../phrase.ts';
import { dataFolder, openCache } from '../storage.ts';
import { createQueue } from '../tasks.ts';
import { createOffers } from './offer.ts';
import {
  type Facts,
  fileNameOf,
  importInFileName,
  type Release,
  readStoredFacts,
  timeInFileName,
} from './release.ts';

/** A release that is a file in the class folder, under a name that holds its receipt. */
export interface Stored extends Release {
  time: number;
  file: string;
}

const oldestFirst = (a: Release, b: Release) =>
  (a.time ?? 0) - (b.time ?? 0) || semver.compare(a.version, b.version);

/** As in npm, the last to be published. A pre-release is the latest only where there is nothing else. */
export const latestOf = (releases: Release[]): Release | undefined =>
  releases.findLast(({ version }) => !version.includes('-')) ?? releases.at(-1);

/** Every package that the registry offers. It is a view of `submissions/` and the kit, with no state of its own. */
export async function openShelf(folder: string, kit: Buffer[], warn: (message: Wording) => void) {
  const entry = (wanted: string) =>
    join(folder, readdirSync(folder).find((name) => name.toLowerCase() === wanted) ?? wanted);
  const submissions = entry('submissions');
  mkdirSync(submissions, { recursive: true });
  const index = openCache<Facts>(join(dataFolder(folder, 'cache'), 'tarballs.json'), 'facts 2');
  const kitReleases: Release[] = [];
  for (const tarball of kit)
    kitReleases.push({ ...(await readStoredFacts(tarball)), read: async () => tarball });

  let published: Stored[] = [];
  let withdrawn: Stored[] = [];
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

  arrange();

  const keyOf = (file: string) => {
    const { size, mtimeMs } = statSync(file);
    return `${basename(file)} ${size} ${mtimeMs}`;
  };

  async function readAll(files: string[]) {
    const releases: (Release & { file: string })[] = [];
    const known = index.entries.size;
    for (const file of files) {
      const read = () => readFile(file);
      try {
        const facts = index.entries.get(keyOf(file)) ?? (await readStoredFacts(await read()));
        index.entries.set(keyOf(file), facts);
        releases.push({ ...facts, file, read });
        unreadable.delete(file);
      } catch (error) {
        if (!unreadable.has(file))
          warn(phrase('log.not-offered', { file: basename(file), reason: reasonOf(error) }));
        unreadable.add(file);
      }
    }
    if (index.entries.size > known) index.save();
    return releases;
  }

  async function readStored(parent: string): Promise<Stored[]> {
    if (!statSync(parent, { throwIfNoEntry: false })?.isDirectory()) return [];
    const names = readdirSync(parent).filter(timeInFileName).sort();
    const releases = await readAll(names.map((name) => join(parent, name)));
    return releases.map((release) => ({ ...release, time: timeInFileName(basename(release.file)) ?? 0 }));
  }

  async function rescan(): Promise<void> {
    [published, withdrawn] = [await readStored(submissions), await readStored(entry('withdrawn'))];
    arrange();
  }

  const versionsOf = (name: string): Release[] => byName.get(name) ?? [];
  return {
    submissions,
    /** Changes to the shelf take turns. */
    inTurn: createQueue(),
    ...createOffers(folder),
    rescan,
    published: () => published,
    withdrawn: () => withdrawn,
    /** Those on offer, oldest first. */
    versionsOf,
    /** With those that are withdrawn. */
    everyVersionOf: (name: string): Release[] =>
      [...versionsOf(name), ...withdrawn.filter((release) => release.name === name)].sort(oldestFirst),
    latest: (name: string) => latestOf(versionsOf(name)),
    names: (): string[] => [...byName.keys()].sort(),
    missing: (name: string) =>
      new Refusal(
        'not-found',
        withdrawn.some((release) => release.name === name)
          ? phrase('request.withdrawn', { name })
          : phrase('request.unpublished', { name }),
      ),

    /** Offers tarballs that were made from work that the teacher put into the folder. */
    async setCollected(tarballs: string[]): Promise<void> {
      collected = (await readAll(tarballs)).map((release) => ({ ...release, isLoose: true }));
      arrange();
    },

    /** The time of receipt of a stored tarball that is only the start of this one, as a full disk once left them. */
    async timeOfTorn(tarball: Buffer, facts: Facts): Promise<number | undefined> {
      for (const file of unreadable) {
        const time = timeInFileName(basename(file));
        if (!time || file !== join(submissions, fileNameOf(facts, time))) continue;
        const start = await readFile(file).catch(() => Buffer.alloc(0));
        // Any tarball begins with the same few bytes.
        if (start.length >= 512 && start.equals(tarball.subarray(0, start.length))) return time;
      }
      return undefined;
    },

    /** Once this resolves, the tarball is on the disk for good. Until its rename, no trace of it counts. */
    async store(tarball: Buffer, facts: Facts, time: number, imported?: number, zip?: string): Promise<void> {
      const file = join(submissions, fileNameOf(facts, time, imported, zip));
      const draft = join(dataFolder(folder, 'incoming'), basename(file));
      await writeWhole(draft, tarball);
      await move(draft, file).finally(() => rm(draft, { force: true }).catch(() => {}));
      index.entries.set(keyOf(file), facts);
      unreadable.delete(file);
      published.push({ ...facts, time, file, read: () => readFile(file) });
      arrange();
    },

    /** Moves all of them, or none. The newest goes last, so a crash never leaves an older one as the latest. */
    async withdraw(releases: Stored[]): Promise<void> {
      const target = entry('withdrawn');
      const moved: Stored[] = [];
      try {
        mkdirSync(target, { recursive: true });
        for (const release of releases.toSorted(oldestFirst)) {
          await move(release.file, join(target, basename(release.file)));
          moved.push(release);
        }
      } catch (error) {
        for (const { file } of moved) await move(join(target, basename(file)), file).catch(() => {});
        throw error;
      } finally {
        await rescan();
      }
    },

    /** Gives a tarball the name for another time of receipt. `imported` is when the class surely had it, if that is later. */
    redate(release: Stored, time: number, imported?: number, zip?: string) {
      const name = fileNameOf(release, time, importInFileName(basename(release.file)) ?? imported, zip);
      return move(release.file, join(dirname(release.file), name));
    },
  };
}

export type Shelf = Awaited<ReturnType<typeof openShelf>>;
