import type { Source } from '../uses/sources.ts';
import { computes, kindOf, NUMBER } from './marks.ts';
import type { Print } from './print.ts';

/** A declaration with more properties and values than this is a table, which takes work to write. */
const SHORT_VALUE = 4;
/** A statement that was split in two leaves this many marks of its other half between its own. */
const SPLIT_GAP = 10;

const NAMES_A_VALUE = /^(export|const|let|var|return|(async\s+)?function)\b|^if\s*\(\s*[\w$]+\s*\)/;
/** Logic that leaves no mark. */
const UNMARKED = /\+\+|--|[-+]=|&&|\|\||\?\s|\bnew\b|^(for|while|switch)\b/;
/** What every game and bot says of itself. */
const HEADING = /\bcredit\s*:/;

const isSame = (a = 0, b = 0) => a === b || (kindOf(a) === NUMBER && kindOf(b) === NUMBER);

/** Whether some marks stand in a starter file in this order and close together, with any numbers. */
function standsIn(marks: Int32Array, { marks: all }: Print): boolean {
  return all.some((mark, first) => {
    if (!isSame(mark, marks[0])) return false;
    let found = 0;
    for (const other of all.subarray(first, first + marks.length + SPLIT_GAP))
      if (isSame(other, marks[found]) && ++found === marks.length) return true;
    return false;
  });
}

/**
 * Gives a function that says whether the statement between two offsets brings nothing new: it only gives a value a
 * name, or says again what one of the `starters` says. It must be asked in the order of the text.
 */
export function restatementTest({ text = '', print }: Source, starters: Print[]) {
  let clause = 0;
  const firstMarkFrom = (offset: number) => {
    while (clause < print.length && (print.from[clause] as number) < offset) clause++;
    return print.markStart[clause];
  };
  return (start: number, end: number): boolean => {
    const marks = print.marks.subarray(firstMarkFrom(start), firstMarkFrom(end));
    const written = text.slice(start, end);
    if (marks.length > 1 && starters.some((starter) => standsIn(marks, starter))) return true;
    if (HEADING.test(written)) return true;
    return (
      NAMES_A_VALUE.test(written) &&
      marks.length <= SHORT_VALUE &&
      !marks.some(computes) &&
      !UNMARKED.test(written)
    );
  };
}
