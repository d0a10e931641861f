import { InputError } from '@manyhands/languages';
import { phrase } from '../phrase.ts';

/** Stands in until the student's id is known. */
export const NO_SCOPE = 'me';

const PART = /^[a-z\d][a-z\d._-]*$/;
const LONGEST_NAME = 214;

/** What is left of some words in a package's name. It is empty for words with no Latin letters. */
export const slug = (words: string): string =>
  words
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-') ?? '';

/** A whole name from `typed`, which may have its own scope, as in `@sara/engine` or `Sara/Engine`. */
export function packageName(typed: string, scope = NO_SCOPE): string {
  const whole = (typed.includes('/') ? typed : `${scope.trim()}/${typed.trim()}`)
    .trim()
    .toLowerCase()
    .replace(/^@/, '');
  const parts = whole.split('/');
  if (parts.length !== 2 || !parts.every((part) => PART.test(part)) || whole.length >= LONGEST_NAME)
    throw new InputError(phrase('bad-name', { name: whole }));
  if (parts[0] === 'manyhands') throw new InputError(phrase('kit-scope'));
  return `@${whole}`;
}
