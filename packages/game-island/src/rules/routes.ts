// Each player's longest route, measured only when a new piece may have changed it.
import type { Seat } from '@manyhands/core';
import { has, setOf } from './sets.ts';
import { type IslandState, read, Section, write } from './state.ts';
import { EDGE_COUNT, edgesAt, endOf, NOBODY, otherEnd, startOf } from './tables.ts';

/** Whether the seat has a building there, or a road that no rival's building stops. */
export function reaches(state: IslandState, seat: Seat, vertex: number) {
  return has(state, setOf(Section.Reach, seat), vertex);
}

export function roadsAt(state: IslandState, seat: Seat, vertex: number): number {
  let count = 0;
  for (const edge of edgesAt(vertex)) if (read(state, Section.EdgeOwner, edge) === seat) count++;
  return count;
}

/** The longest route that leaves a vertex by this road. Roads are lifted while in use, so none counts twice. */
function walk(state: IslandState, seat: Seat, from: number, road: number): number {
  const vertex = otherEnd(road, from);
  if (!reaches(state, seat, vertex)) return 1;
  let onwards = 0;
  write(state, Section.EdgeOwner, road, NOBODY);
  for (const edge of edgesAt(vertex)) {
    if (read(state, Section.EdgeOwner, edge) === seat)
      onwards = Math.max(onwards, walk(state, seat, vertex, edge));
  }
  write(state, Section.EdgeOwner, road, seat);
  return 1 + onwards;
}

export function measureRoutes(state: IslandState, seat: Seat) {
  let longest = 0;
  for (let edge = 1; edge <= EDGE_COUNT; edge++) {
    if (read(state, Section.EdgeOwner, edge) !== seat) continue;
    longest = Math.max(longest, walk(state, seat, startOf(edge), edge), walk(state, seat, endOf(edge), edge));
  }
  write(state, Section.RoadLength, seat, longest);
}

/** Most new roads are dead ends, and then any new route starts at the tip. */
export function measureNewRoad(state: IslandState, seat: Seat, edge: number) {
  const tip = roadsAt(state, seat, startOf(edge)) === 1 ? startOf(edge) : endOf(edge);
  if (roadsAt(state, seat, tip) > 1) measureRoutes(state, seat);
  else
    write(
      state,
      Section.RoadLength,
      seat,
      Math.max(read(state, Section.RoadLength, seat), walk(state, seat, tip, edge)),
    );
}
