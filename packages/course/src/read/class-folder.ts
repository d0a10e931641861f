import { statSync } from 'node:fs';
import { at, InputError } from '../errors.ts';
import { groupBy } from '../lists.ts';
import type { ClassFacts, Notes } from '../model.ts';
import { type PackageFile, readContents } from './files.ts';
import { readHistories } from './git.ts';
import { readReceipts } from './receipts.ts';
import { findEntry, needEntry, readTeachersFiles } from './setup.ts';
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

/** Step one: everything that the class folder says. Nothing in it is run. */
export async function readClass(folder: string, options: ScoreOptions, notes: Notes): Promise<ClassFolder> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      folder,
      undefined,
      'is not a folder. Give the class folder, or make one with "manyhands class init".',
    );
  }
  const asFolder = (path: string) => {
    if (statSync(path).isDirectory()) return diskFolder(path);
    throw new InputError(
      path,
      undefined,
      'must be a folder. Make a folder of that name and move the file into it.',
    );
  };

  const setup = await readTeachersFiles(folder, options.encoding, notes.warnings);
  const { course, students } = setup;
  const receiptsFile = findEntry(folder, 'received.csv');
  const receipts = receiptsFile ? await readReceipts(receiptsFile, course) : [];

  const onFound = (done: number) => options.onProgress?.({ step: 'reading', done });
  const root = asFolder(needEntry(folder, 'submissions'));
  const uploads = findUploads(root, notes, onFound);
  const submissions = chooseSubmissions(uploads, receipts, setup, notes);
  await readHistories(submissions, students, root, notes);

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
  const starter = [findEntry(folder, 'starter'), ...(options.starters ?? [])].flatMap((path) =>
    path ? at(path, undefined, () => readContents(asFolder(path)).files) : [],
  );
  return { ...setup, submissions, uploads, starter };
}
