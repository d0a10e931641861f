// What the board offers one player: its income, and the places where it could grow.
import type { Seat } from '@manyhands/core';
import { dots } from '../../board.ts';
import { ownerOf, shareOf } from '../../rules/places.ts';
import { Bits, has, lowestPlace, setOf } from '../../rules/sets.ts';
import { type Board, type IslandState, read, Section } from '../../rules/state.ts';
import {
  edgesAt,
  endOf,
  HEX_COUNT,
  hexesAt,
  NOBODY,
  otherEnd,
  startOf,
  VERTEX_COUNT,
} from '../../rules/tables.ts';

/** Sites that need more roads than this are left out. */
export const FARTHEST = 3;

export interface Land {
  /** By resource: cards expected from 36 rolls. */
  readonly income: number[];
  /** The part of the income that the robber stops. */
  blocked: number;
  /** The dots at the settlement that would make the best city. */
  bestCity: number;
  /** By the number of roads needed: the worth in dots of the best free site, or 0. */
  readonly bestSite: number[];
  /** Free sites, the nearer counting for more. */
  room: number;
}

interface Chart {
  /** By hex. */
  readonly dots: number[];
  /** By vertex: what its port, if any, is worth in dots. */
  readonly ports: number[];
}

let charted: { board: Board; chart: Chart } | undefined;

function chartOf(board: Board): Chart {
  if (charted?.board === board) return charted.chart;
  const ports = Array.from({ length: VERTEX_COUNT + 1 }, () => 0);
  for (const { edge, kind } of board.ports)
    ports[startOf(edge)] = ports[endOf(edge)] = kind === 'any' ? 2 : 1;
  charted = { board, chart: { dots: [0, ...board.hexes.map(({ number }) => dots(number))], ports } };
  return charted.chart;
}

const queue = new Uint8Array(VERTEX_COUNT + 1);
/** By vertex: one more than the roads that it takes to get there, or 0. */
const reached = new Uint8Array(VERTEX_COUNT + 1);

function findSites(state: IslandState, seat: Seat, land: Land, chart: Chart) {
  reached.fill(0);
  let length = 0;
  for (let word = 0; word < Bits.VertexWords; word++) {
    for (let bits = read(state, setOf(Section.Reach, seat), word); bits; bits &= bits - 1) {
      const vertex = lowestPlace(word, bits);
      queue[length++] = vertex;
      reached[vertex] = 1;
    }
  }
  const farthest = Math.min(FARTHEST, read(state, Section.RoadsLeft, seat));
  for (let next = 0; next < length; next++) {
    const vertex = queue[next] as number;
    const roads = (reached[vertex] as number) - 1;
    if (!has(state, Section.Crowded, vertex)) {
      let worth = 1 + (chart.ports[vertex] as number);
      for (const hex of hexesAt(vertex)) {
        const kind = state.board.yields[hex] as number;
        // A resource that it lacks is worth more.
        if (kind >= 0) worth += (chart.dots[hex] as number) * (0.7 + 3 / (4 + (land.income[kind] as number)));
      }
      land.bestSite[roads] = Math.max(land.bestSite[roads] as number, worth);
      land.room += 1 / (1 + roads);
    }
    if (roads === farthest) continue;
    for (const edge of edgesAt(vertex)) {
      const beyond = otherEnd(edge, vertex);
      if (
        reached[beyond] ||
        read(state, Section.EdgeOwner, edge) !== NOBODY ||
        ownerOf(state, beyond) !== NOBODY
      )
        continue;
      reached[beyond] = roads + 2;
      queue[length++] = beyond;
    }
  }
}

export function surveyLand(state: IslandState, seat: Seat): Land {
  const chart = chartOf(state.board);
  const land: Land = { income: [0, 0, 0, 0, 0], blocked: 0, bestCity: 0, bestSite: [0, 0, 0, 0], room: 0 };
  for (let hex = 1; hex <= HEX_COUNT; hex++) {
    const cards = shareOf(state, seat, hex) * (chart.dots[hex] as number);
    if (!cards) continue;
    (land.income[state.board.yields[hex] as number] as number) += cards;
    if (hex === state.robber) land.blocked = cards;
  }
  for (let word = 0; word < Bits.VertexWords; word++) {
    for (let bits = read(state, setOf(Section.Settlements, seat), word); bits; bits &= bits - 1) {
      let worth = 0;
      for (const hex of hexesAt(lowestPlace(word, bits))) worth += chart.dots[hex] as number;
      land.bestCity = Math.max(land.bestCity, worth);
    }
  }
  findSites(state, seat, land, chart);
  return land;
}
