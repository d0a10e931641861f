import type { PackageFile } from '../read/files.ts';
import { readSource, type Source } from '../uses/sources.ts';
import { Aligner } from './align.ts';
import { compiledMarker } from './compiled.ts';
import { HashTable } from './hash-table.ts';
import { measure } from './likeness.ts';
import { Manual } from './manual.ts';
import { type Look, looker, PictureIndex, type PictureMatch } from './pictures/index.ts';
import { hashAll, mix, type Print } from './print.ts';
import { PrintIndex } from './print-index.ts';
import { type Sound, SoundIndex, soundOf } from './sounds/sound-index.ts';

/** All that has to be remembered of a starter file. */
export interface Starter {
  hash: string;
  print?: Print;
  look?: Look;
  sound?: Sound;
  /** In place of a file: the hashes of the kit's manual. */
  manual?: Int32Array;
  /** In place of a file: the art slots of the kit's games, by game. */
  slots?: Record<string, string[]>;
  /** The sample package that the file is from. Such a file is not starter code. */
  sample?: string;
  /** It is from the class folder, so students begin from it however short it is. */
  isTeachers?: boolean;
}

export const printStarter = (file: PackageFile): Starter => ({
  hash: file.hash,
  print: readSource(file, 'source').print,
  sound: file.isText ? undefined : soundOf(file.read()),
});

export const lookAtStarter = async (file: PackageFile, lookOf = looker()): Promise<Starter> => ({
  hash: file.hash,
  look: await lookOf(file.read(), file.path),
});

export async function readStarters(files: PackageFile[], lookOf = looker()): Promise<Starter[]> {
  const starters: Starter[] = [];
  for (const file of files)
    starters.push({ ...printStarter(file), ...(await lookAtStarter(file, lookOf)), isTeachers: true });
  return starters;
}

const TELLING_CLAUSE = 14;
const MAX_TRIED = 12;
const WHOLE_PICTURE = 90;
/** Any short program has a line or two in common with some lesson. This many tokens are no accident. */
const KEPT_FROM_STARTER = 40;
/** Nor are this many, if they are nearly all of a starter file, under its own names. */
const KEPT_WHOLE = 25;

/** A plain picture is never a sure copy, but all of it may be the same. */
export const isSamePicture = ({ isSame, certainty, percent }: PictureMatch<unknown>): boolean =>
  isSame && (certainty === 'sure' || percent >= WHOLE_PICTURE);

const wordForWord = ({ detail, names }: Print) => mix(hashAll(detail), hashAll(names));

/** The `parts.js` of an app that draws its own page. Its arrow is a statement too. */
const COMPOSED_PARTS = /\bexport\s+default\s*\{.{0,1000}?\bloadEngine\s*:.{0,1000}?\bart\s*:\s*\[[^\]]*\]/s;

