import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@manyhands/languages';
import { Refusal } from '../errors.ts';
import type { Course, Level, Ruling, Student, Warning } from '../model.ts';
import { phrase } from '../phrase.ts';
import { windowFor } from '../rules/windows.ts';
import { readCourseFile } from './course-file.ts';
import { readMoment, writeMoment } from './dates.ts';
import { readRoster } from './roster.ts';
import { readRulings } from './rulings.ts';

export interface ClassSetup {
  course: Course;
  students: Student[];
  rulings: Ruling[];
  /** With the team's extension, if it has one. An end that is not set is infinite. */
  windowOf(level: Level, team?: string): { opens: number; closes: number };
  /** A time as the teacher would type it. Midnight at the `end` of something is 24:00. */
  writeTime(time: number, end?: boolean): string;
  /** A day and an hour that the teacher typed, in the class's time zone and calendar. */
  readTime(typed: string): number;
}

/** An entry of the class folder under any of its names, in any letter case. */
export function findEntry(folder: string, ...names: string[]): string | undefined {
  const present = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  const [name, another] = present.sort().filter((entry) => names.includes(entry.toLowerCase()));
  if (!name || !another) return name && join(folder, name);
  throw new InputError(phrase('folder.has-both', { name, another }), { file: folder });
}

export function needEntry(folder: string, ...names: [string, ...string[]]): string {
  const found = findEntry(folder, ...names);
  if (found) return found;
  throw new InputError(phrase('folder.missing'), { file: join(folder, names[0]) });
}

/** Of several answers about one topic, the last one written holds. */
function approvedTopics(rulings: Ruling[]): string[] {
  const answers = rulings.flatMap((one) => ('what' in one && one.what === 'topic' ? one : []));
  return [...new Map(answers.map(({ name, action }) => [name, action]))].flatMap(([name, action]) =>
    action === 'approve' ? name : [],
  );
}

export async function readTeachersFiles(
  folder: string,
  encoding?: string,
  warnings: Warning[] = [],
  mayHaveNobody = false,
) {
  const course = readCourseFile(needEntry(folder, 'course.yaml', 'course.yml'));
  const roster = (mayHaveNobody ? findEntry : needEntry)(folder, 'roster.csv', 'roster.xlsx');
  const students = roster ? await readRoster(roster, course.language, encoding, warnings, mayHaveNobody) : [];
  const rulingsFile = findEntry(folder, 'rulings.yaml', 'rulings.yml');
  const rulings = rulingsFile ? readRulings(rulingsFile, course, students) : [];
  return {
    course: { ...course, topics: [...new Set([...course.topics, ...approvedTopics(rulings)])] },
    students,
    rulings,
  };
}

/**
 * The teacher's course, roster and rulings, without any of the students' work.
 * A teacher may try the course out before the roster is filled in, hence `mayHaveNobody`.
 */
export async function readSetup(
  folder: string,
  options: { encoding?: string; mayHaveNobody?: boolean } = {},
): Promise<ClassSetup> {
  const { course, students, rulings } = await readTeachersFiles(
    folder,
    options.encoding,
    [],
    options.mayHaveNobody,
  );
  return {
    course,
    students,
    rulings,
    windowOf: (level, team = '') => windowFor(level, team, rulings),
    writeTime: (time, end) => writeMoment(time, course, end),
    readTime(typed) {
      try {
        return readMoment(typed, course);
      } catch (error) {
        throw error instanceof Refusal ? new InputError(error.wording) : error;
      }
    },
  };
}
