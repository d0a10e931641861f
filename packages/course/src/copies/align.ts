import { addTo } from '../lists.ts';
import type { Print } from './print.ts';

/** A clause of the original, and the same clause in the copy. */
export type Pair = [original: number, copy: number];

/** How many clauses may have been deleted, or inserted, in one place within a run. */
const [MAX_DELETED, MAX_INSERTED] = [4, 16];
const DELETION_COST = 5;
/** A run ends once what it passed over outweighs what it found by this much. */
const GIVE_UP = 30;
const MIN_RUN = 14;
const MAX_PLACES = 6;

/** Prepares a file to be laid against many originals. `free` says which of its clauses are still unexplained. */
export function createAligner(copy: Print, free: Uint8Array) {
  let places: Map<number, number[]> | undefined;

  function placesOf(hash: number): number[] {
    if (!places) {
      places = new Map();
      for (let j = 0; j < copy.length; j++) {
        const [shape, detail] = [copy.shape[j] as number, copy.detail[j] as number];
        addTo(places, detail, j);
        if (shape !== detail) addTo(places, shape, j);
      }
    }
    return places.get(hash) ?? [];
  }

  /** The runs of clauses that stand in the same order in both files. Runs may themselves be in any order. */
  return function align(original: Print): Pair[][] {
    const usedThere = new Uint8Array(original.length);
    const usedHere = new Set<number>();
    const isOpen = (j: number) => free[j] === 1 && !usedHere.has(j);

    function nextPair([i, j]: Pair, step: number): Pair | undefined {
      let [best, lowest]: [Pair | undefined, number] = [undefined, Infinity];
      for (let deleted = 0; deleted <= MAX_DELETED && deleted * DELETION_COST < lowest; deleted++) {
        const there = i + step * (deleted + 1);
        if (usedThere[there] !== 0) break;
        for (
          let inserted = 0;
          inserted <= MAX_INSERTED && deleted * DELETION_COST + inserted < lowest;
          inserted++
        ) {
          const here = j + step * (inserted + 1);
          if (copy.shape[here] !== original.shape[there] || !isOpen(here)) continue;
          const cost =
            deleted * DELETION_COST + inserted + (copy.detail[here] === original.detail[there] ? 0 : 3);
          if (cost < lowest) [best, lowest] = [[there, here], cost];
        }
      }
      return best;
    }

    function extend(seed: Pair, step: number): { pairs: Pair[]; gain: number } {
      const pairs: Pair[] = [];
      let [score, gain, kept] = [0, 0, 0];
      for (
        let last = seed, next = nextPair(seed, step);
        next && score > gain - GIVE_UP;
        next = nextPair(next, step)
      ) {
        for (let i = last[0] + step; i !== next[0]; i += step) score -= original.size[i] as number;
        score += (original.size[next[0]] as number) - (Math.abs(next[1] - last[1]) - 1) / 4;
        pairs.push(next);
        last = next;
        if (score > gain) [gain, kept] = [score, pairs.length];
      }
      return { pairs: pairs.slice(0, kept), gain };
    }

    const runs: Pair[][] = [];
    // Telling clauses go first, so that a common one cannot start a run in the wrong place.
    for (const [least, most] of [
      [10, 1],
      [5, MAX_PLACES],
    ] as const) {
      for (let i = 0; i < original.length; i++) {
        const weight = original.weight[i] as number;
        if (usedThere[i] || weight < least) continue;
        const exact = placesOf(original.detail[i] as number);
        const seeds = exact.length > 0 || weight < 10 ? exact : placesOf(original.shape[i] as number);
        if (most === 1 && seeds.length > 1) continue;
        let [best, highest]: [Pair[], number] = [[], MIN_RUN - 1];
        for (const j of seeds.slice(0, most)) {
          if (!isOpen(j) || copy.shape[j] !== original.shape[i]) continue;
          const [back, forth] = [extend([i, j], -1), extend([i, j], 1)];
          const gain = back.gain + weight + forth.gain;
          if (gain > highest) [best, highest] = [[...back.pairs.reverse(), [i, j], ...forth.pairs], gain];
        }
        for (const [there, here] of best) {
          usedThere[there] = 1;
          usedHere.add(here);
        }
        if (best.length > 0) runs.push(best);
      }
    }
    return runs;
  };
}
