import { statSync } from 'node:fs';
import { InputError } from '@manyhands/languages';
import type { Memo } from '../cache/memo.ts';
import { at } from '../errors.ts';
import { groupBy } from '../lists.ts';
import type { ClassFacts, Notes } from '../model.ts';
import { phrase } from '../phrase.ts';
import { createFileReader, type PackageFile } from './files.ts';
import { raise } from './notes.ts';
import { readReceipts, withNamedReceipts } from './receipts.ts';
import { findEntry, needEntry, readTeachersFiles } from './setup.ts';
import { chooseSubmissions, type Submission } from './submissions.ts';
import { diskFolder, type Folder } from './tree.ts';
import { findUploads, type Upload } from './uploads.ts';
import { movedPlace, readVersions } from './versions.ts';
import { weighZipTimes } from './zip-times.ts';

export interface Progress {
  step: 'reading' | 'comparing';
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
  /** A folder for this class alone, in which what was worked out is kept for the next time. It may be deleted. */
  cache?: string;
  onProgress?: (progress: Progress) => void;
  /** To see what a change would do: the folder to read the course, the roster and the rulings from. */
  teachersFiles?: string;
  /** Likewise: entries of `submissions/` to take as withdrawn, and of `withdrawn/` to take as put back. */
  moved?: string[];
}

export interface ClassFolder extends ClassFacts {
  submissions: Submission[];
  /** With those that earn nothing and are only evidence, such as the work of a student who left. */
  everything: Submission[];
  /** The `submissions` folder. */
  root: Folder;
  starter: PackageFile[];
}

function asIfMoved(upload: Upload, moved: string[] = []): Upload {
  const entry = moved.find((one) => `${upload.place}/`.startsWith(`${one}/`));
  if (!entry) return upload;
  const { place, repository } = upload;
  return {
    ...upload,
    place: movedPlace(place),
    repository: repository && { ...repository, place: movedPlace(repository.place) },
  };
}

/** Step one: everything that the class folder says. Nothing in it is run. */
export async function readClass(
  folder: string,
  options: ScoreOptions,
  notes: Notes,
  memo?: Memo,
): Promise<ClassFolder> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(phrase('folder.not-a-folder'), {
      file: folder,
    });
  }
  const asFolder = (path: string) => {
    if (statSync(path).isDirectory()) return diskFolder(path, memo);
    throw new InputError(phrase('folder.must-be-folder'), {
      file: path,
    });
  };

  const setup = await readTeachersFiles(options.teachersFiles ?? folder, options.encoding, notes.warnings);
  const { course, students } = setup;
  const receiptsFile = findEntry(options.teachersFiles ?? folder, 'received.csv');
  const rows = receiptsFile ? await readReceipts(receiptsFile, course) : [];

  const onFound = (done: number) => options.onProgress?.({ step: 'reading', done });
  const root = asFolder(needEntry(folder, 'submissions'));
  const withdrawn = findEntry(folder, 'withdrawn');
  const uploads = [
    ...findUploads(root, 'submissions', notes, onFound),
    ...(withdrawn ? findUploads(asFolder(withdrawn), 'withdrawn', { findings: [], warnings: [] }) : []),
  ].map((upload) => asIfMoved(upload, options.moved));
  const recorded = findEntry(folder, 'server') ? withNamedReceipts(rows, uploads) : rows;
  const receipts = weighZipTimes(recorded, uploads, setup, notes);
  const everything = chooseSubmissions(readVersions(uploads, receipts, setup, notes), receipts, setup, notes);
  const submissions = everything.filter(({ scored }) => scored);

  for (const [team, [first, partner]] of groupBy(students, (student) => student.team)) {
    if (!partner && team !== first.id) raise(notes, 'lone-member', team, { team, student: first.id });
  }
  const hasWindows = course.levels.some(({ opens, closes }) => (opens ?? closes) !== undefined);
  if (receipts.length > 0 && !hasWindows) notes.warnings.push({ code: 'no-windows', params: {} });
  if (receipts.length === 0) notes.warnings.push({ code: 'no-receipts', params: {} });
  const starter = [findEntry(folder, 'starter'), ...(options.starters ?? [])].flatMap((path) =>
    path ? at(path, undefined, () => createFileReader()(asFolder(path)).files) : [],
  );
  return { ...setup, submissions, everything, root, starter };
}
