// What a playout's end is worth. Nothing is known of a game's measure of progress, so a few trials size it up.
import type { Chance, EventMap, Seat } from '@manyhands/core';
import type { Ending, Playouts } from './playouts.ts';

export interface Judge {
  // For `Playouts.play`.
  readonly horizon: number;
  readonly curiosity: number;
  /** From 0 to 1. */
  worth(ending: Ending, seat: Seat): number;
}

const TRIALS = 16;
const HORIZON = { least: 16, most: 80 };
/** As a sum of squares, in usual steps of progress. */
const ENOUGH_DRIFT = 3;

const resultOf = ({ winners, weight }: Ending, seat: Seat) =>
  winners?.length ? (winners.includes(seat) ? weight : -weight) : 0;

/** For a game that has no measure of progress. */
export const BY_RESULT: Judge = {
  horizon: Infinity,
  curiosity: 0.9,
  worth: (ending, seat) => (1 + resultOf(ending, seat)) / 2,
};

/** How far ahead of the others' mean a seat is. */
export function leadOf(progress: readonly number[], seat: Seat): number {
  let total = 0;
  for (const each of progress) total += each;
  const own = progress[seat] ?? 0;
  return own - (total - own) / Math.max(progress.length - 1, 1);
}

/** The sum of the squares of the differences, seat by seat. */
const apart = (one: readonly number[], other: readonly number[]) =>
  one.reduce((sum, progress, seat) => sum + (progress - (other[seat] ?? progress)) ** 2, 0);

const mean = (numbers: readonly number[]) =>
  numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/**
 * A playout must be long enough for a move to bear fruit, but the longer it is, the more luck hides that.
 * So it is cut where trials from one state have drifted apart by a few steps of progress.
 * The trials take about a fifth of the playouts' budget, at most.
 */
export function byProgress<State, Action, View, Events extends EventMap<Events>, Options>(
  playouts: Playouts<State, Action, View, Events, Options>,
  state: State,
  chance: Chance,
): Judge {
  const { left } = playouts;
  const longest = Math.ceil(Math.min(HORIZON.most, left / 20));
  // By trial, hand-over and seat.
  const trials: number[][][] = [];
  while (trials.length < 2 || (trials.length < TRIALS && playouts.left > 0.8 * left)) {
    const track = [playouts.standings(state)];
    const luck = chance.below(2 ** 30);
    playouts.play(state, { luck, horizon: longest }, (later) => track.push(playouts.standings(later)));
    trials.push(track);
  }
  const at = (trial: number, handOver: number) => {
    const track = trials[trial % trials.length] as number[][];
    return track[Math.min(handOver, track.length - 1)] as number[];
  };
  const changes = trials.flatMap((track, trial) =>
    track.flatMap((now, next) => apart(now, at(trial, next + 1)) || []),
  );
  // Progress that never moves tells nothing.
  if (!changes.length) return BY_RESULT;

  const step = mean(changes);
  const drift = (handOver: number) =>
    mean(trials.map((_, trial) => apart(at(trial, handOver), at(trial + 1, handOver))));
  let horizon = HORIZON.least;
  while (horizon < longest && drift(horizon) < ENOUGH_DRIFT * step) horizon++;
  // A gain of this size is worth half a win. Larger ones add less and less.
  const large = 3 * Math.sqrt(step);
  const now = playouts.standings(state);
  return {
    horizon,
    curiosity: 0.1,
    worth(ending, seat) {
      const gain = leadOf(ending.progress, seat) - leadOf(now, seat);
      return (2 + resultOf(ending, seat) + gain / (Math.abs(gain) + large)) / 4;
    },
  };
}
