import { textOf } from '../read/files.ts';
import { proseOf, type Source, wordsOfPage } from '../uses/sources.ts';
import { eachWord } from './art-print.ts';
import { HashTable } from './hash-table.ts';
import type { Match, Work } from './library.ts';
import { mix, type Print } from './print.ts';

/** Two lessons may well quote one definition, which has fewer phrases than this. */
const TELLING_PHRASES = 30;
/** A lesson with every fifth word changed keeps 0.4 of its phrases. */
const TELLING_SHARE = 0.28;

/** Each three words in a row, with where they first stand. */
type Phrases = Map<number, [from: number, to: number]>;

/** Leaves out the clauses of the print that have no weight, which are nobody's or another's. */
function phrasesOf(text: string, { length, weight, from, to }: Print): Phrases {
  const phrases: Phrases = new Map();
  let row: [hash: number, start: number][] = [];
  let clause = 0;
  eachWord(text, (hash, start, end) => {
    while (clause < length && (to[clause] as number) <= start) clause++;
    const isWeightless = clause < length && (from[clause] as number) <= start && weight[clause] === 0;
    row = isWeightless ? [] : [...row.slice(-2), [hash, start]];
    const [first, second, third] = row;
    if (!first || !second || !third) return;
    const phrase = mix(mix(first[0], second[0]), third[0]);
    if (!phrases.has(phrase)) phrases.set(phrase, [first[1], end]);
  });
  return phrases;
}

/** What a lesson says, without the code and the commands that any lesson on its topic shows. */
function saidIn({ medium, print }: Pick<Work, 'medium' | 'print'>, text = ''): Phrases {
  if (medium !== 'prose' && medium !== 'page') return new Map();
  const words = (medium === 'prose' ? proseOf(text) : wordsOfPage(text)).replace(
    /`[^`\n]*`|https?:\S+|(?<=\n\n)(?:(?: {4}|\t).*\n?)+/g,
    (code) => ' '.repeat(code.length),
  );
  return phrasesOf(words, print);
}

const spansIn = (phrases: Phrases, shared: Set<number>) =>
  Int32Array.from([...phrases].flatMap(([phrase, span]) => (shared.has(phrase) ? span : [])));

/** Finds lessons that were reworded or put in another order. Each phrase is kept once, under the first to say it. */
export class PhraseIndex {
  private readonly firsts = new HashTable();
  private readonly lessons: { work: Work; size: number }[] = [];

  add(work: Work, { text }: Source): void {
    const all = [...saidIn(work, text).keys()];
    const fresh = all.filter((phrase) => !this.firsts.get(phrase));
    if (fresh.length < TELLING_PHRASES) return;
    const place = this.lessons.push({ work, size: all.length });
    for (const phrase of fresh) this.firsts.set(phrase, place);
  }

  /** The other teams' lessons that a tutorial has much of, in any of its files, and even between fences or quotes. */
  search(files: [Work, Source][]): Match[] {
    const read = files.map(([copy, { text = '' }]) => ({ copy, phrases: phrasesOf(text, copy.print) }));
    const found = new Map<number, Set<number>>();
    for (const phrase of read.flatMap(({ phrases }) => [...phrases.keys()])) {
      const place = this.firsts.get(phrase);
      if (place) found.set(place, (found.get(place) ?? new Set<number>()).add(phrase));
    }
    return [...found].flatMap(([place, shared]): Match[] => {
      const lesson = this.lessons[place - 1];
      if (!lesson || shared.size < TELLING_PHRASES) return [];
      const [most] = read
        .map((file) => ({ ...file, count: [...shared].filter((one) => file.phrases.has(one)).length }))
        .sort((a, b) => b.count - a.count);
      const { work: original, size } = lesson;
      if (!most || most.copy.version.team === original.version.team) return [];
      const ofCopy = most.count < TELLING_PHRASES ? 0 : most.count / most.phrases.size;
      if (Math.max(shared.size / size, ofCopy) < TELLING_SHARE) return [];
      const theirs = saidIn(original, textOf(original.file));
      return [
        {
          copy: most.copy,
          original,
          certainty: 'possible',
          percent: (100 * shared.size) / size,
          spans: { inCopy: spansIn(most.phrases, shared), inOriginal: spansIn(theirs, shared) },
        },
      ];
    });
  }
}
