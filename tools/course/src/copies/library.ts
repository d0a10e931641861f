import { digestOf, keyOf, type Memo } from '../cache/memo.ts';
import type { Illustration } from '../model.ts';
import type { PackageFile } from '../read/files.ts';
import type { Version } from '../read/versions.ts';
import type { Role } from '../uses/roles.ts';
import type { Medium } from '../uses/sources.ts';
import { Aligner, type Pair } from './align.ts';
import { HashTable } from './hash-table.ts';
import { type Certainty, judge, type Likeness, measure } from './likeness.ts';
import { isDetailed, type Look, PictureIndex } from './pictures/index.ts';
import { hashAll, hashText, mix, type Print, totalWeight } from './print.ts';
import { PrintIndex } from './print-index.ts';
import { type Sound, SoundIndex } from './sounds/sound-index.ts';

/** A file of a version, with no more of it than comparing needs. */
export interface Work {
  version: Version;
  /** Its version's place in the order of reading, from 1. */
  order: number;
  file: PackageFile;
  path: string;
  role: Role;
  medium: Medium;
  print: Print;
  look?: Look;
  sound?: Sound;
  loaded: boolean;
  illustration?: Illustration;
  /** Code with no logic, such as a list of settings. */
  isList: boolean;
  /** It looks like a library from outside the class. */
  isLibrary: boolean;
  fromStarter?: boolean;
  /** Loaded code that may be its team's original file, though each of its lines is in some lesson. */
  isProgram: boolean;
  /** For a block of code that a package shows to its readers: the other packages that show it too. */
  shownBy?: Version[];
  /** It has next to nothing but what a tutorial told its team to type. */
  isLesson?: boolean;
  /** The most that it was found to be like earlier work. */
  resembles?: Certainty;
}

export interface Match {
  copy: Work;
  original: Work;
  certainty: Certainty;
  /** Missing when the files are identical, and for pictures and sounds that are only alike, which have a `percent`. */
  likeness?: Likeness;
  percent?: number;
  /** For a lesson that was reworded: the starts and ends of what the two texts share. */
  spans?: { inCopy: Int32Array; inOriginal: Int32Array };
}

export const isTwin = ({ copy, original }: Match): boolean => copy.file.hash === original.file.hash;

/** Searching stops after this many likely authors in a row turn out not to be. */
const MAX_MISSES = 4;
const MIN_ART_BYTES = 100;
const MANY_STATEMENTS = 300;
const PASTED_PERCENT = 94;
const SAME_ROWS = 0.98;
/** The least that the index can find. */
const WORTH_INDEXING = 14;
/** Words in a row that two tutorials do not share by chance. */
const TELLING_WORDS = 25;

/** A file with fewer clauses is compared sooner than its comparison is looked up. */
const WORTH_REMEMBERING = 1000;

/** A print follows from its file, but for the weights that were taken off. */
const keyOfPrint = ({ file, medium, print }: Work) => [
  file.hash,
  file.size,
  file.path,
  medium,
  digestOf(print.weight),
];

export const compareFiles = (original: Print, copy: Print): Likeness =>
  measure(original, copy, new Aligner(copy).align(original));

/** Within a rank a copy is an accusation, and everyone writes the same few lines, so it takes more to be sure. */
function judgeIdentical({ file, medium, print, version }: Work, copy: Work): Certainty {
  const weight = totalWeight(print);
  const isAccusing = version.level.rank >= copy.version.level.rank;
  if (medium === 'art' || medium === 'unread') {
    if (file.size < MIN_ART_BYTES) return;
    // Two may well give a starter drawing the same new colour.
    return isAccusing && weight === 0 && print.firstWeight > 0 && file.isText ? 'possible' : 'sure';
  }
  if (weight >= (medium === 'prose' ? TELLING_WORDS : isAccusing ? 70 : 30)) return 'sure';
  return weight >= (isAccusing ? 45 : 20) ? 'possible' : undefined;
}

/** Repetitive code weighs little however long it is, but nobody chances on hundreds of its statements, literals and all. */
function isLongRepeat({ medium, print }: Work, copy: Print, { runs, steadyNames }: Likeness): boolean {
  if (medium !== 'code' || print.length < MANY_STATEMENTS || steadyNames < 0.85) return false;
  // Otherwise they may be the starter's statements, or an earlier author's.
  if (totalWeight(print) < print.firstWeight) return false;
  const same = runs.flat().filter(([i, j]) => print.detail[i] === copy.detail[j]);
  return new Set(same.map(([i]) => print.detail[i])).size >= MANY_STATEMENTS;
}

