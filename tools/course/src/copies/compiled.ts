import { addTo } from '../lists.ts';
import type { Source } from '../uses/sources.ts';
import { HELPERS_WORDS } from './helpers.ts';
import { globalMark, kindOf, numberMark, SIGN, wordMark } from './marks.ts';
import { hashText, type Print } from './print.ts';

/** A compiler writes these into any program. */
const ANYONES = new Set([
  ...[...HELPERS_WORDS, hashText('use strict')].map(wordMark),
  ...[...'0123456789'].map((digit) => numberMark(hashText(digit))),
]);
/** Its helpers say much in their errors. */
const TYPE_ERROR = globalMark(hashText('TypeError'));
/** Fewer words do not tell one program from another. */
const MIN_WORDS = 10;
const NEARLY_ALL = 0.85;

const isTelling = (mark: number) => kindOf(mark) !== SIGN && !ANYONES.has(mark);

/** No starter code is written like this: with `var`, with `exports`, or with statements run together. */
const looksCompiled = (text: string) =>
  /\bvar |[;{](const|let|return)\b/.test(text) || (/\bexports\b/.test(text) && !/^(im|ex)port /m.test(text));

/**
 * Knows starter code by what no compiler changes: its properties, strings and numbers. Gives a function that marks
 * the clauses of a compiled file that name nothing but what the starter code in it does.
 */
export function compiledMarker(starters: Print[]): (source: Source) => Uint8Array | undefined {
  const holders = new Map<number, { print: Print; words: number }[]>();
  for (const print of starters) {
    const words = new Set(print.marks.filter(isTelling));
    const holder = { print, words: words.size };
    if (words.size >= MIN_WORDS) for (const word of words) addTo(holders, word, holder);
  }

  return ({ print, text = '' }) => {
    if (!looksCompiled(text)) return;
    const found = new Map<Print, number>();
    const inside = new Set<Print>();
    for (const word of new Set(print.marks)) {
      for (const holder of holders.get(word) ?? []) {
        const count = (found.get(holder.print) ?? 0) + 1;
        found.set(holder.print, count);
        if (count >= NEARLY_ALL * holder.words) inside.add(holder.print);
      }
    }
    if (inside.size === 0) return;
    // An export's name becomes a property. A print does not keep the lowest bit of a name.
    const known = new Set(
      [...inside].flatMap(({ marks, names }) => [
        ...marks,
        ...[...names].flatMap((name) => [wordMark(name | 1), wordMark(name & ~1)]),
      ]),
    );
    return Uint8Array.from({ length: print.length }, (_, clause) => {
      const marks = print.marks.subarray(print.markStart[clause], print.markStart[clause + 1]);
      return +(marks.includes(TYPE_ERROR) || marks.every((mark) => known.has(mark) || !isTelling(mark)));
    });
  };
}
