import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { WriteError, writeWholeSync } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { phrase } from '../phrase.ts';

const TEACHERS_OWN = /^(roster\.(csv|xlsx)|received\.csv|(course|rulings)\.ya?ml)$/i;

export function writeAtomically(file: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
  } catch (error) {
    throw new WriteError(file, (error as NodeJS.ErrnoException).code ?? 'UNKNOWN');
  }
  writeWholeSync(file, content);
}

/** Replaces an earlier report whole or not at all, and never one of a class folder's own files. */
export function saveReport(file: string, content: string | Uint8Array): void {
  if (TEACHERS_OWN.test(basename(file)) && existsSync(file)) {
    throw new InputError(phrase('report.own-file'), { file });
  }
  writeAtomically(file, content);
}
