import { readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { contractsUntil, readServerSettings, type Student, stampOfProject } from '@manyhands/course/folder';
import { messageOf, type Wording, withoutIsolates } from '@manyhands/languages';
import { KIT_SCOPE, scopeOf } from '@manyhands/package-format';
import { createAccounts } from './accounts/accounts.ts';
import { contractsOf, followAnnouncements, laterContractsOf } from './contracts.ts';
import { reasonOf } from './errors.ts';
import { createBackground } from './jobs/background.ts';
import type { ClassroomOptions } from './options.ts';
import { phrase } from './phrase.ts';
import { followProject, projectTerms } from './project.ts';
import { keepRequests } from './requests.ts';
import { createReceiptClock } from './shelf/clock.ts';
import { keepReceipts } from './shelf/receipts.ts';
import { timeInFileName } from './shelf/release.ts';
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
  const { folder, kit = [], language } = options;
  const log = (news: Wording) => options.log?.(withoutIsolates(messageOf(news, language)));
  let told = new Set<string>();
  let standing: Wording[] = [];
  const tell = (faults: Wording[]) => {
    standing = faults;
    for (const fault of faults) if (!told.has(messageOf(fault))) log(fault);
    told = new Set(faults.map((fault) => messageOf(fault)));
  };

  const readProject = followProject(folder);

  /** A fault in one file costs only what that file, or that announcement, would have said. */
  async function readTeachersFiles() {
    const keepCopies = copyTeachersFiles(folder);
    const { fault, ...setup } = await readClassSetup(folder, options);
    if (!fault) keepCopies();
    const faults: Wording[] = fault ? [phrase('log.points-stand-still', { reason: fault })] : [];
    const noting = (effect: Wording) => (error: Error) => void faults.push([error, ' ', effect]);
    const announcements = followAnnouncements(folder, setup.course, faults);
    const settings = readServerSettings(folder, noting(phrase('log.safest')));
    const project = await readProject(setup.course);
    tell([...faults, ...project.faults]);
    const teams = new Map(setup.students.flatMap(({ id, team }) => [id, team].map((scope) => [scope, team])));
    return { ...setup, isStale: Boolean(fault), teams, announcements, settings, project };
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
  const background = createBackground({ ...options, log }, shelf, receipts, {
    language: () => setup.course.language,
    hasStudents: () => setup.students.length > 0,
    contractsOf: (release) => contractsOf(setup, release),
    laterContractsOf: (release) => laterContractsOf(setup, release),
    onChecked: () => requests.notice(),
    projectOf: (release) => projectTerms(setup.project, release),
  });
  const contracts = () => contractsUntil(setup.announcements, Date.now());
  const requests: ReturnType<typeof keepRequests> = keepRequests({
    folder,
    log,
    shelf,
    background,
    setup: () => setup,
    contracts,
  });

  const seen = { folder: '', collected: '', contracts: 0 };
  const refresh = coalesce(async () => {
    const stamp =
      stampOf(folder, (name) => TEACHERS_FILES.test(name)) + stampOfProject(folder, setup.project.kinds);
    if (stamp === seen.folder) {
      // An announcement's date may have come.
      if (seen.contracts !== contracts().length) background.wake();
      seen.contracts = contracts().length;
      await shelf.inTurn(clock.correct);
      return receipts.isBehind() ? receipts.sync() : undefined;
    }
    seen.folder = stamp;
    try {
      setup = await readTeachersFiles();
    } catch (error) {
      tell([phrase('log.as-before', { reason: reasonOf(error) })]);
    }
    await shelf.inTurn(shelf.rescan);
    await receipts.sync();
    await shelf.inTurn(clock.correct);
    const collected = stampOf(shelf.submissions, (name) => !timeInFileName(name));
    if (collected !== seen.collected) await background.collect();
    seen.collected = collected;
    seen.contracts = contracts().length;
    background.wake();
  });
  await refresh();
  let lastFault = '';
  const timer = setInterval(() => {
    refresh().catch((error) => {
      if (messageOf(error) !== lastFault) log(phrase('log.folder-unreadable', { reason: reasonOf(error) }));
      lastFault = messageOf(error);
    });
  }, LOOK_EVERY_MS).unref();

  /** For a change deep inside a folder, which no stamp shows. */
  const lookAgain = () => void Object.assign(seen, { folder: '', collected: '?' });
  const forgetters = [requests.reload];

  return {
    folder,
    command: options.command,
    hasWorkshop: Boolean(options.workshop),
    isSample: Boolean(options.sample),
    log,
    shelf,
    receipts,
    clock,
    background,
    refresh,
    accounts: createAccounts(folder, () => setup.students, log),
    setup: () => setup,
    /** What is wrong in the teacher's files now. */
    faults: () => standing,
    lookAgain,
    /** For what keeps a part of `server/` in memory. */
    onStartOver: (forget: () => void) => void forgetters.push(forget),
    /** The folder has been replaced by a backup. */
    startOver(): void {
      lookAgain();
      for (const forget of forgetters) forget();
    },
    /** Those that have come into force, oldest first. */
    contracts,
    requests,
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
