// What students have not handed in: lessons, saved games and the studio's packs. The desk reads only how far the lessons are.
import { hash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { moveSync, writeWhole } from '@manyhands/files';
import type { Wording } from '@manyhands/languages';
import { Refusal, reasonOf } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { Damaged, dataFolder, readRecord, recordText } from '../storage.ts';
import { createQueue } from '../tasks.ts';

export interface Entry {
  key: string;
  text: string;
  /** The page's name for this text. */
  revision: string;
  /** The files that the text is of no use without. */
  files: string[];
  /** When it was saved, and the last revisions that it came from. A restore goes by these. */
  time?: number;
  earlier?: string[];
}

const isList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

const isEntry = ({ key, text, revision, files }: Partial<Entry>) =>
  isList([key, text, revision]) && isList(files);

/** An entry, with the revisions that its page has seen and means to replace. */
type Change = Entry & { over: string[] };

export const isChange = (change: Partial<Change>): change is Change => isEntry(change) && isList(change.over);

/** A file that no entry needs may still be needed by one that is on its way. */
const SPARED_MS = 60 * 60_000;
const MOST_EARLIER = 20;

/** A page chooses keys and names, and a disk cannot hold all of them. */
const nameOnDisk = (name: string, ending: 'json' | 'file') => `${hash('sha256', name)}.${ending}`;

/** `otherBytes` is what the student's projects take of the quota. */
export function openWork(
  classFolder: string,
  id: string,
  warn: (news: Wording) => void,
  otherBytes: () => Promise<number>,
) {
  const pathOf = (name = '') => join(dataFolder(classFolder, 'work', `@${id}`), name);
  const inTurn = createQueue();
  const index = new Map<string, Omit<Entry, 'text'>>();
  const sizes = new Map<string, number>();

  function read(name: string): Entry | undefined {
    try {
      return readRecord<Entry>(pathOf(name), isEntry);
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      moveSync(pathOf(name), pathOf(`${name}.${Date.now()}.damaged`));
      warn(phrase('log.work-set-aside', { reason: reasonOf(error), id }));
      sizes.delete(name);
      return undefined;
    }
  }

  const note = ({ text: _, ...entry }: Entry) => index.set(entry.key, entry);
  for (const name of readdirSync(pathOf()).filter((name) => /\.(json|file)$/.test(name))) {
    sizes.set(name, statSync(pathOf(name)).size);
    const entry = name.endsWith('.json') && read(name);
    if (entry) note(entry);
  }

  function dropUnusedFiles() {
    const used = new Set(
      [...index.values()].flatMap(({ files }) => files.map((one) => nameOnDisk(one, 'file'))),
    );
    for (const name of sizes.keys()) {
      if (!name.endsWith('.file') || used.has(name)) continue;
      const { mtimeMs = 0 } = statSync(pathOf(name), { throwIfNoEntry: false }) ?? {};
      if (Date.now() - mtimeMs < SPARED_MS) continue;
      rmSync(pathOf(name), { force: true });
      sizes.delete(name);
    }
  }

  const total = () => [...sizes.values()].reduce((sum, size) => sum + size, 0);

  async function write(name: string, bytes: Uint8Array) {
    const growth = bytes.length - (sizes.get(name) ?? 0);
    const room = LIMITS.workBytes - (await otherBytes());
    const fits = () =>
      (growth <= 0 || total() + growth <= room) && (sizes.has(name) || sizes.size < LIMITS.workEntries);
    if (!fits()) dropUnusedFiles();
    if (!fits()) throw new Refusal('too-big', phrase('work.full', { size: inMegabytes(LIMITS.workBytes) }));
    await writeWhole(pathOf(name), bytes, { mode: 0o600 });
    sizes.set(name, bytes.length);
  }

  const textOf = (key: string) => read(nameOnDisk(key, 'json'))?.text;

  return {
    bytes: total,

    /** By key, the texts under these prefixes whose revisions the page does not have. It sees only keys after `start`. */
    news: ({ under, has }: { under: string[]; has: Record<string, unknown> }, start = '') =>
      Object.fromEntries(
        [...index.values()].flatMap(({ key, revision }) => {
          const own = key.slice(start.length);
          const isAsked = under.some((prefix) => key.startsWith(start + prefix));
          return isAsked && has[own] !== revision ? [[own, textOf(key)]] : [];
        }),
      ),

    /** Stores nothing over a text that the page has not seen, and nothing before its files. */
    save: ({ text, revision, files, over, ...change }: Change, start = '', mostKeys = Infinity) =>
      inTurn(async () => {
        const key = start + change.key;
        if (
          !index.has(key) &&
          [...index.keys()].filter((other) => other.startsWith(start)).length >= mostKeys
        )
          throw new Refusal('too-big', phrase('work.game-full', { most: mostKeys }));
        const { revision: stored, time = 0, earlier } = index.get(key) ?? {};
        const theirs = stored === undefined || [revision, ...over].includes(stored) ? undefined : textOf(key);
        if (theirs !== undefined) return { theirs };
        const missing = files.filter((name) => !existsSync(pathOf(nameOnDisk(name, 'file'))));
        if (missing.length) return { missing };
        const line = [
          ...(isList(earlier) ? earlier : []),
          ...(stored && stored !== revision ? [stored] : []),
        ];
        // A clock that is set back must not make a save older than the one that it replaces.
        const entry = {
          key,
          revision,
          files,
          text,
          time: Math.max(Date.now(), time + 1),
          earlier: line.slice(-MOST_EARLIER),
        };
        await write(nameOnDisk(key, 'json'), Buffer.from(recordText(entry)));
        note(entry);
        return { saved: true };
      }),

    saveFile: (name: string, bytes: Uint8Array) => inTurn(() => write(nameOnDisk(name, 'file'), bytes)),

    async file(name: string): Promise<Buffer<ArrayBuffer>> {
      const path = pathOf(nameOnDisk(name, 'file'));
      if (!existsSync(path)) throw new Refusal('not-found', phrase('work.no-file'));
      return readFile(path);
    },
  };
}
