import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { writeTogetherSync } from '@manyhands/files';
import { InputError, messageOf } from '@manyhands/languages';
import { phrase as coursePhrase } from '../phrase.ts';
import { readReceipts } from '../read/receipts.ts';
import { type ClassSetup, findEntry, readSetup } from '../read/setup.ts';
import { readBytes, readText } from '../read/typed.ts';
import { phrase } from './phrase.ts';

/** A file of the class folder as it was read, and as it is to be. Where it is not there, it has no bytes. */
export interface Edit {
  /** From the class folder. */
  path: string;
  before?: Buffer;
  after?: Buffer;
}

const TEACHERS_FILES = /^(roster\.(csv|xlsx)|(course|rulings)\.ya?ml|announcements\.md|received\.csv)$/i;

export const changedMeanwhile = (file: string) => new InputError(phrase('meanwhile', { file }));

/** A text file under any of its names. `edit` gives it back with its own line endings and byte-order mark. */
export function openText(folder: string, ...names: [string, ...string[]]) {
  const file = findEntry(folder, ...names);
  const path = basename(file ?? names[0]);
  const before = file ? readBytes(file) : undefined;
  // This only refuses what is not text. The bytes above are the ones that count.
  if (file) readText(file, coursePhrase('file.save-utf8'));
  const raw = before?.toString() ?? '';
  const text = raw.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const [mark, newline] = [raw.startsWith('\ufeff') ? '\ufeff' : '', /\r\n?|\n/.exec(raw)?.[0] ?? '\n'];
  return {
    path,
    text,
    edit: (after: string): Edit[] =>
      after === text ? [] : [{ path, before, after: Buffer.from(mark + after.replaceAll('\n', newline)) }],
  };
}

/** Runs `use` on a folder that holds the teacher's files as the edits would leave them. */
export async function withEdits<T>(folder: string, edits: Edit[], use: (trial: string) => T | Promise<T>) {
  const trial = mkdtempSync(join(tmpdir(), 'manyhands-trial-'));
  try {
    for (const name of readdirSync(folder).filter((one) => TEACHERS_FILES.test(one)))
      writeFileSync(join(trial, name), readBytes(join(folder, name)));
    for (const { path, after } of edits.filter((edit) => TEACHERS_FILES.test(edit.path))) {
      if (after) writeFileSync(join(trial, path), after);
      else rmSync(join(trial, path), { force: true });
    }
    return await use(trial);
  } catch (error) {
    if (!(error instanceof InputError && error.file?.startsWith(trial))) throw error;
    throw new InputError(error.problem, { file: basename(error.file), line: error.line });
  } finally {
    rmSync(trial, { recursive: true, force: true });
  }
}

/** The class as the edits would leave it. It throws if any of its files would then have a fault. */
export const readAfter = (folder: string, edits: Edit[], encoding?: string): Promise<ClassSetup> =>
  withEdits(folder, edits, async (trial) => {
    const setup = await readSetup(trial, { encoding, mayHaveNobody: true });
    const receipts = edits.find(({ path }) => /^received\.csv$/i.test(path));
    if (receipts) await readReceipts(join(trial, receipts.path), setup.course);
    return setup;
  });

/** Writes all of the edits or none, and none if a file is no longer as it was read. */
export function saveEdits(folder: string, edits: Edit[]): void {
  for (const { path, before } of edits) {
    const now = existsSync(join(folder, path)) ? readBytes(join(folder, path)) : undefined;
    if (now ? !before?.equals(now) : before) throw changedMeanwhile(path);
  }
  const written = edits.flatMap(({ path, after }) => (after ? [[join(folder, path), after] as const] : []));
  for (const [file] of written) mkdirSync(dirname(file), { recursive: true });
  writeTogetherSync(written);
  try {
    for (const { path, after } of edits) if (!after) rmSync(join(folder, path), { force: true });
  } catch (error) {
    // Windows keeps a roster that is open in Excel, and two rosters would stop the class.
    for (const { path, before } of edits) if (!before) rmSync(join(folder, path), { force: true });
    throw new InputError(coursePhrase('file.unreadable', { reason: messageOf(error) }), {
      file: (error as NodeJS.ErrnoException).path,
    });
  }
}
