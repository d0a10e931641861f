import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { InputError } from '@manyhands/languages';
import type { Language, Student, Warning } from '../model.ts';
import { phrase as coursePhrase, type Reason } from '../phrase.ts';
import { readRoster } from '../read/roster.ts';
import { findEntry } from '../read/setup.ts';
import { readBytes, readText } from '../read/typed.ts';
import type { Edit } from './edits.ts';
import { phrase } from './phrase.ts';
import { plainRoster, withHeadings, withStudents } from './roster-table.ts';

const CHOOSE_ENCODING = phrase('choose-encoding') as Reason;

/** A roster that is not in the class folder yet, and how it is read. */
export interface Upload {
  path: 'roster.csv' | 'roster.xlsx';
  bytes: Buffer;
  students: Student[];
  warnings: Warning[];
}

export interface RosterChange {
  language: Language;
  /** Of the roster that is there. */
  encoding?: string;
  /** It takes the place of that one. */
  upload?: Upload;
  /** Gives the students as they are to be. */
  change?(students: Student[], before: Student[]): Student[];
}

/** Gives `use` a file with these bytes. A fault in it is told under the `name` that the teacher knows. */
async function withFile<T>(path: string, bytes: Buffer, name: string, use: (file: string) => T | Promise<T>) {
  const scratch = mkdtempSync(join(tmpdir(), 'manyhands-roster-'));
  try {
    writeFileSync(join(scratch, path), bytes);
    return await use(join(scratch, path));
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.problem, { file: name, line: error.line })
      : error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Reads a file or a pasted list. Text is kept in UTF-8, and a spreadsheet as it is. */
export async function readUpload(
  sent: Buffer,
  options: {
    name: string;
    language: Language;
    encoding?: string;
    known: Student[];
    wasUsed(id: string): boolean;
  },
): Promise<Upload> {
  const { name, language, known } = options;
  const start = sent.subarray(0, 2).toString('hex');
  if (start === 'd0cf') throw new InputError(phrase('old-excel'), { file: name });
  const path = start === '504b' && sent[2] === 3 ? 'roster.xlsx' : 'roster.csv';
  let bytes = sent;
  if (path === 'roster.csv') {
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[start] ?? options.encoding;
    const text = await withFile(path, sent, name, (file) => readText(file, CHOOSE_ENCODING, encoding));
    bytes = Buffer.from(`\ufeff${withHeadings(text, known, options.wasUsed).replaceAll('\n', '\r\n')}`);
  }
  const warnings: Warning[] = [];
  const students = await withFile(path, bytes, name, (file) => readRoster(file, language, 'utf-8', warnings));
  return { path, bytes, students, warnings };
}

const gist = (students: Student[]) =>
  JSON.stringify(students.map(({ id, name, emails, team }) => [id, name, emails.toSorted(), team]));

/**
 * A CSV roster keeps its own columns and other rows wherever it is then read as it should be. Any other is written
 * anew in the kit's form, which `isRewritten` tells.
 */
export async function planRoster(folder: string, { language, encoding, upload, change }: RosterChange) {
  const file = findEntry(folder, 'roster.csv', 'roster.xlsx');
  const present = file ? { path: basename(file), bytes: readBytes(file) } : undefined;
  const read = (path: string, bytes: Buffer) =>
    withFile(path, bytes, path, (copy) => readRoster(copy, language, encoding, [], true));
  // An upload may be what fixes a roster that cannot be read.
  const before = present
    ? await read(present.path, present.bytes).catch((error) => (upload ? [] : Promise.reject(error)))
    : [];
  let { path, bytes } = upload ?? present ?? { path: 'roster.csv', bytes: Buffer.from(plainRoster([])) };
  const start = upload?.students ?? before;
  const students = change?.(start, before) ?? start;
  if (students.length === 0) throw new InputError(coursePhrase('roster.empty'), { file: path });

  let isRewritten = false;
  if (gist(students) !== gist(start)) {
    const plain = Buffer.from(plainRoster(students));
    const wanted = gist(await read('roster.csv', plain));
    const text = /\.csv$/i.test(path)
      ? await withFile(path, bytes, path, (copy) => readText(copy, CHOOSE_ENCODING, encoding))
      : '';
    const edited = Buffer.from(withStudents(text, start, students) ?? '');
    isRewritten = gist(await read('roster.csv', edited).catch(() => [])) !== wanted;
    [path, bytes] = ['roster.csv', isRewritten ? plain : edited];
  }
  const isSameFile = present?.path.toLowerCase() === path.toLowerCase();
  const edits: Edit[] = isSameFile
    ? [{ path: present.path, before: present.bytes, after: bytes }]
    : [{ path, after: bytes }, ...(present ? [{ path: present.path, before: present.bytes }] : [])];
  return {
    edits: isSameFile && present.bytes.equals(bytes) ? [] : edits,
    before,
    after: students,
    isRewritten,
  };
}
