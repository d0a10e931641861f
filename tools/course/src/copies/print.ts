import { HashTable, IntList } from './hash-table.ts';

/**
 * A file as a row of clauses: statements of code, shapes of a drawing, rows of pixels. Junk between
 * statements adds clauses and changes none, which is why it hides nothing.
 */
export interface Print {
  length: number;
  /** Each clause's hash without its names and literals, and with its literals. */
  shape: Int32Array;
  detail: Int32Array;
  /** About a token each. */
  size: Int32Array;
  /** How much a clause says about its author: nothing if it is a repeat, nobody's, or itself copied. */
  weight: Int32Array;
  /** The total weight before any was taken off. */
  firstWeight: number;
  /** Where each clause starts and ends in the text. */
  from: Int32Array;
  to: Int32Array;
  /** Clause `i` has the names from `nameStart[i]` up to `nameStart[i + 1]`. A declaration is odd. */
  names: Int32Array;
  nameStart: Int32Array;
  /** Likewise its marks: what is left of code when it is minified. */
  marks: Int32Array;
  markStart: Int32Array;
}

/** A clause of the original, and the same clause in the copy. */
export type Pair = [original: number, copy: number];

export const mix = (hash: number, value: number): number => {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + 0x7f4a7c15) | 0;
};

export function hashAll(values: ArrayLike<number>): number {
  let hash = 0;
  for (let at = 0; at < values.length; at++) hash = mix(hash, values[at] as number);
  return hash;
}

/** Marks are looked up this many in a row. */
export const GRAM = 4;
export const gramAt = (marks: Int32Array, at: number): number =>
  mix(
    Math.imul(marks[at] as number, 0x2c1b3c6d) + Math.imul(marks[at + 1] as number, 0x297a2d39),
    (Math.imul(marks[at + 2] as number, 0x01000193) + (marks[at + 3] as number)) | 0,
  );

export function hashText(text: string, from = 0, to = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    // A formatter that changes the quotes also changes what needs a backslash.
    if (code !== 92) hash = Math.imul(hash ^ code, 0x01000193);
  }
  return hash;
}

/** A short clause says nothing more after its shape has been seen this often, as in a table or a list of getters. */
const MAX_REPEATS = 4;
const LONG_CLAUSE = 20;

/** Builds one print at a time, in lists that it keeps for the next. */
class Printer {
  private readonly shapes = new IntList();
  private readonly details = new IntList();
  private readonly sizes = new IntList();
  private readonly weights = new IntList();
  private readonly starts = new IntList();
  private readonly ends = new IntList();
  private readonly names = new IntList();
  private readonly nameStarts = new IntList();
  private readonly marks = new IntList();
  private readonly markStarts = new IntList();
  private readonly lists = [
    this.shapes,
    this.details,
    this.sizes,
    this.weights,
    this.starts,
    this.ends,
    this.nameStarts,
    this.markStarts,
    this.names,
    this.marks,
  ];
  private readonly repeats = new HashTable();
  private readonly seen = new HashTable();
  private named = 0;
  private marked = 0;

  mark(mark: number): void {
    this.marks.push(mark);
  }

  name(hash: number, declares = false): void {
    this.names.push(declares ? hash | 1 : hash & ~1);
  }

  clause(shape: number, detail: number, size: number, from = 0, to = 0, nobodys = false): void {
    const isNew = this.seen.set(detail, 1) === 0;
    const repeats = this.repeats.get(shape);
    if (isNew) this.repeats.set(shape, repeats + 1);
    this.shapes.push(shape);
    this.details.push(detail);
    this.sizes.push(size);
    this.weights.push(isNew && !nobodys && (repeats < MAX_REPEATS || size >= LONG_CLAUSE) ? size : 0);
    this.starts.push(from);
    this.ends.push(to);
    this.nameStarts.push(this.named);
    this.named = this.names.length;
    this.markStarts.push(this.marked);
    this.marked = this.marks.length;
  }

  finish(): Print {
    const { length } = this.shapes;
    this.nameStarts.push(this.named);
    this.markStarts.push(this.marked);
    this.names.length = this.named;
    this.marks.length = this.marked;
    const all = new Int32Array(length * 8 + 2 + this.named + this.marked);
    let filled = 0;
    for (const list of this.lists) {
      all.set(list.values.subarray(0, list.length), filled);
      filled += list.length;
      list.clear();
    }
    this.named = this.marked = 0;
    this.seen.clear();
    this.repeats.clear();
    return printOver(all, length);
  }
}

/** A print's lists lie one after another in a single array. */
export function printOver(all: Int32Array, length: number): Print {
  const part = (place: number) => all.subarray(place * length, (place + 1) * length);
  const namesEnd = 8 * length + 2 + (all[7 * length] as number);
  const print = {
    length,
    firstWeight: 0,
    shape: part(0),
    detail: part(1),
    size: part(2),
    weight: part(3),
    from: part(4),
    to: part(5),
    nameStart: all.subarray(6 * length, 7 * length + 1),
    markStart: all.subarray(7 * length + 1, 8 * length + 2),
    names: all.subarray(8 * length + 2, namesEnd),
    marks: all.subarray(namesEnd),
  };
  print.firstWeight = totalWeight(print);
  return print;
}

export const printer = new Printer();

export function totalWeight({ weight }: Print): number {
  let total = 0;
  for (let i = 0; i < weight.length; i++) total += weight[i] as number;
  return total;
}
