// The two opening rounds, in which each player places two settlements and two roads.
import type { Seat } from '@manyhands/core';
import { PIECES } from '../cards.ts';
import { hasRoomForRoad } from './places.ts';
import { dealStartingCards } from './production.ts';
import { type IslandState, read, Section, seatAfter, type Tools } from './state.ts';
import { beginTurn } from './turns.ts';

export const setupRound = (state: IslandState) => (state.setupStep < state.players ? 1 : 2);

function nextPlayer(state: IslandState, tools: Tools) {
  const step = ++state.setupStep;
  const stepsLeft = 2 * state.players - step;
  state.roadFrom = 0;
  if (stepsLeft === 0) return beginTurn(state, state.first, tools);
  state.current = seatAfter(state, state.first, Math.min(step, stepsLeft - 1));
  const roadFirst = setupRound(state) === 2 && state.rules.secondRound === 'road-first';
  state.phase = roadFirst && hasRoomForRoad(state, state.current) ? 'setup-road' : 'setup-settlement';
}

export function afterSetupSettlement(state: IslandState, seat: Seat, vertex: number, tools: Tools) {
  const round = setupRound(state);
  if (round === 2 || state.rules.startingCards === 'both') dealStartingCards(state, seat, vertex, tools);
  state.roadFrom = vertex;
  const owesRoad = PIECES.road - read(state, Section.RoadsLeft, seat) < round;
  if (owesRoad && hasRoomForRoad(state, seat)) state.phase = 'setup-road';
  else nextPlayer(state, tools);
}

export function afterSetupRoad(state: IslandState, tools: Tools) {
  if (state.roadFrom) nextPlayer(state, tools);
  else state.phase = 'setup-settlement';
}
