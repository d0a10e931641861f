import type { Wording } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import { TutorialError } from './error.ts';
import type { ReadFile } from './model.ts';

const MOST_CHARACTERS = 200_000;

/** A file's text with plain line ends. `fix` says what to do if it is missing. */
export async function readText(read: ReadFile, file: string, fix: Wording): Promise<string> {
  const text = await read(file);
  if (text === undefined) throw new TutorialError(file, undefined, phrase('fault.missing', { fix }));
  if (text.length > MOST_CHARACTERS) {
    throw new TutorialError(file, undefined, phrase('fault.too-long', { most: `${MOST_CHARACTERS}` }));
  }
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled >= 0) {
    throw new TutorialError(file, lineAt(text, garbled), phrase('fault.not-utf8'));
  }
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** A path that stays inside its package, with `/` between its parts. The package's own folder is `''`. */
export function innerPath(written: string): string | undefined {
  const parts = written
    .trim()
    .split(/[\\/]/)
    .filter((part) => part && part !== '.');
  const isSafe = (part: string) => part !== '..' && part !== '__proto__' && !/[:*?"<>|#%]/.test(part);
  return parts.every(isSafe) ? parts.join('/') : undefined;
}

/** Names of checks and mistakes are the same in any letter case, with spaces or with hyphens. */
export const idOf = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
