// Restoring deletes nothing: the class as it was moves to server/before-restore, and can be brought back.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openLedger, readSetup } from '@manyhands/course/folder';
import { moveSync } from '@manyhands/files';
import type { Classroom } from '../../classroom.ts';
import { isProjectFile, makeWayFor } from '../../projects/versions.ts';
import { dataFolder } from '../../storage.ts';
import { carryTakenDown } from '../taken-down.ts';
import { contentsOf, copyFiles, isLocal, WORK } from './contents.ts';

const STUDENTS_OWN =
  /^((submissions|withdrawn)\/|server\/(accounts\/|shared\/|work\/|projects\/|tournament\/|(requests|appeals)\.json$))/i;

const SHARED_OBJECT = /^(server\/shared\/.+\.git)\/objects\/\w\w\/\w+$/;

/** Matches that are under way have their logs open, so a restore only adds the logs that are missing. */
const ROOMS = 'server/rooms';

export const asideIn = (folder: string) => join(folder, 'server', 'before-restore');

const handInsOf = (paths: string[]) =>
  new Set(
    paths
      .flatMap((path) => (WORK.test(path) && path.split('/')[1]) || [])
      .filter((name) => !name.startsWith('.')),
  );

export const handInsIn = (folder: string): Set<string> => handInsOf(contentsOf(folder));

/** The branches of each shared repository that has more in the backup than in the class, and nothing less. */
function laterPushes(now: string[], then: string[]): Set<string> {
  const repositoriesWith = (paths: string[], missingFrom: Set<string>) =>
    new Set(paths.flatMap((path) => (!missingFrom.has(path) && SHARED_OBJECT.exec(path)?.[1]) || []));
  const newerHere = repositoriesWith(now, new Set(then));
  const later = [...repositoriesWith(then, new Set(now))].filter((one) => !newerHere.has(one));
  return new Set(later.map((one) => `${one}/packed-refs`).filter((path) => then.includes(path)));
}

/** What students have done since the backup joins it, and a hand-in that has moved since then stays where it is now. */
function addStudentsWork(folder: string, staged: string): void {
  const now = contentsOf(folder).filter((path) => STUDENTS_OWN.test(path));
  const inBackup = contentsOf(staged);
  const then = inBackup.filter((path) => WORK.test(path) && !path.endsWith('/'));
  const [here, elsewhere] = [
    new Set(now),
    new Set(now.filter((path) => WORK.test(path)).map((path) => path.replace(WORK, ''))),
  ];
  for (const path of then)
    if (!here.has(path) && elsewhere.has(path.replace(WORK, ''))) rmSync(join(staged, path));
  const later = laterPushes(now, inBackup);
  const newer = now.filter((path) =>
    isProjectFile(path) ? makeWayFor(folder, staged, path) : !later.has(path),
  );
  copyFiles(folder, staged, newer);
}

async function addReceipts(room: Classroom, staged: string, encoding?: string): Promise<void> {
  const { course } = await readSetup(staged, { encoding, mayHaveNobody: true });
  const ledger = await openLedger(staged, course);
  const known = new Set(ledger.receipts.map((one) => `${one.package} ${one.version}`));
  // If the present file is what is damaged, the server writes its own receipts again from the tarballs' names.
  const { receipts = [] } = await openLedger(room.folder, room.setup().course).catch(() => ({
    receipts: [],
  }));
  const newer = receipts.filter((one) => !known.has(`${one.package} ${one.version}`));
  if (newer.length > 0) await ledger.add(newer);
}

/** Brings all that students have done since a backup into its staged folder. */
export async function keepWork(room: Classroom, staged: string, encoding?: string): Promise<void> {
  await addReceipts(room, staged, encoding);
  addStudentsWork(room.folder, staged);
  carryTakenDown(room.folder, staged);
}

function entriesOf(folder: string): string[] {
  const inner = statSync(join(folder, 'server'), { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(join(folder, 'server'))
    : [];
  return [
    ...readdirSync(folder).filter((name) => name !== 'server'),
    ...inner.map((name) => `server/${name}`),
  ].filter((path) => !isLocal(path) && path !== ROOMS);
}

/** The running server goes on with the key that it started with, which students' slips may then not match. */
export function bringsOtherKey(folder: string, staged: string): boolean {
  const [now, then] = [folder, staged]
    .map((one) => join(one, 'server', 'certificates', 'key.pem'))
    .map((file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined));
  return !!now && !!then && now !== then;
}

/** Puts a staged class in place of the present one, all of it or none. */
export async function restore(
  room: Classroom,
  staged: string,
  options: { keepsWork: boolean; encoding?: string },
) {
  const { folder } = room;
  await room.shelf.inTurn(async () => {
    if (options.keepsWork) await keepWork(room, staged, options.encoding);
    // From here to the last move nothing waits, so no request sees half of a class.
    // Students' computers trust the certificates that they have met, so none is dropped.
    const isMissing = (path: string) =>
      path.startsWith('server/certificates/') && !existsSync(join(staged, path));
    copyFiles(folder, staged, contentsOf(folder).filter(isMissing));
    const isNewLog = (path: string) => path.startsWith(`${ROOMS}/`) && !existsSync(join(folder, path));
    copyFiles(staged, folder, contentsOf(staged).filter(isNewLog));
    if (!readdirSync(staged).some((name) => /^submissions$/i.test(name)))
      mkdirSync(join(staged, 'submissions'));
    const aside = dataFolder(folder, 'before-restore', `${Date.now()}`);
    mkdirSync(join(aside, 'server'));
    const moves = [
      ...entriesOf(folder).map((path) => [join(folder, path), join(aside, path)] as const),
      ...entriesOf(staged).map((path) => [join(staged, path), join(folder, path)] as const),
    ];
    let done = 0;
    try {
      for (const [from, to] of moves) {
        moveSync(from, to);
        done++;
      }
    } catch (error) {
      for (const [from, to] of moves.slice(0, done).reverse()) moveSync(to, from);
      rmSync(aside, { recursive: true });
      throw error;
    }
    dataFolder(folder, 'accounts');
    room.startOver();
    await room.shelf.rescan();
  });
  await room.refresh();
}