/** The `classmates.js` of an app that uses the teacher's own kinds: lists of names, with no call or function. */
const COMPOSED_CLASSMATES =
  /\bexport\s+const\s+classmates\s*=\s*\{(?:"[^"\n]*"|'[^'\n]*'|[^"'()=;]){0,20000}\]\s*,?\s*\}/;

/** Marks the clauses that lie, in whole or in part, between two offsets of the text. */
function markBetween(print: Print, start: number, end: number, marks: Uint8Array): void {
  for (let j = 0; j < print.length; j++) {
    if ((print.to[j] as number) > start && (print.from[j] as number) < end) marks[j] = 1;
  }
}

function markParts({ text = '', print }: Source, marks: Uint8Array): boolean {
  const found = text.includes('loadEngine') ? COMPOSED_PARTS.exec(text) : COMPOSED_CLASSMATES.exec(text);
  if (!found) return false;
  markBetween(print, found.index, found.index + found[0].length, marks);
  return true;
}

/** What `compose` writes is one statement, whose parts depend on what was picked. */
function markConfig({ text = '', statements, print }: Source, marks: Uint8Array): boolean {
  const games =
    text.includes('presenter') && text.includes('renderer') ? /\bgames["']?\s*:\s*\[/.exec(text) : null;
  if (!games) return false;
  const at = statements.findLastIndex((start) => start <= games.index);
  // A renderer that needs no making is written as `() => renderer`, which is a statement too.
  const first = /\brenderer\s*:\s*\(\)\s*=>\s*$/.test(text.slice(statements[at - 1], statements[at]))
    ? at - 1
    : at;
  const [start = 0, end = text.length] = [statements[first], statements[at + 1]];
  markBetween(print, start, end, marks);
  return true;
}

export type StarterRemover = ReturnType<typeof starterRemover>;

/** Tells starter code from the rest. */
export function starterRemover(starters: Starter[]) {
  const hashes = new Set(starters.map(({ hash }) => hash));
  const wholes = new Set<number>();
  const index = new PrintIndex<{ print: Print; isTeachers?: boolean }>();
  // Among the kit's many lessons, the index would lose a short starter of the teacher's.
  const teachers = new PrintIndex<{ print: Print; isTeachers?: boolean }>();
  const pictures = new PictureIndex<true>();
  const verdicts = new WeakMap<Look, 'sure' | 'possible' | undefined>();
  const clauses = new HashTable();
  const sounds = new SoundIndex<true>();
  const manual = new Manual(starters.flatMap((starter) => (starter.manual ? [starter.manual] : [])));
  let markCompiled: ReturnType<typeof compiledMarker> | undefined;
  for (const { print, look, sound, isTeachers } of starters) {
    if (sound) sounds.add(sound, true);
    if (look) pictures.add(look, true);
    if (!print?.length) continue;
    (isTeachers ? teachers : index).add({ print, isTeachers });
    wholes.add(hashAll(print.detail)).add(hashAll(print.shape)).add(wordForWord(print));
    for (let i = 0; i < print.length; i++) {
      if ((print.size[i] as number) >= TELLING_CLAUSE) clauses.set(print.detail[i] as number, 1);
    }
  }

  /** Nobody is accused by this, so a plain picture too is the starter's if all of it is the same. */
  function likenessOf(look: Look) {
    const found = pictures.search(look);
    if (found.length === 0) return;
    return found.some(isSamePicture) ? 'sure' : 'possible';
  }

  /** Marks the clauses that stand in a starter file, and says whether the file was begun from one. */
  function mark(source: Source, marks: Uint8Array): boolean {
    const { print, medium } = source;
    // Other strings and numbers add no statement. Two programs of one short statement are alike whoever wrote them.
    const isWhole =
      medium === 'code'
        ? wholes.has(print.firstWeight >= TELLING_CLAUSE ? hashAll(print.shape) : wordForWord(print))
        : wholes.has(hashAll(print.detail));
    if (isWhole) {
      marks.fill(1);
      return true;
    }
    let aligner: Aligner | undefined;
    let isBegun = false;
    for (const starter of [teachers, index].flatMap((one) => one.search(print).slice(0, MAX_TRIED))) {
      aligner ??= new Aligner(print);
      const { runs, weight, ofOriginal, ofCopy, sameNames } = measure(
        starter.print,
        print,
        aligner.align(starter.print),
      );
      const isKept =
        (sameNames >= 0.6 && (weight >= KEPT_FROM_STARTER || ofCopy >= 0.9)) ||
        ((!!starter.isTeachers || weight >= KEPT_WHOLE) &&
          medium === 'code' &&
          sameNames >= 0.9 &&
          ofOriginal >= 0.8);
      if (ofOriginal < 0.4 && weight < 100 && !(isKept && ofCopy >= 0.6)) continue;
      isBegun ||= isKept || weight >= 100 || (weight >= KEPT_FROM_STARTER && ofOriginal >= 0.85);
      source.starters = [...(source.starters ?? []), starter.print.marks];
      for (const [, j] of runs.flat()) marks[j] = 1;
      // Only code says something new by moving a part, or by repeating it.
      const parts = new Set(medium === 'code' ? [] : starter.print.detail);
      for (let j = 0; parts.size > 0 && j < print.length; j++)
        if (parts.has(print.detail[j] as number)) marks[j] = 1;
    }
    for (let j = 0; j < print.length; j++) {
      if (clauses.get(print.detail[j] as number)) marks[j] = 1;
    }
    return isBegun;
  }

  /** Every build holds the kit's drawings, and knowing them by their shapes saves drawing them. */
  const has = ({ file, medium, print }: Source) =>
    hashes.has(file.hash) ||
    (medium === 'art' && file.isText && print.length > 0 && wholes.has(wordForWord(print)));

  return {
    has,
    manual,
    isLike: (look: Look): boolean => likenessOf(look) !== undefined,
    /** Marks the clauses that may be starter code which went through a compiler. */
    compiledIn(source: Source): Uint8Array | undefined {
      markCompiled ??= compiledMarker(starters.flatMap(({ print }) => print ?? []));
      return markCompiled(source);
    },
    /** Takes the weight off a file's starter code, and says whether that is all there is. */
    remove(source: Source): boolean {
      const { print, look, sound, medium } = source;
      source.isStarter = has(source);
      if (source.isStarter) return true;
      if (look && !verdicts.has(look)) verdicts.set(look, likenessOf(look));
      const likeness = look && verdicts.get(look);
      source.nearStarter = likeness !== undefined || (sound && sounds.find(sound)) !== undefined;
      if (likeness === 'sure') return true;
      if (print.length === 0) return false;

      const marks = new Uint8Array(print.length);
      const isConfig = medium === 'code' && (markConfig(source, marks) || markParts(source, marks));
      const isBegun = mark(source, marks) || isConfig;
      const quoted = medium === 'art' ? undefined : manual.mark(source);
      for (let j = 0; j < print.length; j++) if (marks[j] || quoted?.[j]) print.weight[j] = 0;
      if (medium === 'code' && quoted?.includes(1)) source.quoted = quoted;
      if (isBegun) Object.assign(source, { given: marks, fromStarter: true });
      return false;
    },
  };
}
