import { HashTable } from './hash-table.ts';
import { kindOf, WORD } from './marks.ts';
import { GRAM, gramAt, type Pair, type Print } from './print.ts';
import { type Trace, weighTrace } from './weigh-trace.ts';

/** How many marks may have been left out, or put in, in one place. */
const MAX_DELETED = 8;
const MAX_INSERTED = 14;
/** A shorter chain of marks is found in any code on the same subject. */
const MIN_CHAIN = 7;
const MAX_PLACES = 12;
const NO_GRAMS = new HashTable();

/** Stands for a property that was renamed, though no whole statement shows to what. */
const ANY_WORD = WORD;

/** The original's marks, with its properties renamed as whole statements of the copy have them. */
function inWordsOf(copy: Print, original: Print, whole: Pair[], has: (mark: number) => boolean): Int32Array {
  const renamed = new Map<number, number>();
  for (const [i, j] of whole) {
    const [from, to] = [original.markStart[i] as number, original.markStart[i + 1] as number];
    const shift = (copy.markStart[j] as number) - from;
    if (copy.markStart[j + 1] !== to + shift) continue;
    for (let at = from; at < to; at++) {
      const mark = original.marks[at] as number;
      const isSure = (original.size[i] as number) > 5;
      if (kindOf(mark) === WORD && (isSure || !renamed.has(mark)))
        renamed.set(mark, copy.marks[at + shift] as number);
    }
  }
  if ([...renamed].filter(([was, is]) => was !== is).length < 3) return original.marks;
  return original.marks.map(
    (mark) => renamed.get(mark) ?? (kindOf(mark) !== WORD || has(mark) ? mark : ANY_WORD),
  );
}

/** Follows originals' marks through one file. */
export class Tracer {
  /** Where each gram first stands, and from each place where it next does. Places count from 1. */
  private first = NO_GRAMS;
  private next = new Int32Array(0);
  /** A bit for each gram. Most originals are turned away by these alone, and need no table. */
  private readonly bits: Int32Array;
  private marks: Int32Array = new Int32Array(0);
  /** For each of the original's marks, the place of the copy's that it was found at. */
  private found = new Int32Array(0);
  private used = new Uint8Array(0);
  private words?: HashTable;

  constructor(
    private readonly copy: Print,
    private readonly taken: Uint8Array,
  ) {
    const { marks } = copy;
    const bits = new Int32Array(1 << (32 - Math.clz32(marks.length >> 1)));
    for (let at = 0; at + GRAM <= marks.length; at++) {
      const gram = gramAt(marks, at);
      const word = (gram >>> 5) & (bits.length - 1);
      bits[word] = (bits[word] as number) | (1 << gram);
    }
    this.bits = bits;
  }

  private has(word: number): boolean {
    if (!this.words) {
      this.words = new HashTable();
      const { marks } = this.copy;
      for (let at = 0; at < marks.length; at++)
        if (kindOf(marks[at] as number) === WORD) this.words.set(marks[at] as number, 1);
    }
    return this.words.get(word) > 0;
  }

  private placeGrams(): void {
    const { marks } = this.copy;
    this.first = new HashTable(marks.length);
    this.next = new Int32Array(marks.length + 1);
    for (let place = marks.length - GRAM + 1; place > 0; place--)
      this.next[place] = this.first.set(gramAt(marks, place - 1), place);
  }

  private same(i: number, j: number): boolean {
    const mark = this.marks[i];
    const other = this.copy.marks[j];
    if (mark === undefined || other === undefined) return false;
    return (
      (mark === other || (mark === ANY_WORD && kindOf(other) === WORD)) && !this.found[i] && !this.used[j]
    );
  }

  /** Adds to `chain` the places that follow from one, in one direction. After a gap it takes two marks, or a word. */
  private extend(i: number, j: number, step: number, chain: number[]): void {
    for (let gap = 0; gap <= MAX_INSERTED; gap++) {
      for (let deleted = 0; deleted <= Math.min(gap, MAX_DELETED); deleted++) {
        const there = i + step * (deleted + 1);
        const here = j + step * (gap - deleted + 1);
        if (!this.same(there, here)) continue;
        const isWord = kindOf(this.marks[there] as number) === WORD && this.marks[there] !== ANY_WORD;
        const two = this.same(there + step, here + step);
        const holds =
          gap < 2 || (gap < 5 ? isWord || two : two && this.same(there + 2 * step, here + 2 * step));
        if (!holds) continue;
        chain.push(there, here);
        [i, j, gap] = [there, here, -1];
      }
    }
  }

  /** Starts chains where at least so many marks in a row are the same. */
  private follow(least: number): void {
    const { marks, found, used, next } = this;
    for (let i = 0; i + least <= marks.length; i++) {
      if (found[i]) continue;
      let [best, longest] = [-1, least - 1];
      let place = this.first.get(gramAt(marks, i));
      for (let tried = 0; place > 0 && tried < MAX_PLACES; place = next[place] as number) {
        let length = 0;
        while (this.same(i + length, place - 1 + length)) length++;
        if (length > longest) [best, longest] = [place - 1, length];
        tried += used[place - 1] ? 0.25 : 1;
      }
      if (best < 0) continue;
      const chain = [i, best];
      this.extend(i, best, 1, chain);
      this.extend(i, best, -1, chain);
      if (chain.length < MIN_CHAIN * 2) continue;
      for (let at = 0; at < chain.length; at += 2) {
        found[chain[at] as number] = (chain[at + 1] as number) + 1;
        used[chain[at + 1] as number] = 1;
      }
    }
  }

  /** About how many of these marks start a gram that the copy has too. */
  private countShared(marks: Int32Array): number {
    const { bits } = this;
    let shared = 0;
    for (let at = 0; at + GRAM <= marks.length; at += 3) {
      const gram = gramAt(marks, at);
      shared += 3 * (((bits[(gram >>> 5) & (bits.length - 1)] as number) >>> gram) & 1);
    }
    return shared;
  }

  /** `runs` are the whole statements that were found. Gives nothing when too little is alike to be worth following. */
  trace(original: Print, runs: Pair[][]): Trace | undefined {
    const { copy } = this;
    const whole = runs.flat().filter(([i, j]) => original.detail[i] === copy.detail[j]);
    let { marks } = original;
    let shared = this.countShared(marks);
    const renamed = whole.length > 0 ? inWordsOf(copy, original, whole, (mark) => this.has(mark)) : marks;
    if (renamed !== marks && this.countShared(renamed) > shared)
      [marks, shared] = [renamed, this.countShared(renamed)];
    if (
      shared < Math.min(marks.length * 0.25, copy.marks.length * 0.5, 150 + marks.length / 16) ||
      shared < 10
    )
      return;

    if (this.first === NO_GRAMS) this.placeGrams();
    this.marks = marks;
    this.found = new Int32Array(marks.length);
    this.used = new Uint8Array(copy.marks.length);
    for (let j = 0; j < copy.length; j++) {
      if (this.taken[j]) this.used.fill(1, copy.markStart[j], copy.markStart[j + 1]);
    }
    for (const least of [12, GRAM]) this.follow(least);
    let count = 0;
    for (const place of this.found) if (place) count++;
    if (count < Math.min(marks.length * 0.4, 80)) return;
    return weighTrace(original, copy, this.found, whole);
  }
}