/** Two frames of an animation, or two faces of a die, have most of their rows of pixels in common. */
export function hasOtherRows({ look, file, print }: Work, copy: Print): boolean {
  if (look === undefined || file.isText) return false;
  const same = print.detail.filter((row, at) => row === copy.detail[at]).length;
  return same < SAME_ROWS * Math.max(print.length, copy.length);
}

function certaintyOf(original: Work, copy: Work, likeness: Likeness): Certainty {
  const judged = judge(likeness, original.medium === 'code');
  if (judged && hasOtherRows(original, copy.print)) return 'possible';
  if (judged === 'possible' && isLongRepeat(original, copy.print, likeness)) return 'sure';
  const isLifted = original.medium === 'prose' && likeness.weight >= TELLING_WORDS && likeness.ofCopy >= 0.5;
  return judged ?? (isLifted ? 'possible' : undefined);
}

/** The stretch of one file that each run covers, with whatever was inserted into it. */
export const spansOf = (runs: Pair[][], side: 0 | 1): [number, number][] =>
  runs.map((run) => [run[0]?.[side] ?? 0, run.at(-1)?.[side] ?? 0]);

/** Takes the weight off what the copy of a match did not write, so that it is never taken for the author. */
export function disown({ copy, likeness }: Match): void {
  const { weight } = copy.print;
  if (!likeness) weight.fill(0);
  else for (const [first, last] of spansOf(likeness.runs, 1)) weight.fill(0, first, last + 1);
}

export type Library = ReturnType<typeof createLibrary>;

