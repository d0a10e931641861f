// A student who disagrees with their points says so on their points page, and the teacher answers at the desk.
import { hash } from 'node:crypto';
import { join } from 'node:path';
import type { Student } from '@manyhands/course/folder';
import { moveSync } from '@manyhands/files';
import type { Classroom } from '../classroom.ts';
import { Refusal } from '../errors.ts';
import { Damaged, dataFolder, readRecord, writeRecord } from '../storage.ts';
import { phrase, slip } from './phrase.ts';

export interface Appeal {
  id: string;
  student: string;
  text: string;
  time: number;
  /** The student's total when they wrote. */
  total?: number;
  answer?: string;
}

export const LONGEST_APPEAL = 1000;
const MOST_WAITING = 3;

const fileIn = (folder: string) => join(folder, 'server', 'appeals.json');
const isWhole = ({ appeals }: { appeals?: Appeal[] }) =>
  Array.isArray(appeals) &&
  appeals.every((one) => typeof one?.text === 'string' && Number.isFinite(one.time));

function read({ folder, log }: Classroom): Appeal[] {
  try {
    return readRecord<{ appeals: Appeal[] }>(fileIn(folder), isWhole)?.appeals ?? [];
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    log(error.wording);
    moveSync(fileIn(folder), `${fileIn(folder)}.${Date.now()}.damaged`);
    return [];
  }
}

/** Oldest first. A file that cannot be read now must not close the pages that show it. */
export function readAppeals(room: Classroom): Appeal[] {
  try {
    return read(room);
  } catch {
    return [];
  }
}

function write({ folder }: Classroom, appeals: Appeal[]): void {
  dataFolder(folder);
  writeRecord(fileIn(folder), { appeals });
}

/** Sending the same words again changes nothing. */
export function appeal(room: Classroom, { id: student }: Student, typed = ''): void {
  const text = typed
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .trim();
  if (!text || text.length > LONGEST_APPEAL)
    throw new Refusal('bad-request', phrase('appeal.length', { most: LONGEST_APPEAL }));
  const appeals = read(room);
  const id = hash('sha1', `${student} ${text}`).slice(0, 16);
  if (appeals.some((one) => one.id === id)) return;
  if (appeals.filter((one) => one.student === student && one.answer === undefined).length >= MOST_WAITING)
    throw new Refusal('too-many-tries', phrase('appeal.too-many', { most: MOST_WAITING }));
  const total = room.background.standings()?.students.find((one) => one.id === student)?.total;
  write(room, [...appeals, { id, student, text, total, time: Date.now() }]);
  room.log(phrase('appeal.log', { id: student }));
}

/** With no answer, the appeal waits again. */
export function answerAppeal(room: Classroom, id: string, answer?: string): void {
  const appeals = read(room);
  const found = appeals.find((one) => one.id === id);
  if (!found) throw slip('nothing-here');
  if (answer !== undefined && (found.answer ?? answer) !== answer) throw slip('decided-meanwhile');
  write(
    room,
    appeals.map((one) => (one === found ? { ...one, answer } : one)),
  );
}
