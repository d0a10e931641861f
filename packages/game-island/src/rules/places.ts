// Where pieces may go, and what putting one there does to the board.
import type { Seat } from '@manyhands/core';
import type { IslandRefusal } from '../actions.ts';
import { PIECES } from '../cards.ts';
import { rateOf } from './hands.ts';
import { addToRoutes, measureRoutes, reaches, roadsAt } from './routes.ts';
import { Bits, exclude, has, include, setOf, wordFrom } from './sets.ts';
import { add, type IslandState, read, Section, seatsOf, slot, write } from './state.ts';
import {
  edgesAt,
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

function touches(edge: number, vertex: number) {
  return startOf(edge) === vertex || endOf(edge) === vertex;
}

export function roadFits(state: IslandState, seat: Seat, edge: number): boolean {
  if (read(state, Section.EdgeOwner, edge) !== NOBODY) return false;
  if (state.roadFrom) return touches(edge, state.roadFrom);
  return reaches(state, seat, startOf(edge)) || reaches(state, seat, endOf(edge));
}

export function settlementFits(state: IslandState, seat: Seat, vertex: number) {
  return !has(state, Section.Crowded, vertex) && (state.turn === 0 || reaches(state, seat, vertex));
}

export function cityFits(state: IslandState, seat: Seat, vertex: number) {
  return has(state, setOf(Section.Settlements, seat), vertex);
}

const VERTICES = Array.from({ length: VERTEX_COUNT }, (_, index) => index + 1);
const ALL_VERTICES = [0, 1].map((word) => wordFrom(VERTICES, word));
/** By vertex and word. */
const EDGES_AT = [0, ...VERTICES].flatMap((vertex) =>
  [0, 1, 2].map((word) => wordFrom(edgesAt(vertex), word)),
);

function edgesFrom(vertex: number, word: number) {
  return EDGES_AT[vertex * Bits.EdgeWords + word] as number;
}

/** One word of the set of edges where `roadFits`. */
export function roadPlaces(state: IslandState, seat: Seat, word: number): number {
  const edges = state.roadFrom
    ? edgesFrom(state.roadFrom, word)
    : read(state, Section.Beside, seat * Bits.EdgeWords + word);
  return edges & ~read(state, Section.Paved, word);
}

/** One word of the set of vertices where `settlementFits`. */
export function settlementPlaces(state: IslandState, seat: Seat, word: number): number {
  const reach = state.turn ? read(state, setOf(Section.Reach, seat), word) : (ALL_VERTICES[word] as number);
  return reach & ~read(state, Section.Crowded, word);
}

export function hasRoomForRoad(state: IslandState, seat: Seat): boolean {
  if (!read(state, Section.RoadsLeft, seat)) return false;
  return !!(roadPlaces(state, seat, 0) || roadPlaces(state, seat, 1) || roadPlaces(state, seat, 2));
}

export function hasRoomForSettlement(state: IslandState, seat: Seat): boolean {
  if (!read(state, Section.SettlementsLeft, seat)) return false;
  return !!(settlementPlaces(state, seat, 0) || settlementPlaces(state, seat, 1));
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
  include(state, setOf(Section.Reach, seat), vertex);
  for (let word = 0; word < Bits.EdgeWords; word++) {
    const cell = seat * Bits.EdgeWords + word;
    write(state, Section.Beside, cell, read(state, Section.Beside, cell) | edgesFrom(vertex, word));
  }
}

/** A rival has built there. */
function loseReach(state: IslandState, seat: Seat, vertex: number) {
  exclude(state, setOf(Section.Reach, seat), vertex);
  for (let word = 0; word < Bits.EdgeWords; word++)
    write(state, Section.Beside, seat * Bits.EdgeWords + word, 0);
  for (const other of VERTICES) if (reaches(state, seat, other)) extendReach(state, seat, other);
  if (roadsAt(state, seat, vertex) > 1) measureRoutes(state, seat);
}

export function putRoad(state: IslandState, seat: Seat, edge: number) {
  add(state, Section.RoadsLeft, seat, -1);
  write(state, Section.EdgeOwner, edge, seat);
  include(state, Section.Paved, edge);
  if (ownerOf(state, startOf(edge)) === NOBODY) extendReach(state, seat, startOf(edge));
  if (ownerOf(state, endOf(edge)) === NOBODY) extendReach(state, seat, endOf(edge));
  addToRoutes(state, seat, edge);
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

function addShares(state: IslandState, seat: Seat, vertex: number) {
  for (const hex of hexesAt(vertex))
    write(state, Section.Shares, hex, (read(state, Section.Shares, hex) + (16 << (4 * seat))) | (1 << seat));
}

/** How many cards the seat collects when the hex produces. */
export function shareOf(state: IslandState, seat: Seat, hex: number) {
  return (read(state, Section.Shares, hex) >> (4 * seat + 4)) & 15;
}

/** A bit for each seat with a building on the hex. */
export function residents(state: IslandState, hex: number) {
  return read(state, Section.Shares, hex) & 15;
}

export function putSettlement(state: IslandState, seat: Seat, vertex: number) {
  add(state, Section.SettlementsLeft, seat, -1);
  write(state, Section.VertexOwner, vertex, seat);
  include(state, setOf(Section.Settlements, seat), vertex);
  extendReach(state, seat, vertex);
  include(state, Section.Crowded, vertex);
  for (const neighbour of neighboursOf(vertex)) include(state, Section.Crowded, neighbour);
  addShares(state, seat, vertex);
  usePorts(state, seat, vertex);
  for (const rival of seatsOf(state))
    if (rival !== seat && reaches(state, rival, vertex)) loseReach(state, rival, vertex);
}

export function putCity(state: IslandState, seat: Seat, vertex: number) {
  add(state, Section.CitiesLeft, seat, -1);
  add(state, Section.SettlementsLeft, seat, 1);
  exclude(state, setOf(Section.Settlements, seat), vertex);
  addShares(state, seat, vertex);
}
