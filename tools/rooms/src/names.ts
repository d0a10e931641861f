import { latinDigits } from '@manyhands/core';
import { LONGEST_NAME } from './protocol.ts';

const cut = (name: string, most: number) => [...name].slice(0, most).join('').trim();

/** Controls and direction marks go. The joiners that Persian and emoji need stay. */
export const plainName = (typed: string): string =>
  cut(
    typed
      .replace(/\s+/g, ' ')
      .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
      .trim(),
    LONGEST_NAME,
  );

/** Arabic keyboards have their own ye and kaf, which look the same as Persian's in most of a word. */
const looksOf = (name: string) =>
  latinDigits(plainName(name).normalize('NFKC').toLowerCase())
    .replace(/[\s\p{Cf}\p{Mn}]/gu, '')
    .replaceAll('\u064a', '\u06cc')
    .replaceAll('\u0643', '\u06a9');

/** Names that differ only in capitals, spaces, vowel points or unseen letters count as one. */
export const isTaken = (name: string, others: readonly string[]): boolean =>
  others.some((other) => looksOf(other) === looksOf(name));

/** The name, with a number after it if someone has it already. An empty one is shown by its seat's number. */
export function ownName(wanted: string, others: readonly string[]): string {
  let name = wanted;
  for (let count = 2; name && isTaken(name, others); count++)
    name = `${cut(wanted, LONGEST_NAME - ` ${count}`.length)} ${count}`;
  return name;
}