/** Holds the work of everyone who came before, each part under its first author alone. */
export function createLibrary(memo: Memo) {
  const byHash = new Map<string, Work>();
  const byShape = new Map<number, Work>();
  const index = new PrintIndex<{ print: Print; work: Work }>();
  const pictures = new PictureIndex<Work>(memo);
  const sounds = new SoundIndex<Work>();
  /** When a team first had a clause, and which clauses of a package are in the index. */
  const [had, indexed] = [new HashTable(), new HashTable()];

  /** A team that publishes its own code again has not copied it from someone who came in between. */
  function hadFirst({ version, print }: Work, original: Work, { runs }: Likeness): boolean {
    const team = hashText(version.team);
    let balance = 0;
    for (const [i, j] of runs.flat()) {
      const since = had.get(mix(team, print.detail[j] as number));
      balance += (original.print.weight[i] as number) * (since > 0 && since < original.order ? 1 : -1);
    }
    return balance > 0;
  }

  function findInParts(copy: Work, twin?: Work): Match[] {
    const isOthers = (work: Work) => work !== twin && work.version.team !== copy.version.team;
    const candidates = new Set(
      index
        .search(copy.print)
        .map(({ work }) => work)
        .filter(isOthers),
    );
    if (candidates.size === 0) return [];
    const aligner = new Aligner(copy.print);
    const tryOn = (original: Work): Required<Omit<Match, 'percent' | 'spans'>> => {
      candidates.delete(original);
      const isLarge = memo.isOn && copy.print.length >= WORTH_REMEMBERING;
      const likeness = memo.recall(
        isLarge
          ? keyOf('likeness', keyOfPrint(original), keyOfPrint(copy), digestOf(aligner.taken))
          : undefined,
        () => measure(original.print, copy.print, aligner.align(original.print)),
      );
      const certainty = certaintyOf(original, copy, likeness);
      const isOwn = likeness.weight > 0 && hadFirst(copy, original, likeness);
      return {
        copy,
        original,
        certainty: isOwn ? undefined : certainty,
        likeness: isOwn ? { ...likeness, ofOriginal: 0, ofCopy: 0 } : likeness,
      };
    };
    const worth = ({ certainty, likeness }: ReturnType<typeof tryOn>) =>
      (certainty === 'sure' ? 2 : certainty ? 1 : 0) * 1e9 + likeness.weight * likeness.ofOriginal;

    const matches: Match[] = [];
    let misses = 0;
    for (const original of candidates) {
      let best = tryOn(original);
      // Of the versions of one file, the copy is of the one that it is most like.
      for (const other of candidates) {
        if (other.path !== original.path || other.version.name !== original.version.name) continue;
        const match = best.likeness.weight >= WORTH_INDEXING * 2 ? tryOn(other) : best;
        candidates.delete(other);
        if (
          worth(match) > worth(best) ||
          (worth(match) === worth(best) && match.original.order < best.original.order)
        )
          best = match;
      }
      const { certainty, likeness } = best;
      if (certainty || likeness.ofOriginal >= 0.2 || likeness.ofCopy >= 0.9) matches.push(best);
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
  }

  /** The first picture that it surely is, or else the likeliest, unless its own team had that picture before. */
  function findByLook(copy: Work): Match[] {
    const found = copy.look ? pictures.search(copy.look) : [];
    const sure = found.filter(({ certainty }) => certainty === 'sure');
    const ours = found.filter(({ item }) => item.version.team === copy.version.team);
    const [best] = sure.length > 0 ? sure.sort((a, b) => a.item.order - b.item.order) : found;
    const other = best && found.find((one) => one.certainty === best.certainty && !ours.includes(one));
    const match = best && ours.includes(best) ? other : best;
    if (
      !match ||
      ours.some(({ item, percent }) => item.order < match.item.order && percent >= match.percent - 5)
    )
      return [];
    return [{ copy, original: match.item, certainty: match.certainty, percent: match.percent }];
  }

  /** Cutting a picture out of another is guesswork, so what is found in this way is never sure. */
  function findPasted(copy: Work, looks: Look[]): Match[] {
    const twin = byHash.get(copy.file.hash);
    const since = twin?.version.team === copy.version.team ? twin.order : copy.order;
    const found = looks
      .flatMap((look) => findByLook({ ...copy, look }))
      .filter(({ certainty, percent = 0 }) => certainty === 'sure' || percent >= PASTED_PERCENT)
      .filter(({ original }) => original.order < since && isDetailed(original.look));
    return [...new Map(found.map((match) => [match.original, match])).values()].map((match) => ({
      ...match,
      copy,
      certainty: 'possible',
    }));
  }

  function findBySound(copy: Work): Match[] {
    const found = copy.sound && sounds.find(copy.sound);
    if (!found || found.item.version.team === copy.version.team) return [];
    return [{ copy, original: found.item, certainty: 'possible', percent: found.percent }];
  }

  /** A short program of common lines weighs nothing, but the teacher should see that two are one in all but names and values. */
  function findByShape(copy: Work): Match[] {
    const original = copy.isProgram ? byShape.get(hashAll(copy.print.shape)) : undefined;
    return original && original.version.team !== copy.version.team
      ? [{ copy, original, certainty: 'possible' }]
      : [];
  }

  return {
    findPasted,
    hadFirst,

    /** Makes only whole copies of a file findable. */
    addExact(work: Work): void {
      if (!byHash.has(work.file.hash)) byHash.set(work.file.hash, work);
      const shape = work.isProgram && hashAll(work.print.shape);
      if (shape && !byShape.has(shape)) byShape.set(shape, work);
    },

    /** With `onlyIfNew`, a file is found by what its package did not have before, so that versions do not fill the index. */
    add(work: Work, onlyIfNew = false): boolean {
      const { print, look, sound, version } = work;
      const name = hashText(version.name);
      const isNew = (clause: number) => !indexed.get(mix(name, print.detail[clause] as number));
      const fresh = onlyIfNew
        ? { ...print, weight: print.weight.map((weight, clause) => (isNew(clause) ? weight : 0)) }
        : print;
      if (look) pictures.add(look, work);
      if (sound) sounds.add(sound, work);
      if (onlyIfNew && totalWeight(fresh) < WORTH_INDEXING) return look !== undefined;
      index.add({ print: fresh, work });
      for (let clause = 0; onlyIfNew && clause < print.length; clause++)
        indexed.set(mix(name, print.detail[clause] as number), 1);
      return true;
    },

    /** For a team that hands in more later. */
    remember({ version, print, order }: Work): void {
      const team = hashText(version.team);
      for (const detail of print.detail) if (!had.get(mix(team, detail))) had.set(mix(team, detail), order);
    },

    /** What other teams had of a file. A match with no certainty is too small alone, but may count beside others. */
    find(copy: Work): Match[] {
      const twin = byHash.get(copy.file.hash);
      const isOurs = twin?.version.team === copy.version.team;
      if (twin && isOurs && !twin.resembles) return [];
      const identical: Match[] =
        twin && !isOurs ? [{ copy, original: twin, certainty: judgeIdentical(twin, copy) }] : [];
      // A twin that holds a copy itself does not hide that copy's author.
      if (identical[0]?.certainty === 'sure' && twin?.resembles !== 'sure') return identical;
      const matches = [...identical, ...findInParts(copy, twin)];
      if (matches.some(({ certainty }) => certainty === 'sure')) return matches;
      const alike = copy.sound ? findBySound(copy) : copy.isProgram ? findByShape(copy) : findByLook(copy);
      return alike[0]?.certainty === 'sure' || !matches.some(({ certainty }) => certainty)
        ? [...alike, ...matches.filter(({ certainty }) => !certainty)]
        : matches;
    },
  };
}
