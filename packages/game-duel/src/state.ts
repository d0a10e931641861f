import type { Seat } from '@manyhands/core';
import type { DuelRules, Soldier } from './types.ts';

/** A soldier's place is never stored. It follows from when it left, so looking cannot change it. */
export type Marcher = Omit<Soldier, 'distance'>;

/**
 * Soldiers with one home, target and speed, in training order. None of them can overtake another,
 * so only the first can be the next to fight or arrive. A column is never empty.
 */
export type Column = [Marcher, ...Marcher[]];

export interface DuelState {
  time: number;
  readonly rules: DuelRules;
  readonly castles: { health: number; spent: number; hitAt: number | null }[];
  columns: Column[];
  trained: number;
}

/**
 * Rounds to a millionth. With the standard numbers nothing needs it; with speeds such as 0.7
 * it makes two ways of reckoning one instant agree.
 */
export const settle = (value: number): number => Math.round(value * 1e6) / 1e6;

export const coinsOf = (state: DuelState, seat: Seat): number =>
  settle(Math.floor(state.time / 1000) * state.rules.income - (state.castles[seat]?.spent ?? 0));

export const placed = (soldier: Marcher, time: number): Soldier => ({
  ...soldier,
  distance: (soldier.speed * (time - soldier.trainedAt)) / 1000,
});

export const standing = (castles: readonly { health: number }[]): Seat[] =>
  castles.flatMap(({ health }, seat) => (health > 0 ? seat : []));

/** Whom an order that names no target goes against. */
export function nextStanding(castles: readonly { health: number }[], seat: Seat): Seat {
  const rivals = standing(castles).filter((other) => other !== seat);
  return rivals.find((other) => other > seat) ?? rivals[0] ?? seat;
}
