// Where pieces may go, and what putting one there does to the board.
import type { Seat } from '@manyhands/core';
import type { IslandRefusal } from '../actions.ts';
import { PIECES } from '../cards.ts';
import { rateOf } from './hands.ts';
import { measureNewRoad, measureRoutes, reaches, roadsAt } from './routes.ts';
import { add, type IslandState, read, Section, seatsOf, setBit, slot, write } from './state.ts';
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

export function ownerOf(state: IslandState, vertex: number): Seat {
  return read(state, Section.VertexOwner, vertex);
}

const touches = (edge: number, vertex: number) => startOf(edge) === vertex || endOf(edge) === vertex;

export function roadFits(state: IslandState, seat: Seat, edge: number): boolean {
  if (read(state, Section.EdgeOwner, edge) !== NOBODY) return false;
  if (state.roadFrom) return touches(edge, state.roadFrom);
  return reaches(state, seat, startOf(edge)) || reaches(state, seat, endOf(edge));
}

export function settlementFits(state: IslandState, seat: Seat, vertex: number) {
  return !read(state, Section.Crowded, vertex) && (state.turn === 0 || reaches(state, seat, vertex));
}

export function cityFits(state: IslandState, seat: Seat, vertex: number) {
  return ownerOf(state, vertex) === seat && read(state, Section.Level, vertex) === 1;
}

export function hasRoomForRoad(state: IslandState, seat: Seat): boolean {
  if (!read(state, Section.RoadsLeft, seat)) return false;
  for (let edge = 1; edge <= EDGE_COUNT; edge++) if (roadFits(state, seat, edge)) return true;
  return false;
}

export function hasRoomForSettlement(state: IslandState, seat: Seat): boolean {
  if (!read(state, Section.SettlementsLeft, seat)) return false;
  for (let vertex = 1; vertex <= VERTEX_COUNT; vertex++) if (settlementFits(state, seat, vertex)) return true;
  return false;
}

export function hasRoomForCity(state: IslandState, seat: Seat) {
  return (
    read(state, Section.CitiesLeft, seat) > 0 &&
    read(state, Section.SettlementsLeft, seat) < PIECES.settlement
  );
}

export function checkRoadPlace(state: IslandState, seat: Seat, edge: number): IslandRefusal | undefined {
  if (roadFits(state, seat, edge)) return;
  if (read(state, Section.EdgeOwner, edge) !== NOBODY) return { code: 'edge-occupied', params: { edge } };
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
  if (ownerOf(state, vertex) === NOBODY) setBit(state, Section.Reach, vertex, seat);
}

export function putRoad(state: IslandState, seat: Seat, edge: number) {
  add(state, Section.RoadsLeft, seat, -1);
  write(state, Section.EdgeOwner, edge, seat);
  extendReach(state, seat, startOf(edge));
  extendReach(state, seat, endOf(edge));
  measureNewRoad(state, seat, edge);
}

function usePorts(state: IslandState, seat: Seat, vertex: number) {
  for (const port of state.board.ports) {
    if (!touches(port.edge, vertex)) continue;
    for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
      const rate = port.kind === nameOf(kind) ? 2 : port.kind === 'any' ? 3 : 4;
      write(state, Section.Rate, slot(seat, kind), Math.min(rate, rateOf(state, seat, kind)));
    }
  }
}

export function putSettlement(state: IslandState, seat: Seat, vertex: number) {
  add(state, Section.SettlementsLeft, seat, -1);
  write(state, Section.VertexOwner, vertex, seat);
  write(state, Section.Level, vertex, 1);
  write(state, Section.Reach, vertex, 1 << seat);
  write(state, Section.Crowded, vertex, 1);
  for (const neighbour of neighboursOf(vertex)) write(state, Section.Crowded, neighbour, 1);
  for (const hex of hexesAt(vertex)) setBit(state, Section.Residents, hex, seat);
  usePorts(state, seat, vertex);
  for (const rival of seatsOf(state)) {
    if (rival !== seat && roadsAt(state, rival, vertex) > 1) measureRoutes(state, rival);
  }
}

export function putCity(state: IslandState, seat: Seat, vertex: number) {
  add(state, Section.CitiesLeft, seat, -1);
  add(state, Section.SettlementsLeft, seat, 1);
  write(state, Section.Level, vertex, 2);
}
