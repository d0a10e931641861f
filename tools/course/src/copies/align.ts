import { HashTable } from './hash-table.ts';
import type { Pair, Print } from './print.ts';
import { Tracer } from './trace.ts';
import type { Trace } from './weigh-trace.ts';

export type { Pair };

/** Runs of clauses, and a way to look more closely when they are not enough. Steady runs help it. */
export type Alignment = Pair[][] & { trace?: (isSteady: boolean) => Trace | undefined };

/** How many clauses may have been deleted, or inserted, in one place within a run. */
const MAX_DELETED = 4;
const MAX_INSERTED = 16;
const DELETION_COST = 5;
/** A run ends once what it passed over outweighs what it found by this much. */
const GIVE_UP = 30;
const MIN_RUN = 14;
const MAX_PLACES = 6;
const TELLING = 10;

/** Where each hash first stands, and from each place where it next does. Places count from 1. */
function placesIn(hashes: Int32Array) {
  const first = new HashTable(hashes.length);
  const next = new Int32Array(hashes.length + 1);
  for (let place = hashes.length; place > 0; place--)
    next[place] = first.set(hashes[place - 1] as number, place);
  return { first, next };
}

const NO_PLACES = placesIn(new Int32Array(0));

/** Lays originals against one file. */
export class Aligner {
  /** The file's clauses that are already explained, and so match nothing more. */
  readonly taken: Uint8Array;
  private byDetail = NO_PLACES;
  private byShape = NO_PLACES;
  private tracer?: Tracer;
  private original: Print;
  private matched = new Uint8Array(0);

  constructor(private readonly copy: Print) {
    this.original = copy;
    this.taken = new Uint8Array(copy.length);
  }

  private nextPair(i: number, j: number, step: number): Pair | undefined {
    const { copy, original, taken } = this;
    let best: Pair | undefined;
    let lowest = 99;
    for (
      let skip = 0, there = i + step;
      skip <= MAX_DELETED * DELETION_COST && skip < lowest;
      skip += DELETION_COST, there += step
    ) {
      if (there < 0 || there >= original.length || this.matched[there]) break;
      const shape = original.shape[there];
      for (
        let inserted = 0, here = j + step;
        inserted <= MAX_INSERTED && skip + inserted < lowest;
        inserted++, here += step
      ) {
        if (here < 0 || here >= copy.length) break;
        if (copy.shape[here] !== shape || taken[here]) continue;
        const cost = skip + inserted + (copy.detail[here] === original.detail[there] ? 0 : 3);
        if (cost >= lowest) continue;
        best = [there, here];
        lowest = cost;
      }
    }
    return best;
  }

  /** Adds to `pairs` those that follow from one pair, in one direction, and gives what they are worth. */
  private extend(i: number, j: number, step: number, pairs: Pair[]): number {
    const { size } = this.original;
    let kept = pairs.length;
    // In quarters, since an inserted clause costs a quarter of a token.
    let score = 0;
    let gain = 0;
    for (
      let next = this.nextPair(i, j, step);
      next && score > gain - GIVE_UP * 4;
      next = this.nextPair(i, j, step)
    ) {
      for (i += step; i !== next[0]; i += step) score -= (size[i] as number) * 4;
      score += (size[i] as number) * 4 - (Math.abs(next[1] - j) - 1);
      j = next[1];
      pairs.push(next);
      if (score <= gain) continue;
      gain = score;
      kept = pairs.length;
    }
    pairs.length = kept;
    return gain >> 2;
  }

  /** The best run through one clause of the original. */
  private runThrough(i: number, onlyIfUnique: boolean): Pair[] | undefined {
    const { original } = this;
    const weight = original.weight[i] as number;
    const exact = this.byDetail.first.get(original.detail[i] as number);
    const { next } = exact ? this.byDetail : this.byShape;
    let place = exact || (weight < TELLING ? 0 : this.byShape.first.get(original.shape[i] as number));
    if (onlyIfUnique && next[place]) return;
    let best: Pair[] | undefined;
    let highest = MIN_RUN - 1;
    for (let tried = 0; place > 0 && tried < MAX_PLACES; tried++, place = next[place] as number) {
      const j = place - 1;
      if (this.taken[j] || this.copy.shape[j] !== original.shape[i]) continue;
      const pairs: Pair[] = [[i, j]];
      const gain = weight + this.extend(i, j, -1, pairs) + this.extend(i, j, 1, pairs.reverse());
      if (gain <= highest) continue;
      best = pairs;
      highest = gain;
    }
    return best;
  }

  /** The runs of clauses that stand in the same order in both files. Runs may themselves be in any order. */
  align(original: Print): Alignment {
    if (this.byDetail === NO_PLACES) {
      this.byDetail = placesIn(this.copy.detail);
      this.byShape = placesIn(this.copy.shape);
    }
    this.original = original;
    this.matched = new Uint8Array(original.length);
    const runs: Pair[][] = [];
    // Telling clauses go first, so that a common one cannot start a run in the wrong place.
    for (const least of [TELLING, 5]) {
      for (let i = 0; i < original.length; i++) {
        const run =
          !this.matched[i] &&
          (original.weight[i] as number) >= least &&
          this.runThrough(i, least === TELLING);
        if (!run) continue;
        runs.push(run);
        for (const pair of run) this.matched[pair[0]] = 1;
        this.mark([run], 1);
      }
    }
    this.mark(runs, 0);
    return Object.assign(runs, { trace: (isSteady: boolean) => this.trace(original, isSteady ? runs : []) });
  }

  private trace(original: Print, runs: Pair[][]): Trace | undefined {
    if (original.marks.length === 0 || this.copy.marks.length === 0) return;
    this.tracer ??= new Tracer(this.copy, this.taken);
    return this.tracer.trace(original, runs);
  }

  mark(runs: Pair[][], taken: 0 | 1): void {
    for (const run of runs) {
      for (const pair of run) this.taken[pair[1]] = taken;
    }
  }
}
