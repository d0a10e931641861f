import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InputError, messageOf } from '../errors.ts';
import { load } from '../load.ts';

const TEACHERS_OWN = /^(roster\.(csv|xlsx)|received\.csv|(course|rulings)\.ya?ml)$/i;

export function writeAtomically(file: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    (load('write-file-atomic') as typeof import('write-file-atomic')).sync(file, Buffer.from(content));
  } catch (error) {
    throw new InputError(
      file,
      undefined,
      `cannot be written (${messageOf(error)}). Close it if it is open, or choose another place.`,
    );
  }
}

/** Replaces an earlier report whole or not at all, and never one of a class folder's own files. */
export function saveReport(file: string, content: string | Uint8Array): void {
  if (TEACHERS_OWN.test(basename(file)) && existsSync(file)) {
    throw new InputError(file, undefined, 'is one of a class’s own files. Give the report another name.');
  }
  writeAtomically(file, content);
}
