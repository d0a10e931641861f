import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeTogetherSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { runningAt } from '../lock.ts';
import { phrase } from '../phrase.ts';
import { Damaged } from '../storage.ts';
import { readClassSetup } from '../teachers-files.ts';
import { idFrom } from './accounts.ts';
import { accountFiles } from './files.ts';
import { hashCode, newCode } from './secrets.ts';
import { codeSheet } from './sheet.tsx';

export interface CodeOptions {
  /** These students get a new code, which ends their password and their sign-ins. */
  ids?: string[];
  /** Also replaces every code that has not been used, as when a sheet is lost. */
  unused?: boolean;
  /** Of roster.csv. */
  encoding?: string;
}

export interface IssuedCodes {
  codes: { id: string; name: string; code: string }[];
  /** The page of slips to print, if there are any. Only hashes are kept elsewhere. */
  sheet?: string;
}

/** Without `ids`, gives a code to each student who has never had one, or whose account is damaged. A running server honours them at once. */
export async function issueCodes(folder: string, options: CodeOptions = {}): Promise<IssuedCodes> {
  const { course, students } = await readClassSetup(folder, options);
  const files = accountFiles(folder);
  const ids = (options.ids ?? []).map(idFrom);
  const stranger = ids.find((id) => !students.some((student) => student.id === id));
  if (stranger !== undefined) {
    const known = students.map(({ id }) => id).join(', ');
    throw new InputError(phrase('teacher.not-on-roster', { id: stranger, ids: known }));
  }
  const isDue = (id: string) => {
    if (ids.includes(id) || (ids.length > 0 && !options.unused)) return ids.includes(id);
    try {
      return !(options.unused ? files.read(id)?.password : files.read(id));
    } catch (error) {
      // A file that is only locked, or is from a later Manyhands, still holds a password.
      return error instanceof Damaged;
    }
  };
  const codes = students.filter(({ id }) => isDue(id)).map(({ id, name }) => ({ id, name, code: newCode() }));
  if (codes.length === 0) return { codes };

  let sheet = join(folder, 'codes.html');
  for (let number = 2; existsSync(sheet); number++) sheet = join(folder, `codes-${number}.html`);
  // The sheet comes first, so that no account is left with a code that nobody can read.
  const accounts = codes.map(({ id, code }) =>
    files.entry(id, { code: hashCode(id, code), tokens: [], since: Date.now() }),
  );
  writeTogetherSync([[sheet, codeSheet(course, codes, runningAt(folder))], ...accounts], { mode: 0o600 });
  return { codes, sheet };
}
