import type { Source } from '../uses/sources.ts';
import { computes, kindOf, NUMBER, WORD } from './marks.ts';

/** A declaration with more properties and values than this is a table, which takes work to write. */
const SHORT_VALUE = 4;
/** A statement that was split in two leaves this many marks of its other half between its own. */
const SPLIT_GAP = 10;

const NAMES_A_VALUE = /^(export|const|let|var|return|(async\s+)?function)\b|^if\s*\(\s*[\w$]+\s*\)/;
/** Logic that leaves no mark. */
const UNMARKED = /\+\+|--|[-+]=|&&|\|\||\?\s|\bnew\b|^(for|while|switch)\b/;
/** What every game and bot says of itself. */
const HEADING = /\bcredit\s*:/;

/** Whether some marks stand in a starter file, in this order and close together. */
export type IsStarters = (marks: Int32Array) => boolean;

/** Any number stands for any other, and a new word for one of the starter's that the package no longer has. */
export function starterTest(sources: Source[]): IsStarters {
  const starters = [...new Set(sources.flatMap((source) => source.starters ?? []))];
  const marksOf = (lists: Int32Array[]) => new Set(lists.flatMap((marks) => [...new Set(marks)]));
  const given = marksOf(starters);
  const kept = marksOf(starters.length > 0 ? sources.map(({ print }) => print.marks) : []);
  const isSame = (theirs: number, ours = 0) =>
    theirs === ours ||
    (kindOf(theirs) === kindOf(ours) &&
      (kindOf(ours) === NUMBER || (kindOf(ours) === WORD && !given.has(ours) && !kept.has(theirs))));
  return (marks) =>
    starters.some((all) =>
      all.some((mark, first) => {
        if (!isSame(mark, marks[0])) return false;
        let found = 0;
        for (const other of all.subarray(first, first + marks.length + SPLIT_GAP))
          if (isSame(other, marks[found]) && ++found === marks.length) return true;
        return false;
      }),
    );
}

/**
 * Gives a function that says whether the statement between two offsets brings nothing new: it only gives a value a
 * name, or says again what the starter code says. It must be asked in the order of the text.
 */
export function restatementTest({ text = '', print }: Source, isStarters: IsStarters) {
  let clause = 0;
  const firstMarkFrom = (offset: number) => {
    while (clause < print.length && (print.from[clause] as number) < offset) clause++;
    return print.markStart[clause];
  };
  return (start: number, end: number): 'name' | 'starter' | undefined => {
    const marks = print.marks.subarray(firstMarkFrom(start), firstMarkFrom(end));
    const written = text.slice(start, end);
    const onlyNames =
      NAMES_A_VALUE.test(written) &&
      marks.length <= SHORT_VALUE &&
      !marks.some(computes) &&
      !UNMARKED.test(written);
    if (marks.length > 1 && isStarters(marks)) return 'starter';
    return onlyNames || HEADING.test(written) ? 'name' : undefined;
  };
}
