import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { at, InputError } from '../errors.ts';
import { groupBy } from '../lists.ts';
import type { ClassFacts, Notes } from '../model.ts';
import { readCourseFile } from './course-file.ts';
import { type PackageFile, readContents } from './files.ts';
import { readHistories } from './git.ts';
import { readReceipts } from './receipts.ts';
import { readRoster } from './roster.ts';
import { readRulings } from './rulings.ts';
import { chooseSubmissions, type Submission } from './submissions.ts';
import { diskFolder } from './tree.ts';
import { findUploads, type Upload } from './uploads.ts';

export interface Progress {
  step: 'reading' | 'parsing' | 'comparing';
  done: number;
  /** Not known while reading. */
  total?: number;
}

export interface ScoreOptions {
  /** The encoding of roster.csv. UTF-8 by default. */
  encoding?: string;
  /** Folders whose contents are nobody's, besides the course's own `starter/`. */
  starters?: string[];
  /** More of those, as `printStarters` gave them, which saves reading them on every run. */
  starterPrints?: string;
  onProgress?: (progress: Progress) => void;
}

export interface ClassFolder extends ClassFacts {
  submissions: Submission[];
  /** Every package found, even those that do not count. */
  uploads: Upload[];
  starter: PackageFile[];
}

/** Finds an entry of the class folder under any of its names, in any letter case. */
function finder(folder: string) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      folder,
      undefined,
      'is not a folder. Give the class folder, or make one with "manyhands class init".',
    );
  }
  const present = readdirSync(folder).sort();
  return (...names: string[]): string | undefined => {
    const [name, another] = present.filter((entry) => names.includes(entry.toLowerCase()));
    if (another)
      throw new InputError(folder, undefined, `has both ${name} and ${another}. Keep only the right one.`);
    return name && join(folder, name);
  };
}

/** Step one: everything that the class folder says. Nothing in it is run. */
export async function readClass(folder: string, options: ScoreOptions, notes: Notes): Promise<ClassFolder> {
  const find = finder(folder);
  const need = (...names: [string, ...string[]]) => {
    const found = find(...names);
    if (found) return found;
    throw new InputError(
      join(folder, names[0]),
      undefined,
      'is missing. "manyhands class init" makes one to fill in.',
    );
  };
  const asFolder = (path: string) => {
    if (statSync(path).isDirectory()) return diskFolder(path);
    throw new InputError(
      path,
      undefined,
      'must be a folder. Make a folder of that name and move the file into it.',
    );
  };

  const course = readCourseFile(need('course.yaml', 'course.yml'));
  const students = await readRoster(need('roster.csv', 'roster.xlsx'), course.language, options.encoding);
  const [receiptsFile, rulingsFile] = [find('received.csv'), find('rulings.yaml', 'rulings.yml')];
  const receipts = receiptsFile ? await readReceipts(receiptsFile, course) : [];
  const setup = { course, students, rulings: rulingsFile ? readRulings(rulingsFile, course, students) : [] };

  const onFound = (done: number) => options.onProgress?.({ step: 'reading', done });
  const uploads = findUploads(asFolder(need('submissions')), notes, onFound);
  const submissions = chooseSubmissions(uploads, receipts, setup, notes);
  await readHistories(submissions, students, notes);

  for (const [team, [first, partner]] of groupBy(students, (student) => student.team)) {
    if (!partner && team !== first.id)
      notes.warnings.push({ code: 'lone-member', params: { team, student: first.id } });
  }
  const hasWindows = course.levels.some(({ opens, closes }) => (opens ?? closes) !== undefined);
  if (receipts.length > 0 && !hasWindows) notes.warnings.push({ code: 'no-windows', params: {} });
  if (receipts.length === 0) notes.warnings.push({ code: 'no-receipts', params: {} });
  for (const { name, received } of receipts.length > 0 ? submissions : []) {
    if (received === undefined) notes.warnings.push({ code: 'no-receipt', params: { package: name } });
  }
  const starter = [find('starter'), ...(options.starters ?? [])].flatMap((path) =>
    path ? at(path, undefined, () => readContents(asFolder(path)).files) : [],
  );
  return { ...setup, submissions, uploads, starter };
}
