// A copy may be cut into files that each tell too little, and its variables may become members of an object or a class.
import { digestOf, keyOf, type Memo } from '../cache/memo.ts';
import { groupBy } from '../lists.ts';
import { Aligner } from './align.ts';
import { HashTable } from './hash-table.ts';
import type { Match, Work } from './library.ts';
import { judge, type Likeness, measure } from './likeness.ts';
import { kindOf, THIS, WORD } from './marks.ts';
import { type Pair, type Print, printOver, totalWeight } from './print.ts';

/** A longer program has files that tell enough alone. */
const MAX_CLAUSES = 3000;
/** Less than this is the answer to a small exercise. */
const TELLING = 150;
/** A copy lacks at most one of its original's properties and strings for this many that it has. */
const WORDS_PER_LOSS = 3;
const MOST_TRIED = 3;
const [SURE_WEIGHT, SURE_SHARE] = [220, 0.85];
/** A file that shares less with another may do so by chance. So may one that shares a little more, and is mostly other code. */
const LEAST_PIECE = 14;

/** Some files as if they were one. */
function joinPrints(works: Work[]): Print | undefined {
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
    joined.nameStart.set(
      print.nameStart.map((at) => at + name),
      clause,
    );
    joined.markStart.set(
      print.markStart.map((at) => at + mark),
      clause,
    );
    joined.names.set(print.names, name);
    joined.marks.set(print.marks, mark);
    [clause, name, mark] = [clause + print.length, name + print.names.length, mark + print.marks.length];
  }
  return joined;
}

function keeping(print: Print, isKept: (mark: number) => boolean): Print {
  const before = new Int32Array(print.marks.length + 1);
  for (let at = 0; at < print.marks.length; at++)
    before[at + 1] = (before[at] as number) + +isKept(print.marks[at] as number);
  return {
    ...print,
    marks: print.marks.filter((_, at) => before[at] !== before[at + 1]),
    markStart: print.markStart.map((at) => before[at] as number),
  };
}

/** The properties and strings of what some files have of their own. */
function wordsOf(works: Work[]): Int32Array {
  const words = new Set<number>();
  for (const { marks, markStart, weight } of works.map(({ print }) => print))
    for (let clause = 0; clause < weight.length; clause++)
      for (
        let at = markStart[clause] as number;
        weight[clause] && at < (markStart[clause + 1] as number);
        at++
      )
        if (kindOf(marks[at] as number) === WORD) words.add(marks[at] as number);
  return Int32Array.from(words);
}

/** Each clause of joined files, as its file and its place there. */
const placesIn = (works: Work[]) =>
  works.flatMap((work, file) => Array.from(work.print.size, (_, clause) => ({ work, file, clause })));

const digestOfPrint = ({ length, shape }: Print) => [length, digestOf(new Uint8Array(shape.buffer))];

/** Nothing if the two are not alike. */
function measureJoined(original: Print, whole: Print): Likeness | undefined {
  const words = new Set(original.marks);
  // A variable leaves no mark, so it must leave none as `this.sides` or `state.sides` either.
  const isKept = (mark: number) => mark !== THIS && (kindOf(mark) !== WORD || words.has(mark));
  const [plain, copy] = [keeping(original, isKept), keeping(whole, isKept)];
  const likeness = measure(plain, copy, new Aligner(copy).align(plain));
  return judge(likeness, true) && likeness.weight >= TELLING ? likeness : undefined;
}

