import type { Seat } from '@manyhands/core';
import { PIECES } from '../cards.ts';
import type { Award } from '../view.ts';
import { held } from './hands.ts';
import { type IslandState, read, Section, seatsOf, slot, type Tools } from './state.ts';
import { KNIGHT, NOBODY, VICTORY } from './tables.ts';

export const seatOrNull = (seat: Seat) => (seat === NOBODY ? null : seat);

/** The holder keeps an award on a tie. Otherwise it goes to a lone leader, or to nobody. */
function contest(state: IslandState, award: Award, least: number, sizes: number[], tools: Tools) {
  const from = state[award];
  const best = Math.max(least, ...sizes);
  if (from !== NOBODY && sizes[from] === best) return;
  const seat = sizes.indexOf(best) === sizes.lastIndexOf(best) ? sizes.indexOf(best) : NOBODY;
  state[award] = seat;
  if (seat !== from) tools.emit('award', { award, seat: seatOrNull(seat), from: seatOrNull(from) });
}

export function awardLongestRoad(state: IslandState, tools: Tools) {
  if (!state.rules.longestRoad) return;
  const lengths = seatsOf(state).map((seat) => read(state, Section.RoadLength, seat));
  contest(state, 'longestRoad', 5, lengths, tools);
}

export const armyOf = (state: IslandState, seat: Seat) =>
  state.rules.army === 'held' ? held(state, seat, KNIGHT) : read(state, Section.Played, slot(seat, KNIGHT));

export const LEAST_ARMY = 3;

export function awardLargestArmy(state: IslandState, tools: Tools) {
  const armies = seatsOf(state).map((seat) => armyOf(state, seat));
  contest(state, 'largestArmy', LEAST_ARMY, armies, tools);
}

export function publicPoints(state: IslandState, seat: Seat): number {
  const settlements = PIECES.settlement - read(state, Section.SettlementsLeft, seat);
  const cities = PIECES.city - read(state, Section.CitiesLeft, seat);
  const awards = (state.longestRoad === seat ? 1 : 0) + (state.largestArmy === seat ? 1 : 0);
  return settlements + 2 * cities + 2 * awards;
}

export const points = (state: IslandState, seat: Seat) =>
  publicPoints(state, seat) + held(state, seat, VICTORY);
