import type { Seat } from '@manyhands/core';
import { PIECES } from '../cards.ts';
import type { Award } from '../view.ts';
import { held } from './hands.ts';
import { type IslandState, read, Section, slot, type Tools } from './state.ts';
import { KNIGHT, NOBODY, VICTORY } from './tables.ts';

const { settlement: MOST_SETTLEMENTS, city: MOST_CITIES } = PIECES;

export const seatOrNull = (seat: Seat) => (seat === NOBODY ? null : seat);

type Size = (state: IslandState, seat: Seat) => number;

/** The holder keeps an award on a tie. Otherwise it goes to a lone leader, or to nobody. */
function contest(state: IslandState, award: Award, least: number, sizeOf: Size, tools: Tools) {
  let best = least - 1;
  let seat = NOBODY;
  for (let each = 0; each < state.players; each++) {
    const size = sizeOf(state, each);
    if (size >= best) seat = size > best ? each : NOBODY;
    best = Math.max(best, size);
  }
  const from = award === 'longestRoad' ? state.longestRoad : state.largestArmy;
  if (seat === from || (from !== NOBODY && best >= least && sizeOf(state, from) === best)) return;
  state[award] = seat;
  tools.emit('award', { award, seat: seatOrNull(seat), from: seatOrNull(from) });
}

export function roadLength(state: IslandState, seat: Seat) {
  return read(state, Section.RoadLength, seat);
}

export const LEAST_ROAD = 5;

export function awardLongestRoad(state: IslandState, tools: Tools) {
  if (state.rules.longestRoad) contest(state, 'longestRoad', LEAST_ROAD, roadLength, tools);
}

export const armyOf = (state: IslandState, seat: Seat) =>
  state.rules.army === 'held' ? held(state, seat, KNIGHT) : read(state, Section.Played, slot(seat, KNIGHT));

export const LEAST_ARMY = 3;

export function awardLargestArmy(state: IslandState, tools: Tools) {
  contest(state, 'largestArmy', LEAST_ARMY, armyOf, tools);
}

export function publicPoints(state: IslandState, seat: Seat): number {
  const settlements = MOST_SETTLEMENTS - read(state, Section.SettlementsLeft, seat);
  const cities = MOST_CITIES - read(state, Section.CitiesLeft, seat);
  const awards = (state.longestRoad === seat ? 1 : 0) + (state.largestArmy === seat ? 1 : 0);
  return settlements + 2 * cities + 2 * awards;
}

export function points(state: IslandState, seat: Seat) {
  return publicPoints(state, seat) + held(state, seat, VICTORY);
}
