import type { Pair } from './align.ts';
import { compareFiles, isTwin, type Match, spansOf, type Work } from './library.ts';
import type { Print } from './print.ts';

/** A file that has some of an earlier file in it. It is all that is kept of a match, and says nothing of who wrote it. */
export interface Sighting {
  copy: Pick<Work, 'version' | 'file' | 'path' | 'loaded' | 'medium' | 'illustration'>;
  original: Work;
  certainty: 'sure' | 'possible';
  /** Nothing shows which came first, and to go by the ranks would leave this package with no work of its own. */
  unproven: boolean;
  percent: number;
  /** The starts and ends of what the two texts share. */
  inCopy: Int32Array;
  inOriginal: Int32Array;
}

function stretches(print: Print, runs: Pair[][], side: 0 | 1): Int32Array {
  const spans = new Int32Array(2 * runs.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const run of runs) {
    for (const pair of run) {
      spans[at++] = print.from[pair[side]] ?? 0;
      spans[at++] = print.to[pair[side]] ?? 0;
    }
  }
  return spans;
}

const WHOLE = Int32Array.of(0, 2 ** 30);

export function asSighting(match: Match, certainty: Sighting['certainty'], unproven = false): Sighting {
  const { copy, original, percent } = match;
  const isWhole = isTwin(match) || percent !== undefined;
  const likeness = isWhole
    ? undefined
    : (match.likeness ?? compareFiles({ ...original.print, weight: original.print.size }, copy.print));
  const { version, file, path, loaded, medium, illustration } = copy;
  return {
    copy: { version, file, path, loaded, medium, illustration },
    original,
    certainty,
    unproven,
    percent: Math.floor(percent ?? (likeness?.ofOriginal ?? 1) * 100),
    inCopy: likeness ? stretches(copy.print, likeness.runs, 1) : WHOLE,
    inOriginal: likeness ? stretches(original.print, likeness.runs, 0) : WHOLE,
    ...match.spans,
  };
}

/** What a match covers of its copy's text, with whatever was inserted. */
export const copiedSpans = ({ copy: { print }, likeness, spans }: Match): Int32Array =>
  likeness
    ? Int32Array.from(
        spansOf(likeness.runs, 1).flatMap(([first, last]) => [print.from[first] ?? 0, print.to[last] ?? 0]),
      )
    : (spans?.inCopy ?? WHOLE);

/** Whether one has most of what the other has of their original. */
export function covers({ inOriginal: theirs }: Sighting, { inOriginal: ours }: Sighting): boolean {
  if (theirs === WHOLE || ours === WHOLE) return theirs === WHOLE;
  const starts = new Set(theirs);
  return ours.filter((offset) => starts.has(offset)).length * 2 > ours.length;
}
