// The projects of the workshop. A path from a page is only ever text inside a project's file, and never a name on the disk.
import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, type Wording } from '@manyhands/languages';
import {
  type Changes,
  COPY,
  checkRoom,
  checkSize,
  type Listing,
  PROJECT_LIMITS,
  type Save,
  type Summary,
} from '@manyhands/project-store/format';
import { Refusal, reasonOf } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { dataFolder } from '../storage.ts';
import { createQueue } from '../tasks.ts';
import { Altered, ProjectLog } from './log.ts';

export const PROJECT_ID = '[0-9a-f]{12}';
const FILE = new RegExp(`^(${PROJECT_ID})\\.log$`);
const KEPT_MS = PROJECT_LIMITS.days * 24 * 60 * 60_000;

const sum = (sizes: Iterable<{ length: number }>) => [...sizes].reduce((all, { length }) => all + length, 0);

const folderOf = (classFolder: string, student: string) =>
  join(classFolder, 'server', 'projects', `@${student}`);

/** Whether a student has ever saved one. It reads none of them. */
export const hasProjects = (classFolder: string, student: string): boolean =>
  existsSync(folderOf(classFolder, student));

/** `otherBytes` is what the student's other saved work takes of the quota. */
export function openProjects(
  classFolder: string,
  student: string,
  warn: (news: Wording) => void,
  otherBytes: () => number,
) {
  const folder = folderOf(classFolder, student);
  const logs = new Map<string, ProjectLog>();
  const summaries = new Map<string, Summary>();
  /** Projects whose files cannot be read now. Nothing is written over them. */
  const shut = new Map<string, Wording>();
  const queue = createQueue();
  let [isLoaded, isClosed] = [false, false];

  const logOf = (id: string) => logs.get(id) ?? new ProjectLog(join(folder, `${id}.log`));
  const live = () => [...summaries.values()].filter(({ isDeleted }) => !isDeleted);
  const used = () => live().reduce((all, { size }) => all + size, 0);

  function note(id: string, log?: ProjectLog): void {
    if (!log?.revision) return void [logs.delete(id), summaries.delete(id)];
    const [{ name, kind, time, deleted }, sizes] = [log.last, log.sizes()];
    const [size, isCopy] = [sum(sizes.values()), sizes.has(COPY)];
    logs.set(id, log);
    summaries.set(id, {
      id,
      name,
      kind,
      revision: log.revision,
      changed: time,
      size,
      isDeleted: !!deleted,
      isCopy,
    });
  }

  async function load(id: string): Promise<void> {
    const log = logOf(id);
    try {
      const { damaged, aside = '', isLater } = await log.load();
      if (isLater) throw new InputError(phrase('teacher.later-format', { file: log.file }));
      if (damaged)
        warn(phrase('log.project-damaged', { id: student, name: log.last.name || id, file: aside }));
      shut.delete(id);
      note(id, log);
    } catch (error) {
      const reason =
        error instanceof InputError
          ? reasonOf(error)
          : phrase('teacher.unreadable', { file: log.file, reason: reasonOf(error) });
      if (!shut.has(id)) warn(reason);
      shut.set(id, reason);
      note(id);
    }
  }

  /** Deleted projects take none of the quota, but have the same limits among themselves. */
  async function dropDeleted(): Promise<void> {
    const deleted = [...summaries.values()].filter(({ isDeleted }) => isDeleted);
    let bytes = 0;
    for (const [at, { id, size, changed }] of deleted.sort((a, b) => b.changed - a.changed).entries()) {
      bytes += size;
      if (at < PROJECT_LIMITS.projects && bytes <= LIMITS.workBytes && Date.now() - changed < KEPT_MS)
        continue;
      await rm(logOf(id).file, { force: true }).catch(() => {});
      note(id);
    }
  }

  /** While a backup is being restored, an answer could be about a folder that is no longer the class's. */
  function checkOpen(): void {
    if (isClosed) throw new Refusal('busy', phrase('work.busy'));
  }

  const inTurn = <Value>(task: () => Promise<Value>, id?: string) =>
    queue(async () => {
      checkOpen();
      for (const name of !isLoaded && existsSync(folder) ? readdirSync(folder) : []) {
        const [, found] = FILE.exec(name) ?? [];
        if (found) await load(found);
        else if (name.endsWith('.tmp')) await rm(join(folder, name), { force: true }).catch(() => {});
      }
      isLoaded = true;
      for (let isAgain = false; ; isAgain = true) {
        if (id && (isAgain || shut.has(id))) await load(id);
        if (id && shut.has(id)) throw new Refusal('server-fault', phrase('work.unreadable'));
        try {
          const value = await task();
          checkOpen();
          return value;
        } catch (error) {
          if (isAgain || !(error instanceof Altered)) throw error;
        }
      }
    });

  /** What makes a project smaller is never refused. */
  function checkLimits(id: string, { isDeleted }: Save, changes: Changes): void {
    const sizes = logOf(id).sizes();
    const [before, count] = [summaries.get(id), sizes.size];
    for (const [path, bytes] of changes) bytes ? sizes.set(path, bytes) : sizes.delete(path);
    const size = sum(sizes.values());
    const isLive = before?.isDeleted === false;
    const growth = size - (isLive ? before.size : 0);
    try {
      if (size > (before?.size ?? 0) || sizes.size > count) checkSize(sizes);
      if (!isDeleted && (growth > 0 || !isLive))
        checkRoom({
          projects: isLive ? 0 : live().length + 1,
          used: used() + otherBytes() + growth,
          quota: LIMITS.workBytes,
        });
    } catch (error) {
      throw error instanceof InputError ? new Refusal('too-big', reasonOf(error)) : error;
    }
  }

  return {
    /** What counts towards the quota, once the projects have been read. */
    bytes: () => inTurn(async () => used()),

    list: () =>
      inTurn(async (): Promise<Listing> => {
        await dropDeleted();
        return { projects: [...summaries.values()], used: used() + otherBytes(), quota: LIMITS.workBytes };
      }),

    news: (id: string, since: string) => inTurn(() => logOf(id).news(since), id),

    /** Gives the revision that the save made, or nothing if the project has moved on. */
    save: (id: string, save: Save, changes: Changes) =>
      inTurn(async () => {
        const log = logOf(id);
        const made = log.revisionAfter(save.id);
        if (made || save.over !== log.revision) return made;
        checkLimits(id, save, changes);
        if (!log.revision) dataFolder(classFolder, 'projects', `@${student}`);
        await log.add(save, changes);
        note(id, log);
        if (save.isDeleted) await dropDeleted();
        return log.revision;
      }, id),

    /** For the teacher: why some projects cannot be read, and the copies of files that were found damaged. */
    faults: (): Wording[] => [
      ...shut.values(),
      ...(existsSync(folder) ? readdirSync(folder) : [])
        .filter((name) => name.endsWith('.damaged'))
        .map((name) => {
          const [id = ''] = name.split('.');
          return phrase('log.project-damaged', {
            id: student,
            name: summaries.get(id)?.name || id,
            file: join(folder, name),
          });
        }),
    ],

    close(): void {
      isClosed = true;
    },
  };
}
