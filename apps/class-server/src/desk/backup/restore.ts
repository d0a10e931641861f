// Restoring deletes nothing: the class as it was moves to server/before-restore, and can be brought back.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openLedger, readSetup } from '@manyhands/course/folder';
import { moveSync } from '@manyhands/files';
import type { Classroom } from '../../classroom.ts';
import { isProjectFile, makeWayFor } from '../../projects/versions.ts';
import { joinBranches } from '../../shared/rejoin.ts';
import { importInFileName, timeInFileName } from '../../shelf/release.ts';
import { dataFolder } from '../../storage.ts';
import { carryTakenDown } from '../taken-down.ts';
import { contentsOf, copyFiles, isLocal, WORK } from './contents.ts';
import { hasNewerAccount, hasNewerSave, isAccount, isSaved, joinLists } from './newer.ts';

const STUDENTS_OWN =
  /^((submissions|withdrawn)\/|server\/(accounts\/|shared\/|work\/|projects\/|tournament\/|(requests|appeals)\.json$))/i;

const TOURNAMENT = 'server/tournament/';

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

/** A hand-in is the same one after it is taken down, or renamed for another receipt. */
const handInAt = (path: string) =>
  path.replace(WORK, '').replace(/^((?:[^+/]+\+){3})(?:imported-[^+/]+\+)?[\d-]+T[\d.-]+Z\.tgz$/, '$1');

const sumOf = (file: string) => hash('sha1', readFileSync(file));

/** A tournament's files belong together. */
function lastPlayed(folder: string, paths: string[]): number {
  const files = paths.filter((path) => path.startsWith(TOURNAMENT) && !path.endsWith('/'));
  return files.reduce((last, path) => Math.max(last, statSync(join(folder, path)).mtimeMs), 0);
}

/**
 * What students have done since the backup joins it, and a hand-in that has moved since then stays where it is now.
 * Of what both have, the newer is kept. `joined` are the paths that hold the work of both already.
 */
function addStudentsWork(folder: string, staged: string, joined: string[]): void {
  const now = contentsOf(folder).filter((path) => STUDENTS_OWN.test(path));
  const inBackup = contentsOf(staged);
  const here = new Set(now);
  const places = new Map(now.filter((path) => WORK.test(path)).map((path) => [handInAt(path), path]));
  for (const path of inBackup.filter((one) => WORK.test(one) && !one.endsWith('/') && !here.has(one))) {
    const moved = places.get(handInAt(path));
    const isRenamed = moved?.replace(WORK, '') !== path.replace(WORK, '');
    if (moved && (!isRenamed || sumOf(join(folder, moved)) === sumOf(join(staged, path))))
      rmSync(join(staged, path));
  }
  const hasLastTournament = lastPlayed(folder, now) >= lastPlayed(staged, inBackup);
  if (hasLastTournament) rmSync(join(staged, TOURNAMENT), { recursive: true, force: true });
  const settled = new Set([...joined, ...joinLists(folder, staged)]);
  function isKept(path: string): boolean {
    if (isProjectFile(path)) return makeWayFor(folder, staged, path);
    if (isSaved(path)) return hasNewerSave(folder, staged, path);
    if (isAccount(path)) return hasNewerAccount(folder, staged, path);
    return path.startsWith(TOURNAMENT) ? hasLastTournament : !settled.has(path);
  }
  copyFiles(folder, staged, now.filter(isKept));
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
  // An import since the backup may have moved a late receipt into its window. A row that the teacher edited is theirs.
  const inBackup = new Map(
    contentsOf(staged)
      .filter((path) => WORK.test(path))
      .map((path) => [handInAt(path), basename(path)]),
  );
  const redated = [...room.shelf.published(), ...room.shelf.withdrawn()].flatMap(
    ({ name, version, time, file }) => {
      const from = timeInFileName(inBackup.get(handInAt(basename(file))) ?? '');
      return from && from > time && importInFileName(basename(file))
        ? [{ package: name, version, from, time }]
        : [];
    },
  );
  if (redated.length > 0) await (await openLedger(staged, course)).correct(redated);
}

/** Brings all that students have done since a backup into its staged folder. */
export async function keepWork(room: Classroom, staged: string, encoding?: string): Promise<void> {
  await addReceipts(room, staged, encoding);
  const joined = await joinBranches(room.folder, staged, contentsOf(room.folder));
  addStudentsWork(room.folder, staged, joined);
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
