import { hash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { moveSync, WriteError, writeWholeSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { reasonOf } from './errors.ts';
import { phrase } from './phrase.ts';

/** Of every JSON file under `server/`. */
const FORMAT = 1;

/** One of the server's own files holds nothing that any Manyhands could have written. */
export class Damaged extends InputError {}

function makeFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  if (lstatSync(folder, { throwIfNoEntry: false })) moveSync(folder, `${folder}.damaged`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new WriteError(folder, (cause as NodeJS.ErrnoException).code ?? 'UNKNOWN', { cause });
  }
}

/** A folder of the server's own data, which is made if it is missing. A file in its place is set aside. */
export function dataFolder(classFolder: string, ...parts: string[]): string {
  let folder = classFolder;
  for (const part of ['server', ...parts]) {
    folder = join(folder, part);
    makeFolder(folder);
  }
  // A teacher may keep the class folder in git.
  const ignore = join(classFolder, 'server', '.gitignore');
  if (!statSync(ignore, { throwIfNoEntry: false })?.size) writeWholeSync(ignore, '*\n');
  return folder;
}

export function readRecord<T>(file: string, isWhole: (record: Partial<T>) => boolean): T | undefined {
  if (!existsSync(file)) return undefined;
  let record: (T & { format?: unknown }) | undefined;
  try {
    record = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    if (!(error instanceof SyntaxError))
      throw new InputError(phrase('teacher.unreadable', { file, reason: reasonOf(error) }));
  }
  if (record?.format === FORMAT && isWhole(record)) return record;
  if (typeof record?.format === 'number' && record.format > FORMAT)
    throw new InputError(phrase('teacher.later-format', { file }));
  throw new Damaged(phrase('teacher.damaged', { file }));
}

export const recordText = (record: object) => `${JSON.stringify({ format: FORMAT, ...record })}\n`;

export function writeRecord(file: string, record: object): void {
  writeWholeSync(file, recordText(record), { mode: 0o600 });
}

/** Results that can be worked out again. They are dropped when damaged, or made under another `stamp`. */
export function openCache<T>(file: string, stamp = '') {
  const sumOf = (list: unknown) => hash('sha1', stamp + JSON.stringify(list));
  let entries = new Map<string, T>();
  try {
    type Saved = { sum: string; entries: [string, T][] };
    entries = new Map(readRecord<Saved>(file, (saved) => saved.sum === sumOf(saved.entries))?.entries);
  } catch {}
  function save(): void {
    try {
      writeRecord(file, { sum: sumOf([...entries]), entries: [...entries] });
    } catch (error) {
      // On a full disk, the results are still good for as long as the server runs.
      if (!(error instanceof WriteError)) throw error;
    }
  }
  return { entries, save };
}
