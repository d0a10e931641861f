// Where pieces may go, and what putting one there does to the board.
import type { Seat } from '@manyhands/core';
import type { IslandRefusal } from '../actions.ts';
import { PIECES } from '../cards.ts';
import { rateOf } from './hands.ts';
import { measureNewRoad, measureRoutes, reaches, roadsAt } from './routes.ts';
import {
  add,
  CITIES_LEFT,
  CROWDED,
  EDGE_OWNER,
  type IslandState,
  LEVEL,
  RATE,
  REACH,
  RESIDENTS,
  ROADS_LEFT,
  read,
  SETTLEMENTS_LEFT,
  seatsOf,
  setBit,
  slot,
  VERTEX_OWNER,
  write,
} from './state.ts';
import {
  EDGE_COUNT,
  endOf,
  hexesAt,
  NOBODY,
  nameOf,
  neighboursOf,
  RESOURCE_KINDS,
  startOf,
  VERTEX_COUNT,
} from './tables.ts';

export const ownerOf = (state: IslandState, vertex: number): Seat => read(state, VERTEX_OWNER, vertex);
const touches = (edge: number, vertex: number) => startOf(edge) === vertex || endOf(edge) === vertex;

export function roadFits(state: IslandState, seat: Seat, edge: number): boolean {
  if (read(state, EDGE_OWNER, edge) !== NOBODY) return false;
  if (state.roadFrom) return touches(edge, state.roadFrom);
  return reaches(state, seat, startOf(edge)) || reaches(state, seat, endOf(edge));
}

export const settlementFits = (state: IslandState, seat: Seat, vertex: number) =>
  !read(state, CROWDED, vertex) && (state.turn === 0 || reaches(state, seat, vertex));

export const cityFits = (state: IslandState, seat: Seat, vertex: number) =>
  ownerOf(state, vertex) === seat && read(state, LEVEL, vertex) === 1;

export function hasRoomForRoad(state: IslandState, seat: Seat): boolean {
  if (!read(state, ROADS_LEFT, seat)) return false;
  for (let edge = 1; edge <= EDGE_COUNT; edge++) if (roadFits(state, seat, edge)) return true;
  return false;
}

export function hasRoomForSettlement(state: IslandState, seat: Seat): boolean {
  if (!read(state, SETTLEMENTS_LEFT, seat)) return false;
  for (let vertex = 1; vertex <= VERTEX_COUNT; vertex++) if (settlementFits(state, seat, vertex)) return true;
  return false;
}

export const hasRoomForCity = (state: IslandState, seat: Seat) =>
  read(state, CITIES_LEFT, seat) > 0 && read(state, SETTLEMENTS_LEFT, seat) < PIECES.settlement;

export function checkRoadPlace(state: IslandState, seat: Seat, edge: number): IslandRefusal | undefined {
  if (roadFits(state, seat, edge)) return;
  if (read(state, EDGE_OWNER, edge) !== NOBODY) return { code: 'edge-occupied', params: { edge } };
  if (state.roadFrom) return { code: 'not-beside-settlement', params: { edge, vertex: state.roadFrom } };
  const vertex = [startOf(edge), endOf(edge)].find((end) => roadsAt(state, seat, end));
  if (vertex) return { code: 'road-blocked', params: { edge, vertex } };
  return { code: 'edge-not-connected', params: { edge } };
}

export function checkSettlementPlace(
  state: IslandState,
  seat: Seat,
  vertex: number,
): IslandRefusal | undefined {
  if (settlementFits(state, seat, vertex)) return;
  if (ownerOf(state, vertex) !== NOBODY) return { code: 'vertex-occupied', params: { vertex } };
  const neighbour = neighboursOf(vertex).find((other) => ownerOf(state, other) !== NOBODY);
  if (neighbour) return { code: 'too-close', params: { vertex, neighbour } };
  return { code: 'vertex-not-connected', params: { vertex } };
}

export function checkCityPlace(state: IslandState, seat: Seat, vertex: number): IslandRefusal | undefined {
  if (cityFits(state, seat, vertex)) return;
  return {
    code: ownerOf(state, vertex) === seat ? 'already-city' : 'not-your-settlement',
    params: { vertex },
  };
}

function extendReach(state: IslandState, seat: Seat, vertex: number) {
  if (ownerOf(state, vertex) === NOBODY) setBit(state, REACH, vertex, seat);
}

export function putRoad(state: IslandState, seat: Seat, edge: number) {
  add(state, ROADS_LEFT, seat, -1);
  write(state, EDGE_OWNER, edge, seat);
  extendReach(state, seat, startOf(edge));
  extendReach(state, seat, endOf(edge));
  measureNewRoad(state, seat, edge);
}

function usePorts(state: IslandState, seat: Seat, vertex: number) {
  for (const port of state.board.ports) {
    if (!touches(port.edge, vertex)) continue;
    for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
      const rate = port.kind === nameOf(kind) ? 2 : port.kind === 'any' ? 3 : 4;
      write(state, RATE, slot(seat, kind), Math.min(rate, rateOf(state, seat, kind)));
    }
  }
}

export function putSettlement(state: IslandState, seat: Seat, vertex: number) {
  add(state, SETTLEMENTS_LEFT, seat, -1);
  write(state, VERTEX_OWNER, vertex, seat);
  write(state, LEVEL, vertex, 1);
  write(state, REACH, vertex, 1 << seat);
  write(state, CROWDED, vertex, 1);
  for (const neighbour of neighboursOf(vertex)) write(state, CROWDED, neighbour, 1);
  for (const hex of hexesAt(vertex)) setBit(state, RESIDENTS, hex, seat);
  usePorts(state, seat, vertex);
  for (const rival of seatsOf(state)) {
    if (rival !== seat && roadsAt(state, rival, vertex) > 1) measureRoutes(state, rival);
  }
}

export function putCity(state: IslandState, seat: Seat, vertex: number) {
  add(state, CITIES_LEFT, seat, -1);
  add(state, SETTLEMENTS_LEFT, seat, 1);
  write(state, LEVEL, vertex, 2);
}
