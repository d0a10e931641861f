import type { Pair } from './align.ts';
import { type Print, totalWeight } from './print.ts';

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
}

export function measure(original: Print, copy: Print, runs: Pair[][]): Likeness {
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
    runs,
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

/**
 * The less there is, the more alike it has to be. A weight of 100 is about a dozen lines of code.
 * Only in code can a part be sure: files of other kinds share long headers.
 */
export function judge(likeness: Likeness, isCode: boolean): Certainty {
  const { weight, ofOriginal, ofCopy, sameNames, steadyNames, longestRun, longestVerbatim } = likeness;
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
