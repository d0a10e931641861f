// Each player's longest route, measured only when a new piece may have changed it.
import type { Seat } from '@manyhands/core';
import { has, lowestBit, setOf } from './sets.ts';
import { add, type IslandState, read, Section, write } from './state.ts';
import { edgesAt, endOf, NOBODY, otherEnd, startOf, VERTEX_COUNT } from './tables.ts';

/** A vertex has up to three ways out. These tables are by vertex and way. */
const WAYS = 3;
const byWay = (of: (vertex: number, edge: number) => number) =>
  Uint8Array.from({ length: (VERTEX_COUNT + 1) * WAYS }, (_, index) => {
    const vertex = Math.floor(index / WAYS);
    const edge = edgesAt(vertex)[index % WAYS];
    return edge ? of(vertex, edge) : 0;
  });
const LEADS_TO = byWay((vertex, edge) => otherEnd(edge, vertex));
const WAY_BACK = byWay((vertex, edge) => wayOf(otherEnd(edge, vertex), edge));

function wayOf(vertex: number, edge: number) {
  const edges = edgesAt(vertex);
  return edges[0] === edge ? 0 : edges[1] === edge ? 1 : 2;
}

/** Whether the seat has a building there, or a road that no rival's building stops. */
export function reaches(state: IslandState, seat: Seat, vertex: number) {
  return has(state, setOf(Section.Reach, seat), vertex);
}

/** A bit for each way out of the vertex on which the seat has a road. */
function waysAt(state: IslandState, seat: Seat, vertex: number) {
  return (read(state, Section.Ways, vertex) >> (WAYS * seat)) & 7;
}

export function roadsAt(state: IslandState, seat: Seat, vertex: number): number {
  const ways = waysAt(state, seat, vertex);
  return (ways & 1) + ((ways >> 1) & 1) + (ways >> 2);
}

/** The longest route from a vertex. Roads are lifted while in use, so none counts twice. */
function walk(state: IslandState, seat: Seat, from: number): number {
  let longest = 0;
  for (let ways = waysAt(state, seat, from); ways; ways &= ways - 1) {
    const way = lowestBit(ways);
    const to = LEADS_TO[from * WAYS + way] as number;
    const back = WAY_BACK[from * WAYS + way] as number;
    const owner = read(state, Section.VertexOwner, to);
    let length = 1;
    if (waysAt(state, seat, to) !== 1 << back && (owner === NOBODY || owner === seat)) {
      add(state, Section.Ways, from, -1 << (WAYS * seat + way));
      add(state, Section.Ways, to, -1 << (WAYS * seat + back));
      length += walk(state, seat, to);
      add(state, Section.Ways, from, 1 << (WAYS * seat + way));
      add(state, Section.Ways, to, 1 << (WAYS * seat + back));
    }
    longest = Math.max(longest, length);
  }
  return longest;
}

export function measureRoutes(state: IslandState, seat: Seat) {
  let longest = 0;
  for (let vertex = 1; vertex <= VERTEX_COUNT; vertex++)
    if (waysAt(state, seat, vertex)) longest = Math.max(longest, walk(state, seat, vertex));
  write(state, Section.RoadLength, seat, longest);
}

/** Most new roads are dead ends, and then any new route starts at the tip. */
export function addToRoutes(state: IslandState, seat: Seat, edge: number) {
  const start = startOf(edge);
  const end = endOf(edge);
  const tip = waysAt(state, seat, start) ? (waysAt(state, seat, end) ? 0 : end) : start;
  add(state, Section.Ways, start, 1 << (WAYS * seat + wayOf(start, edge)));
  add(state, Section.Ways, end, 1 << (WAYS * seat + wayOf(end, edge)));
  if (!tip) return measureRoutes(state, seat);
  write(
    state,
    Section.RoadLength,
    seat,
    Math.max(read(state, Section.RoadLength, seat), walk(state, seat, tip)),
  );
}
