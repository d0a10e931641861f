import { readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readAnnouncements, readServerSettings, type Student } from '@manyhands/course/folder';
import { messageOf } from '@manyhands/languages';
import { createAccounts } from './accounts/accounts.ts';
import { createBackground } from './jobs/background.ts';
import type { ClassroomOptions } from './options.ts';
import { createReceiptClock } from './shelf/clock.ts';
import { keepReceipts } from './shelf/receipts.ts';
import { KIT_SCOPE, scopeOf, timeInFileName } from './shelf/release.ts';
import { openShelf } from './shelf/shelf.ts';
import { dataFolder } from './storage.ts';
import { coalesce } from './tasks.ts';
import { copyTeachersFiles, readClassSetup } from './teachers-files.ts';

const LOOK_EVERY_MS = 1000;
const TEACHERS_FILES =
  /^(course|roster|rulings|server|announcements|received)\.\w+$|^(submissions|withdrawn|starter)$/i;

function stampOfEntry(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${path} ${size} ${mtimeMs}`;
  } catch {
    return path;
  }
}

/** Changes whenever one of these entries of a folder does. */
const stampOf = (folder: string, isWanted: (name: string) => boolean) =>
  readdirSync(folder)
    .filter(isWanted)
    .map((name) => stampOfEntry(join(folder, name)))
    .join('\n');

/** The class as its folder has it, kept up to date while the teacher edits. */
export async function openClassroom(options: ClassroomOptions) {
  const { folder, kit = [], log = () => {} } = options;
  let told = new Set<string>();
  const tell = (faults: string[]) => {
    for (const fault of faults) if (!told.has(fault)) log(fault);
    told = new Set(faults);
  };

  /** A fault in one file costs only what that file, or that announcement, would have said. */
  async function readTeachersFiles() {
    const keepCopies = copyTeachersFiles(folder);
    const { fault, ...setup } = await readClassSetup(folder, options);
    if (!fault) keepCopies();
    const faults = fault
      ? [`${fault} Until then, the class runs as before, and points are not updated.`]
      : [];
    const noting = (effect: string) => (error: Error) => void faults.push(`${error.message} ${effect}`);
    const announcements = readAnnouncements(folder, setup.course, noting('Until then, it is not shown.'));
    const settings = readServerSettings(folder, noting('Until then, the safest setting is used.'));
    tell(faults);
    const teams = new Map(setup.students.flatMap(({ id, team }) => [id, team].map((scope) => [scope, team])));
    return { ...setup, teams, announcements, settings };
  }
  let setup = await readTeachersFiles();

  await rm(dataFolder(folder, 'incoming'), { recursive: true, force: true }).catch(() => {});
  const shelf = await openShelf(
    folder,
    kit.map(({ tarball }) => tarball),
    log,
  );
  const receipts = keepReceipts(folder, {
    course: () => setup.course,
    stored: () => [...shelf.published(), ...shelf.withdrawn()],
    warn: log,
  });
  const clock = createReceiptClock(folder, shelf, receipts, {
    log,
    writeTime: (time) => setup.writeTime(time),
  });
  const background = createBackground({ ...options, log }, shelf, receipts);

  const seen = { folder: '', collected: '' };
  const refresh = coalesce(async () => {
    const stamp = stampOf(folder, (name) => TEACHERS_FILES.test(name));
    if (stamp === seen.folder) {
      await shelf.inTurn(clock.mend);
      return receipts.isBehind() ? receipts.sync() : undefined;
    }
    seen.folder = stamp;
    try {
      setup = await readTeachersFiles();
    } catch (error) {
      tell([`${messageOf(error)} Until then, the class runs as before.`]);
    }
    await shelf.inTurn(shelf.rescan);
    await receipts.sync();
    await shelf.inTurn(clock.mend);
    const collected = stampOf(shelf.submissions, (name) => !timeInFileName(name));
    if (collected !== seen.collected) await background.collect();
    seen.collected = collected;
    background.wake();
  });
  await refresh();
  let lastFault = '';
  const timer = setInterval(() => {
    refresh().catch((error) => {
      if (messageOf(error) !== lastFault) log(`The class folder cannot be read: ${messageOf(error)}`);
      lastFault = messageOf(error);
    });
  }, LOOK_EVERY_MS).unref();

  return {
    folder,
    log,
    shelf,
    receipts,
    clock,
    background,
    refresh,
    accounts: createAccounts(folder, () => setup.students, log),
    setup: () => setup,
    teamOf: (scope: string): string | undefined => setup.teams.get(scope),
    membersOf: (team?: string): Student[] => setup.students.filter((student) => student.team === team),
    /** The scopes that only this server may answer for, even those of students who have left. */
    scopes: () =>
      new Set([
        KIT_SCOPE,
        ...setup.teams.keys(),
        ...[...shelf.names(), ...shelf.withdrawn().map(({ name }) => name)].map(scopeOf),
      ]),
    async close(): Promise<void> {
      clearInterval(timer);
      await background.stop();
      await refresh().catch(() => {});
      await shelf.inTurn(receipts.sync);
    },
  };
}

export type Classroom = Awaited<ReturnType<typeof openClassroom>>;
