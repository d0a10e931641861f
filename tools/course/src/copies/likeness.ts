import type { Alignment, Pair } from './align.ts';
import { hashText, type Print, totalWeight } from './print.ts';
import type { Trace } from './weigh-trace.ts';

/** How much of an original is in another file. */
export interface Likeness {
  runs: Pair[][];
  /** The weight found, and its share of the original and of the other file. */
  weight: number;
  ofOriginal: number;
  ofCopy: number;
  /** The share of names that are the same. */
  sameNames: number;
  /** The share of names that are renamed as they were the time before. People who write alone do not keep step. */
  steadyNames: number;
  /** The heaviest run with few gaps, and the heaviest stretch that is the same word for word. */
  longestRun: number;
  longestVerbatim: number;
  /** Set when the statements were rewritten, and it took their marks to find them. */
  traced?: Certainty;
}

/** Compares whole statements first. Code that was minified or rewritten keeps few of those, but keeps its marks. */
export function measure(original: Print, copy: Print, alignment: Alignment): Likeness {
  const likeness = measureClauses(original, copy, alignment);
  const judged = judge(likeness, true);
  if (judged === 'sure' && (likeness.ofOriginal >= 0.9 || !hasShortNames(copy))) return likeness;
  const trace = alignment.trace?.(likeness.ofOriginal >= 0.25 && likeness.steadyNames >= 0.92);
  const traced = trace && judgeTrace(trace, hasShortNames(copy) && !hasShortNames(original));
  if (!trace || !traced || (traced === 'possible' && judged)) return likeness;
  if (judged === 'sure' && trace.ofOriginal <= likeness.ofOriginal) return likeness;
  const most = (name: 'weight' | 'ofOriginal' | 'ofCopy') => Math.max(trace[name], likeness[name]);
  const runs = [...likeness.runs, ...trace.runs];
  return {
    ...likeness,
    runs,
    weight: most('weight'),
    ofOriginal: most('ofOriginal'),
    ofCopy: most('ofCopy'),
    traced,
  };
}

function measureClauses(original: Print, copy: Print, runs: Pair[][]): Likeness {
  const renamed = new Map<number, number>();
  let [weight, size, longestRun, longestVerbatim] = [0, 0, 0, 0];
  let [names, same, repeats, steady] = [0, 0, 0, 0];

  for (const run of runs) {
    let [found, spanned, verbatim, last] = [0, 0, 0, (run[0]?.[0] ?? 0) - 1];
    for (const { 0: i, 1: j } of run) {
      const full = original.weight[i] as number;
      const equal = original.detail[i] === copy.detail[j];
      if (i > last + 1) verbatim = 0;
      while (last < i) spanned += original.weight[++last] as number;
      found += equal ? full : Math.min(full * 0.6, 12);
      size += copy.weight[j] as number;

      const start = original.nameStart[i] as number;
      const end = original.nameStart[i + 1] as number;
      const sameBefore = same;
      // A clause of a token or two is as likely to be junk as the real one.
      const counts = equal && (original.size[i] as number) > 3;
      for (let at = start, other = copy.nameStart[j] as number; at < end; at++, other++) {
        const was = original.names[at] as number;
        const is = (copy.names[other] as number) >> 1;
        names++;
        if (was >> 1 === is) same++;
        const before = was & 1 ? undefined : renamed.get(was >> 1);
        if (counts && before !== undefined) repeats++;
        if (counts && before === is) steady++;
        if (counts) renamed.set(was >> 1, is);
        else if (was & 1) renamed.delete(was >> 1);
      }
      verbatim = equal && same - sameBefore === end - start ? verbatim + full : 0;
      longestVerbatim = Math.max(longestVerbatim, verbatim);
    }
    weight += found;
    if (found >= spanned * 0.8) longestRun = Math.max(longestRun, found);
  }
  return {
    // Without the alignment's way to trace, which holds the whole aligner.
    runs: [...runs],
    weight,
    ofOriginal: weight / (totalWeight(original) || 1),
    ofCopy: size / (totalWeight(copy) || 1),
    sameNames: names > 0 ? same / names : 1,
    steadyNames: repeats > 0 ? steady / repeats : 1,
    longestRun,
    longestVerbatim,
  };
}

