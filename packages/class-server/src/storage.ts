import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { InputError } from './errors.ts';

/** Of every JSON file under `server/`. */
const FORMAT = 1;

/** A folder of the server's own data, which is made if it is missing. */
export function dataFolder(classFolder: string, ...parts: string[]): string {
  const folder = join(classFolder, 'server', ...parts);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A teacher may keep the class folder in git.
  const ignore = join(classFolder, 'server', '.gitignore');
  if (!existsSync(ignore)) writeWholeSync(ignore, '*\n');
  return folder;
}

export function readRecord<T>(file: string): T | undefined {
  if (!existsSync(file)) return undefined;
  let record: T & { format?: number };
  try {
    record = JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    throw new InputError(`${file} is damaged. Delete it, or bring it back from a backup.`);
  }
  if (record?.format === FORMAT) return record;
  throw new InputError(`${file} was written by a later Manyhands. Install the latest version.`);
}

export function writeRecord(file: string, record: object): void {
  writeWholeSync(file, `${JSON.stringify({ format: FORMAT, ...record })}\n`, { mode: 0o600 });
}

/** Results that can be worked out again. They are dropped when damaged, or made under another `stamp`. */
export function openCache<T>(file: string, stamp = '') {
  let entries = new Map<string, T>();
  try {
    const saved = readRecord<{ stamp: string; entries: [string, T][] }>(file);
    if (saved?.stamp === stamp) entries = new Map(saved.entries);
  } catch {}
  return { entries, save: () => writeRecord(file, { stamp, entries: [...entries] }) };
}
