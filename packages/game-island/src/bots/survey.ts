// What the board is worth to one player, worked out from a view.
import type { Seat } from '@manyhands/core';
import { dots, YIELDS } from '../board.ts';
import type { Resource } from '../cards.ts';
import { edgeAt, vertexAt } from '../geometry.ts';
import { at, edgesAt, hexesAt, neighboursOf, otherEnd, VERTEX_COUNT } from '../rules/tables.ts';
import type { IslandView, PlayerView } from '../view.ts';

export type Amounts = Record<Resource, number>;

export const amounts = (amount: (resource: Resource) => number): Amounts => ({
  wood: amount('wood'),
  brick: amount('brick'),
  wool: amount('wool'),
  wheat: amount('wheat'),
  ore: amount('ore'),
});

export const total = (amount: (resource: Resource) => number) =>
  amount('wood') + amount('brick') + amount('wool') + amount('wheat') + amount('ore');

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest || found === undefined) [found, highest] = [item, value];
  }
  return found;
}

export interface Survey {
  readonly view: IslandView;
  readonly me: PlayerView;
  readonly rivals: readonly PlayerView[];
  readonly hand: Amounts;
  /** Cards expected from 36 rolls. */
  readonly income: Amounts;
}

function addYield(income: Amounts, view: IslandView, vertex: number): Amounts {
  for (const hex of hexesAt(vertex)) {
    const { terrain, number } = at(view.board.hexes, hex - 1);
    const resource = YIELDS[terrain];
    if (resource) income[resource] += dots(number);
  }
  return income;
}

const nothing = () => amounts(() => 0);

export function survey(view: IslandView, seat: Seat): Survey {
  const me = at(view.players, seat);
  const income = nothing();
  for (const vertex of [...me.settlements, ...me.cities, ...me.cities]) addYield(income, view, vertex);
  const rivals = view.players.filter((player) => player !== me);
  return { view, me, rivals, hand: amounts((resource) => me.hand?.[resource] ?? 0), income };
}

const USEFULNESS: Amounts = { wood: 1, brick: 1, wool: 0.8, wheat: 1.15, ore: 1.1 };

/** More of a resource is worth less the more of it a player already gets. */
const worthOf = (income: number) => 16 * Math.log(1 + income / 12);

/** What one more card from each hex at a vertex would add, in dots. */
export function yieldWorth({ view, income }: Survey, vertex: number): number {
  const added = addYield(nothing(), view, vertex);
  return total((kind) => USEFULNESS[kind] * (worthOf(income[kind] + added[kind]) - worthOf(income[kind])));
}

export function siteWorth(land: Survey, vertex: number): number {
  const port = land.view.board.ports.find(({ edge }) => edgeAt(edge).vertices.includes(vertex));
  const rateOf = (resource: Resource) => (port?.kind === resource ? 2 : port?.kind === 'any' ? 3 : 4);
  const saved = total((kind) => land.income[kind] * Math.max(0, 1 / rateOf(kind) - 1 / land.me.rates[kind]));
  return yieldWorth(land, vertex) + saved;
}

/** A free site, and the roads that would lead there, nearest first. */
export interface Route {
  readonly vertex: number;
  readonly roads: readonly number[];
}

const buildingsOf = (players: readonly PlayerView[]) =>
  players.flatMap(({ settlements, cities }) => [...settlements, ...cities]);

/** The shortest route to each site that the player has the roads to reach. */
export function findRoutes({ view, me, rivals }: Survey, from?: number): Route[] {
  const taken = new Set(view.players.flatMap(({ roads }) => roads));
  const crowded = new Set(buildingsOf(view.players).flatMap((vertex) => [vertex, ...neighboursOf(vertex)]));
  const seen = new Uint8Array(VERTEX_COUNT + 1);
  for (const vertex of buildingsOf(rivals)) seen[vertex] = 1;
  const routes: Route[] = [];
  function visit(vertex: number, roads: readonly number[]) {
    if (!seen[vertex]) routes.push({ vertex, roads });
    seen[vertex] = 1;
  }

  const starts = from ? [from] : [...buildingsOf([me]), ...me.roads.flatMap((edge) => edgeAt(edge).vertices)];
  for (const vertex of starts) visit(vertex, []);
  for (const { vertex, roads } of routes) {
    if (roads.length === me.piecesLeft.road) continue;
    for (const edge of edgesAt(vertex)) if (!taken.has(edge)) visit(otherEnd(edge, vertex), [...roads, edge]);
  }
  return routes.filter(({ vertex }) => !crowded.has(vertex));
}

/** The longest route that would end with this new road. */
export function lengthWith({ me, rivals }: Survey, road: number): number {
  const walls = buildingsOf(rivals);
  function walk(vertex: number, used: number[]): number {
    if (walls.includes(vertex)) return 0;
    const onwards = vertexAt(vertex).edges.filter((edge) => me.roads.includes(edge) && !used.includes(edge));
    return Math.max(0, ...onwards.map((edge) => 1 + walk(otherEnd(edge, vertex), [...used, edge])));
  }
  return 1 + Math.max(...edgeAt(road).vertices.map((vertex) => walk(vertex, [])));
}

/** The free edges on which the player could build a road. */
export function roadPlaces({ view, me, rivals }: Survey): number[] {
  if (!me.piecesLeft.road) return [];
  const taken = view.players.flatMap(({ roads }) => roads);
  const walls = buildingsOf(rivals);
  const ends = new Set([...buildingsOf([me]), ...me.roads.flatMap((edge) => edgeAt(edge).vertices)]);
  return [...ends]
    .flatMap((end) => (walls.includes(end) ? [] : edgesAt(end)))
    .filter((edge) => !taken.includes(edge));
}
