import type { Submission } from '../read/submissions.ts';
import type { Source } from '../uses/sources.ts';
import { Aligner, type Pair } from './align.ts';
import { type Certainty, judge, type Likeness, measure } from './likeness.ts';
import { type Print, totalWeight } from './print.ts';
import { PrintIndex } from './print-index.ts';

/** A file of a submission. */
export interface Work {
  owner: Submission;
  source: Source;
  print: Print;
  /** Others of its rank with the same content, where nothing shows who had it first. */
  rivals: Work[];
  /** A block of code in its owner's Markdown. */
  shown?: boolean;
}

export interface Match {
  copy: Work;
  original: Work;
  certainty: Certainty;
  /** Missing when the files are identical. */
  likeness?: Likeness;
}

/** Searching stops after this many likely originals in a row turn out not to be. */
const MAX_MISSES = 4;
const MIN_ART_BYTES = 100;
const MANY_STATEMENTS = 300;

export const compareFiles = (original: Print, copy: Print): Likeness =>
  measure(original, copy, new Aligner(copy).align(original));

/** Within a rank a copy is an accusation, and everyone writes the same few lines, so it takes more to be sure. */
function judgeIdentical({ source, print, owner }: Work, copy: Work): Certainty {
  const weight = totalWeight(print);
  const sameRank = owner.level.rank === copy.owner.level.rank;
  if (source.medium === 'art' || source.medium === 'unread') {
    if (source.size < MIN_ART_BYTES) return;
    // Two may well give a starter drawing the same new colour.
    return sameRank && weight === 0 && print.firstWeight > 0 && source.text ? 'possible' : 'sure';
  }
  if (weight >= (sameRank ? 70 : 30)) return 'sure';
  return weight >= (sameRank ? 45 : 20) ? 'possible' : undefined;
}

/** Repetitive code weighs little however long it is, but nobody chances on hundreds of its statements, literals and all. */
function isLongRepeat({ source, print }: Work, copy: Print, { runs, steadyNames }: Likeness): boolean {
  if (source.medium !== 'code' || print.length < MANY_STATEMENTS || steadyNames < 0.85) return false;
  // Otherwise they may be the starter's statements, or an earlier author's.
  if (totalWeight(print) < print.firstWeight) return false;
  const same = runs.flat().filter(([i, j]) => print.detail[i] === copy.detail[j]);
  return new Set(same.map(([i]) => print.detail[i])).size >= MANY_STATEMENTS;
}

/** The stretch of one file that each run covers, with whatever was inserted into it. */
export const spansOf = (runs: Pair[][], side: 0 | 1): [number, number][] =>
  runs.map((run) => [run[0]?.[side] ?? 0, run.at(-1)?.[side] ?? 0]);

/** Takes the weight off what one side of a match did not write, so that it is never taken for the author. */
export function disown({ copy, original, likeness }: Match, side: 0 | 1): void {
  const { weight } = (side === 0 ? original : copy).print;
  if (!likeness) weight.fill(0);
  else for (const [first, last] of spansOf(likeness.runs, side)) weight.fill(0, first, last + 1);
}

export type Library = ReturnType<typeof createLibrary>;

/** Holds the work of everyone who came before, each part under its first author alone. */
export function createLibrary() {
  const byHash = new Map<string, Work>();
  const index = new PrintIndex<Work>();

  return {
    /** Makes only identical copies of a file findable. */
    addExact(work: Work): void {
      if (!byHash.has(work.source.hash)) byHash.set(work.source.hash, work);
    },
    add: (work: Work) => index.add(work),
    remove: ({ source }: Work) => byHash.delete(source.hash),

    /** A match with no certainty is too small alone, but may count beside others. */
    find(copy: Work): Match[] {
      const twin = byHash.get(copy.source.hash);
      const identical: Match[] = twin
        ? [{ copy, original: twin, certainty: judgeIdentical(twin, copy) }]
        : [];
      if (identical[0]?.certainty === 'sure') return identical;

      const candidates = index.search(copy.print);
      if (candidates.length === 0) return identical;

      const matches = [...identical];
      const aligner = new Aligner(copy.print);
      let misses = 0;
      for (const original of candidates) {
        if (original === twin) continue;
        const likeness = measure(original.print, copy.print, aligner.align(original.print));
        const judged = judge(likeness, original.source.medium === 'code');
        const certainty =
          judged === 'possible' && isLongRepeat(original, copy.print, likeness) ? 'sure' : judged;
        if (certainty || likeness.ofOriginal >= 0.2 || likeness.ofCopy >= 0.9)
          matches.push({ copy, original, certainty, likeness });
        if (certainty === 'sure') aligner.mark(likeness.runs, 1);
        misses = certainty === 'sure' || likeness.ofOriginal > 0.85 ? 0 : misses + 1;
        if (misses === MAX_MISSES) break;
      }
      if (!matches.some(({ certainty }) => certainty === 'sure')) return matches;
      // What a sure copy explains is no reason to suspect another original.
      return matches.filter(({ certainty, likeness }) => {
        const pairs = likeness?.runs.flat() ?? [];
        return certainty === 'sure' || pairs.filter(([, j]) => aligner.taken[j]).length * 2 < pairs.length;
      });
    },
  };
}
