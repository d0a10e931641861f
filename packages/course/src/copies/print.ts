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
  /** Where each clause starts and ends in the text. */
  from: Int32Array;
  to: Int32Array;
  /** Clause `i` has the names from `nameStart[i]` up to `nameStart[i + 1]`. A declaration is odd. */
  names: Int32Array;
  nameStart: Int32Array;
}

export const mix = (hash: number, value: number): number => {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + 0x7f4a7c15) | 0;
};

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

export function createPrinter() {
  const [shapes, details, sizes, weights, starts, ends, names] = [[], [], [], [], [], [], []] as [
    number[],
    number[],
    number[],
    number[],
    number[],
    number[],
    number[],
  ];
  const nameStart = [0];
  const repeats = new Map<number, number>();
  const seen = new Set<number>();

  return {
    name(hash: number, declares = false): void {
      names.push(declares ? hash | 1 : hash & ~1);
    },
    clause(shape: number, detail: number, size: number, from = 0, to = 0, nobodys = false): void {
      const repeat = seen.has(detail) ? Infinity : (repeats.get(shape) ?? 0) + 1;
      if (repeat < Infinity) repeats.set(shape, repeat);
      seen.add(detail);
      shapes.push(shape);
      details.push(detail);
      sizes.push(size);
      weights.push(nobodys || repeat === Infinity || (repeat > MAX_REPEATS && size < LONG_CLAUSE) ? 0 : size);
      starts.push(from);
      ends.push(to);
      nameStart.push(names.length);
    },
    finish: (): Print => ({
      length: shapes.length,
      shape: new Int32Array(shapes),
      detail: new Int32Array(details),
      size: new Int32Array(sizes),
      weight: new Int32Array(weights),
      from: new Int32Array(starts),
      to: new Int32Array(ends),
      names: new Int32Array(names),
      nameStart: new Int32Array(nameStart),
    }),
  };
}

export const totalWeight = ({ weight }: Print): number => weight.reduce((total, one) => total + one, 0);
