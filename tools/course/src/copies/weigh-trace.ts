import { kindOf, SIGN, WORD } from './marks.ts';
import type { Pair, Print } from './print.ts';

/** How much of what an original does is also done, in the same order, by code whose statements differ. */
export interface Trace {
  runs: Pair[][];
  /** As in a `Likeness`. Each clause counts by the share of its marks that were found. */
  weight: number;
  ofOriginal: number;
  ofCopy: number;
  /** The heaviest stretch in which nearly every mark was found. */
  longestRun: number;
  /** How many different properties and strings were found. */
  words: number;
  /** How many calls, sums and comparisons were found. */
  signs: number;
}

/** A clause of the copy is the original's only if this share of its marks is. Otherwise it was changed. */
const MOSTLY = 0.7;
/** A clause of variables alone leaves little to find, so each mark stands for at most this much weight. */
const MARK_WEIGHT = 3;

const marksIn = ({ markStart }: Print, clause: number) =>
  (markStart[clause + 1] as number) - (markStart[clause] as number);

/** The clause that a mark is in. */
function clauseAt({ length, markStart }: Print, mark: number): number {
  let low = 0;
  for (let high = length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if ((markStart[middle] as number) <= mark) low = middle;
    else high = middle;
  }
  return low;
}

/** For each clause of the copy, how many of its marks were found, and a clause of the original that has them. */
function sourcesOf(original: Print, copy: Print, found: Int32Array) {
  const [hits, sources] = [new Int32Array(copy.length), new Int32Array(copy.length)];
  for (let i = 0; i < original.length; i++) {
    for (const place of found.subarray(original.markStart[i], original.markStart[i + 1])) {
      if (place === 0) continue;
      const j = clauseAt(copy, place - 1);
      hits[j] = (hits[j] as number) + 1;
      sources[j] = i;
    }
  }
  return { hits, sources };
}

function copySide(original: Print, copy: Print, found: Int32Array): Pick<Trace, 'runs' | 'ofCopy'> {
  const { hits, sources } = sourcesOf(original, copy, found);
  const runs: Pair[][] = [];
  let [weight, total] = [0, 0];
  let run: Pair[] | undefined;
  for (let j = 0; j < copy.length; j++) {
    const marks = marksIn(copy, j);
    if (marks === 0) continue;
    const share = (hits[j] as number) / marks;
    weight += share * (copy.weight[j] as number);
    total += copy.weight[j] as number;
    if (share < MOSTLY) {
      run = undefined;
      continue;
    }
    const i = sources[j] as number;
    const [before = i, last = j - 1] = run?.at(-1) ?? [];
    if (!run || i < before || i > before + 8) {
      run = [];
      runs.push(run);
    }
    // The clauses between two that were found have no marks, and go with them.
    for (let between = last + 1; between <= j; between++) run.push([i, between]);
  }
  return { runs, ofCopy: weight / (total || 1) };
}

/** `found` has, for each mark of the original, the copy's place for it, counted from 1. `whole` clauses were found as they are. */
export function weighTrace(original: Print, copy: Print, found: Int32Array, whole: Pair[]): Trace {
  const isWhole = new Set(whole.map(([i]) => i));
  const words = new Set<number>();
  let [weight, total, signs, stretch, longestRun] = [0, 0, 0, 0, 0];
  for (let i = 0; i < original.length; i++) {
    const marks = marksIn(original, i);
    const full = Math.min(original.weight[i] as number, marks * MARK_WEIGHT);
    if (full === 0) continue;
    let hits = 0;
    for (let at = original.markStart[i] as number; at < (original.markStart[i + 1] as number); at++) {
      if (!found[at] && !isWhole.has(i)) continue;
      const mark = original.marks[at] as number;
      if (kindOf(mark) === WORD) words.add(mark);
      if (kindOf(mark) === SIGN) signs++;
      hits++;
    }
    const part = (full * hits) / marks;
    weight += part;
    total += full;
    stretch = Math.max(0, stretch + part - 4 * (full - part));
    longestRun = Math.max(longestRun, stretch);
  }
  const ofOriginal = weight / (total || 1);
  return { ...copySide(original, copy, found), weight, ofOriginal, longestRun, words: words.size, signs };
}
