// Each player's longest route, measured only when a new piece may have changed it.
import type { Seat } from '@manyhands/core';
import { EDGE_OWNER, type IslandState, REACH, ROAD_LENGTH, read, write } from './state.ts';
import { EDGE_COUNT, edgesAt, endOf, NOBODY, otherEnd, startOf } from './tables.ts';

/** Whether the seat has a building there, or a road that no rival's building stops. */
export const reaches = (state: IslandState, seat: Seat, vertex: number) =>
  (read(state, REACH, vertex) & (1 << seat)) !== 0;

export function roadsAt(state: IslandState, seat: Seat, vertex: number): number {
  let count = 0;
  for (const edge of edgesAt(vertex)) if (read(state, EDGE_OWNER, edge) === seat) count++;
  return count;
}

/** The longest route that leaves a vertex by this road. Roads are lifted while in use, so none counts twice. */
function walk(state: IslandState, seat: Seat, from: number, road: number): number {
  const vertex = otherEnd(road, from);
  if (!reaches(state, seat, vertex)) return 1;
  let onwards = 0;
  write(state, EDGE_OWNER, road, NOBODY);
  for (const edge of edgesAt(vertex)) {
    if (read(state, EDGE_OWNER, edge) === seat) onwards = Math.max(onwards, walk(state, seat, vertex, edge));
  }
  write(state, EDGE_OWNER, road, seat);
  return 1 + onwards;
}

export function measureRoutes(state: IslandState, seat: Seat) {
  let longest = 0;
  for (let edge = 1; edge <= EDGE_COUNT; edge++) {
    if (read(state, EDGE_OWNER, edge) !== seat) continue;
    longest = Math.max(longest, walk(state, seat, startOf(edge), edge), walk(state, seat, endOf(edge), edge));
  }
  write(state, ROAD_LENGTH, seat, longest);
}

/** Most new roads are dead ends, and then any new route starts at the tip. */
export function measureNewRoad(state: IslandState, seat: Seat, edge: number) {
  const tip = roadsAt(state, seat, startOf(edge)) === 1 ? startOf(edge) : endOf(edge);
  if (roadsAt(state, seat, tip) > 1) measureRoutes(state, seat);
  else
    write(state, ROAD_LENGTH, seat, Math.max(read(state, ROAD_LENGTH, seat), walk(state, seat, tip, edge)));
}