/** Compares all of one package's code with all of another's, and says what that shows of each two files. */
function compareJoined(theirs: Work[], ours: Work[], whole: Print, memo: Memo): Match[] {
  const original = joinPrints(theirs);
  if (!original) return [];
  const key = memo.isOn ? keyOf('joined', digestOfPrint(original), digestOfPrint(whole)) : undefined;
  const likeness = memo.recall(key, () => measureJoined(original, whole));
  if (!likeness) return [];
  const isSure =
    judge(likeness, true) === 'sure' && likeness.weight >= SURE_WEIGHT && likeness.ofOriginal >= SURE_SHARE;

  const [there, here] = [placesIn(theirs), placesIn(ours)];
  const pairs = likeness.runs.flatMap((run, id) =>
    run.flatMap(([i, j]) => (there[i] && here[j] ? { id, from: there[i], to: here[j] } : [])),
  );
  return [...groupBy(pairs, ({ from, to }) => `${from.file} ${to.file}`).values()].flatMap(
    (piece): Match[] => {
      const [original, copy] = [piece[0].from.work, piece[0].to.work];
      const weigh = ({ print }: Work, side: 'from' | 'to') =>
        [...new Set(piece.map((pair) => pair[side].clause))].reduce(
          (sum, at) => sum + (print.weight[at] as number),
          0,
        );
      const weight = weigh(original, 'from');
      if (weight < LEAST_PIECE) return [];
      const runs = [...groupBy(piece, ({ id }) => id).values()].map((run) =>
        run.map(({ from, to }): Pair => [from.clause, to.clause]),
      );
      const ofOriginal = weight / totalWeight(original.print);
      const ofCopy = weigh(copy, 'to') / (totalWeight(copy.print) || 1);
      if (weight < 3 * LEAST_PIECE && ofCopy < 0.5) return [];
      return [
        {
          copy,
          original,
          certainty: isSure ? 'sure' : 'possible',
          likeness: { ...likeness, runs, weight, ofOriginal, ofCopy },
        },
      ];
    },
  );
}

const isPlayed = ({ medium, role, loaded, isLibrary, isLesson, version }: Work) =>
  medium === 'code' && role === 'source' && loaded && !isLibrary && !isLesson && version.kind !== 'tutorial';

/** Holds each package's code as one program. `hadFirst` says whether a match is of code that its team had before. */
export function createPrograms(hadFirst: (match: Match) => boolean, memo: Memo) {
  const programs = new Map<string, { works: Work[]; team?: string; words?: Int32Array }>();

  function find(ours: Work[]): Match[] {
    const whole = joinPrints(ours);
    if (!whole) return [];
    const has = new HashTable(whole.marks.length);
    for (const mark of whole.marks) has.set(mark, 1);
    const likely: { works: Work[]; lead: number }[] = [];
    const team = ours[0]?.version.team;
    for (const program of programs.values()) {
      program.words ??= wordsOf(program.works);
      const { works, words } = program;
      let lead = program.team === team ? 0 : words.length;
      for (let at = 0; at < words.length && lead > 0; at++)
        if (!has.get(words[at] as number)) lead -= WORDS_PER_LOSS + 1;
      if (lead > 0) likely.push({ works, lead });
    }
    for (const { works } of likely.sort((a, b) => b.lead - a.lead).slice(0, MOST_TRIED)) {
      const matches = compareJoined(works, ours, whole, memo);
      if (matches.length > 0 && !matches.some(hadFirst)) return matches;
    }
    return [];
  }

  return {
    set(name: string, all: Work[]): void {
      const works = all.filter(isPlayed);
      const weight = works.reduce((sum, { print }) => sum + totalWeight(print), 0);
      if (weight >= TELLING) programs.set(name, { works, team: works[0]?.version.team });
    },

    /** Adds to the matches of single files what their code shows together, which takes the place of a weaker match. */
    addMatches(works: Work[], found: Match[]): void {
      const isKnown = (work: Work) =>
        found.some(
          (one) =>
            one.copy === work && (one.certainty === 'sure' || one.original.file.hash === work.file.hash),
        );
      for (const match of find(works.filter((work) => isPlayed(work) && !isKnown(work)))) {
        const at = found.findIndex(
          ({ copy, original }) => copy === match.copy && original === match.original,
        );
        found[at < 0 ? found.length : at] = match;
        match.copy.resembles = 'possible';
      }
    },
  };
}
