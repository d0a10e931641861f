// Who is likely to win. A small neural network rates each player, and the ratings are turned into odds.
import type { Seat } from '@manyhands/core';
import { points } from '../../rules/awards.ts';
import type { IslandState } from '../../rules/state.ts';
import { FEATURES, featuresOf } from './features.ts';

/** The units of its one hidden layer. */
export const UNITS = 24;
/** A row of `FEATURES` weights for each unit, a row that goes straight to the rating, and a weight for each unit. */
export const WEIGHTS = (UNITS + 1) * FEATURES + UNITS;

export function sumOfRow(weights: Float64Array, row: number, features: Float64Array): number {
  // Two sums, so that the processor can work on both at once.
  let even = 0;
  let odd = 0;
  for (let index = 0, at = row * FEATURES; index < FEATURES; index += 2, at += 2) {
    even += (weights[at] as number) * (features[index] as number);
    odd += (weights[at + 1] as number) * (features[index + 1] as number);
  }
  return even + odd;
}

export function rate(weights: Float64Array, features: Float64Array): number {
  let rating = sumOfRow(weights, UNITS, features);
  for (let unit = 0; unit < UNITS; unit++) {
    rating += Math.max(0, sumOfRow(weights, unit, features)) * (weights[WEIGHTS - UNITS + unit] as number);
  }
  return rating;
}

/** The worth of a won position, above any that is still open. */
export const WON = 30;

/** Rates positions, and counts how many it has rated: those are the steps of a search. */
export class Judge {
  steps = 0;

  constructor(private readonly weights: Float64Array) {}

  rating(state: IslandState, seat: Seat, next: Seat): number {
    this.steps++;
    return rate(this.weights, featuresOf(state, seat, next));
  }

  /** The rivals' ratings taken together. */
  field(state: IslandState, seat: Seat, next: Seat): number {
    let odds = 0;
    for (let rival = 0; rival < state.players; rival++) {
      if (rival !== seat) odds += Math.exp(this.rating(state, rival, next));
    }
    return Math.log(odds);
  }

  /** The logarithm of the seat's odds of winning, if the current turn were to end now. */
  worth(state: IslandState, seat: Seat, field?: number): number {
    if (state.phase === 'over') return state.winner === seat ? WON : -WON;
    if (points(state, state.current) >= state.rules.pointsToWin) return state.current === seat ? WON : -WON;
    const next = nextToRoll(state);
    return this.rating(state, seat, next) - (field ?? this.field(state, seat, next));
  }
}

export function nextToRoll({ turn, first, rolled, current, players }: IslandState): Seat {
  if (!turn) return first;
  return rolled ? (current + 1) % players : current;
}

/** The worth of a gamble. It is chances that must be averaged, and not their odds. */
export function expectedWorth(weights: readonly number[], worthOf: (index: number) => number): number {
  let win = 0;
  let loss = 0;
  for (const [index, weight] of weights.entries()) {
    if (!weight) continue;
    const odds = Math.exp(worthOf(index));
    win += (weight * odds) / (1 + odds);
    loss += weight / (1 + odds);
  }
  return Math.log(win / loss);
}
