import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readAnnouncements, readServerSettings, readSetup, type Student } from '@manyhands/course/folder';
import { createAccounts } from './accounts/accounts.ts';
import { messageOf } from './errors.ts';
import { createBackground } from './jobs/background.ts';
import { keepReceipts } from './shelf/receipts.ts';
import { KIT_SCOPE, scopeOf, timeInFileName } from './shelf/release.ts';
import { openShelf } from './shelf/shelf.ts';
import { dataFolder } from './storage.ts';
import { coalesce } from './tasks.ts';

export interface ClassroomOptions {
  /** The class folder. */
  folder: string;
  /** The kit's packages, as `packKit()` gives them. */
  kit?: { tarball: Buffer }[];
  /** The kit's own code and art, which are nobody's, as `scoreClass` takes them. */
  starterPrints?: string;
  /** Of roster.csv. */
  encoding?: string;
  /** Gets a line for each package received, and for each fault that the teacher should mend. */
  log?: (message: string) => void;
}

const LOOK_EVERY_MS = 1000;
const TEACHERS_FILES =
  /^(course|roster|rulings|server|announcements|received)\.\w+$|^(submissions|starter)$/i;

/** Changes whenever one of these entries of a folder does. */
const stampOf = (folder: string, isWanted: (name: string) => boolean) =>
  readdirSync(folder)
    .filter(isWanted)
    .map((name) => [name, statSync(join(folder, name), { throwIfNoEntry: false })] as const)
    .map(([name, stats]) => `${name} ${stats?.size} ${stats?.mtimeMs}`)
    .join('\n');

/** The class as its folder has it, kept up to date while the teacher edits. */
export async function openClassroom(options: ClassroomOptions) {
  const { folder, kit = [], log = () => {} } = options;
  const readTeachersFiles = async () => {
    const setup = await readSetup(folder, options);
    const teams = new Map(setup.students.flatMap(({ id, team }) => [id, team].map((scope) => [scope, team])));
    const announcements = readAnnouncements(folder, setup.course);
    return { ...setup, teams, announcements, settings: readServerSettings(folder) };
  };
  let setup = await readTeachersFiles();

  rmSync(dataFolder(folder, 'incoming'), { recursive: true, force: true });
  const shelf = await openShelf(
    folder,
    kit.map(({ tarball }) => tarball),
    log,
  );
  const receipts = keepReceipts(folder, {
    course: () => setup.course,
    published: shelf.published,
    warn: log,
  });
  const background = createBackground({ ...options, log }, shelf, receipts);

  const seen = { folder: '', collected: '', fault: '' };
  const refresh = coalesce(async () => {
    const stamp = stampOf(folder, (name) => TEACHERS_FILES.test(name));
    if (stamp === seen.folder) return receipts.isBehind() ? receipts.sync() : undefined;
    seen.folder = stamp;
    try {
      setup = await readTeachersFiles();
      seen.fault = '';
    } catch (error) {
      if (messageOf(error) !== seen.fault) log(`${messageOf(error)} Until then, the class runs as before.`);
      seen.fault = messageOf(error);
    }
    await shelf.inTurn(shelf.rescan);
    await receipts.sync();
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
    background,
    accounts: createAccounts(folder, () => setup.students),
    setup: () => setup,
    teamOf: (scope: string): string | undefined => setup.teams.get(scope),
    membersOf: (team?: string): Student[] => setup.students.filter((student) => student.team === team),
    /** The scopes that only this server may answer for, even those of students who have left. */
    scopes: () => new Set([KIT_SCOPE, ...setup.teams.keys(), ...shelf.names().map(scopeOf)]),
    async close(): Promise<void> {
      clearInterval(timer);
      await background.stop();
      await refresh().catch(() => {});
      await shelf.inTurn(receipts.sync);
    },
  };
}

export type Classroom = Awaited<ReturnType<typeof openClassroom>>;