export type Certainty = 'sure' | 'possible' | undefined;

const LETTERS = new Set(
  [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$'].map((name) => hashText(name) | 1),
);

/** A bundle is laid against many originals. */
const shortNames = new WeakMap<Int32Array, boolean>();

/** Whether most variables have names of one letter, as a minifier gives them. */
function hasShortNames({ names }: Print): boolean {
  const known = shortNames.get(names);
  if (known !== undefined) return known;
  let lead = 0;
  for (let at = 0; at < names.length; at++) {
    const name = names[at] as number;
    if (name & 1) lead += LETTERS.has(name) ? 2 : -3;
  }
  shortNames.set(names, lead > 0);
  return lead > 0;
}

/** How much must be found, and what share of the original it must then be. */
const TRACED_SHARES = [
  [110, 0.9],
  [135, 0.85],
  [165, 0.8],
  [220, 0.75],
  [320, 0.7],
  [500, 0.65],
] as const;

/** Marks say less than statements do, so more of them have to be found. */
function judgeTrace(
  { weight, ofOriginal, ofCopy, longestRun, words, signs }: Trace,
  isMinified: boolean,
): Certainty {
  // A table of numbers has few words, and a list that a contract dictates has few signs. Neither tells much.
  const telling = Math.min(Math.sqrt(weight * words * 10), weight * 1.3, signs * 8);
  const isWhole = (slack: number) =>
    TRACED_SHARES.some(([least, share]) => telling >= least * (1 - 3 * slack) && ofOriginal >= share - slack);
  // A person's own code has much besides what it shares.
  const isMostly = isMinified || ofOriginal >= 0.85 || ofCopy >= 0.8 || telling >= 320;
  const isPart = telling >= 250 && (longestRun >= 300 || ofCopy >= 0.9);
  // A person who writes the same few lines differs here and there, and a minifier does not.
  const ofBoth = Math.min(ofOriginal, ofCopy);
  const isAll = isMinified && ((telling >= 85 && ofBoth >= 0.92) || (telling >= 120 && ofBoth >= 0.8));
  if ((isWhole(0) && isMostly) || isPart || isAll) return 'sure';
  if (isWhole(0.1) || (telling >= 150 && longestRun >= 180)) return 'possible';
}

/**
 * The less there is, the more alike it has to be. A weight of 100 is about a dozen lines of code.
 * Only in code can a part be sure: files of other kinds share long headers.
 */
export function judge(likeness: Likeness, isCode: boolean): Certainty {
  const { weight, ofOriginal, ofCopy, sameNames, steadyNames, longestRun, longestVerbatim } = likeness;
  if (likeness.traced) return likeness.traced;
  const whole =
    (sameNames >= 0.7 && weight >= 70 && ofOriginal >= (isCode ? 0.85 : 0.75)) ||
    (weight >= 95 && ofOriginal >= 0.98) ||
    (weight >= 120 && ofOriginal >= 0.85) ||
    (weight >= 220 && ofOriginal >= 0.7);
  const part = longestRun >= 300 || (weight >= 220 && ofCopy >= 0.9);
  if (isCode && longestVerbatim >= 110) return 'sure';
  if (steadyNames >= 0.85 && (whole || (isCode && part))) return 'sure';
  const alike = (weight >= 45 && ofOriginal >= 0.7) || (weight >= 110 && ofOriginal >= 0.5);
  if (steadyNames >= 0.7 && (alike || (isCode && (longestRun >= 130 || longestVerbatim >= 70))))
    return 'possible';
}
