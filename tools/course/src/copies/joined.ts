// A copy may be cut into files that each tell too little, and its variables may become members of an object or a class.
import { groupBy } from '../lists.ts';
import { Aligner } from './align.ts';
import type { Match, Work } from './library.ts';
import { judge, measure } from './likeness.ts';
import { kindOf, THIS, WORD } from './marks.ts';
import { type Pair, type Print, printOver, totalWeight } from './print.ts';

/** A longer program has files that tell enough alone. */
const MAX_CLAUSES = 3000;
/** Less than this is the answer to a small exercise. */
const TELLING = 150;
/** A copy has most of its original's properties and strings, or else whole statements show what they became. */
const SHARED_WORDS = 0.7;
const [SURE_WEIGHT, SURE_SHARE] = [220, 0.85];
/** A file that shares less with another may do so by chance. */
const LEAST_PIECE = 14;

/** Some files as if they were one. */
export function joinPrints(works: Work[]): Print | undefined {
  const prints = works.map(({ print }) => print);
  const sum = (part: (print: Print) => number) => prints.reduce((total, print) => total + part(print), 0);
  const length = sum((print) => print.length);
  if (length > MAX_CLAUSES || sum(totalWeight) < TELLING) return;
  const named = sum(({ names }) => names.length);
  const all = new Int32Array(8 * length + 2 + named + sum(({ marks }) => marks.length));
  all[7 * length] = named;
  const joined = printOver(all, length);
  let [clause, name, mark] = [0, 0, 0];
  for (const print of prints) {
    for (const part of ['shape', 'detail', 'size', 'weight'] as const) joined[part].set(print[part], clause);
    joined.nameStart.set(print.nameStart.map((at) => at + name), clause);
    joined.markStart.set(print.markStart.map((at) => at + mark), clause);
    joined.names.set(print.names, name);
    joined.marks.set(print.marks, mark);
    [clause, name, mark] = [clause + print.length, name + print.names.length, mark + print.marks.length];
  }
  return joined;
}

function keeping(print: Print, isKept: (mark: number) => boolean): Print {
  const before = new Int32Array(print.marks.length + 1);
  for (const [at, mark] of print.marks.entries()) before[at + 1] = (before[at] as number) + +isKept(mark);
  return { ...print, marks: print.marks.filter(isKept), markStart: print.markStart.map((at) => before[at] as number) };
}

const wordsOf = ({ marks }: Print) => new Set(marks.filter((mark) => kindOf(mark) === WORD));

/** Each clause of joined files, as its file and its place there. */
const placesIn = (works: Work[]) =>
  works.flatMap((work, file) => Array.from(work.print.size, (_, clause) => ({ work, file, clause })));

/** Compares all of one package's code with all of another's, and says what that shows of each two files. */
export function compareJoined(theirs: Work[], ours: Work[], whole: Print): Match[] {
  const original = joinPrints(theirs);
  if (!original) return [];
  const [words, ourWords] = [wordsOf(original), wordsOf(whole)];
  const hasWords = [...words].filter((word) => ourWords.has(word)).length >= SHARED_WORDS * words.size;
  if (!hasWords && theirs.length + ours.length === 2) return [];
  // A variable leaves no mark, so it must leave none as `this.sides` or `state.sides` either.
  const isKept = (mark: number) => mark !== THIS && (!hasWords || kindOf(mark) !== WORD || words.has(mark));
  const [plain, copy] = [keeping(original, isKept), keeping(whole, isKept)];
  const likeness = measure(plain, copy, new Aligner(copy).align(plain));
  const judged = judge(likeness, true);
  if (process.env.FAIR) console.log(theirs[0]?.version.name, ours[0]?.version.name, hasWords, judged, Math.round(likeness.weight), likeness.ofOriginal.toFixed(2));
  if (!judged || likeness.weight < TELLING) return [];
  const isSure = judged === 'sure' && likeness.weight >= SURE_WEIGHT && likeness.ofOriginal >= SURE_SHARE;

  const [there, here] = [placesIn(theirs), placesIn(ours)];
  const pairs = likeness.runs.flatMap((run, id) =>
    run.flatMap(([i, j]) => (there[i] && here[j] ? { id, from: there[i], to: here[j] } : [])),
  );
  return [...groupBy(pairs, ({ from, to }) => `${from.file} ${to.file}`).values()].flatMap((piece): Match[] => {
    const [original, copy] = [piece[0].from.work, piece[0].to.work];
    const weigh = ({ print }: Work, side: 'from' | 'to') =>
      [...new Set(piece.map((pair) => pair[side].clause))].reduce((sum, at) => sum + (print.weight[at] as number), 0);
    const weight = weigh(original, 'from');
    if (weight < LEAST_PIECE) return [];
    const runs = [...groupBy(piece, ({ id }) => id).values()].map((run) =>
      run.map(({ from, to }): Pair => [from.clause, to.clause]),
    );
    const ofOriginal = weight / totalWeight(original.print);
    const ofCopy = weigh(copy, 'to') / (totalWeight(copy.print) || 1);
    return [{ copy, original, certainty: isSure ? 'sure' : 'possible', likeness: { ...likeness, runs, weight, ofOriginal, ofCopy } }];
  });
}
