// The rules count in small numbers and plain arrays, which are quicker than names and frozen objects.
// The busiest helpers are declared as functions: bundling turns a `const` into a `var`, which V8 must check.
import { CARDS, type Card, type Cards, PRICES, type Resource } from '../cards.ts';
import { EDGES, HEXES, VERTICES } from '../geometry.ts';
import { KINDS, RESOURCE_KINDS } from './numbers.ts';

export * from './numbers.ts';

/** A kind of card, as its index in `CARDS`. Resources come first. */
export type Kind = number;
/** A count for each kind. Kinds past its end count as none. */
export type Counts = readonly number[];

const NAMES = [...CARDS];

export function kindOf(card: Card): Kind {
  // Quicker than `indexOf`, which compares strings by their letters.
  let kind = 0;
  while (kind < KINDS && NAMES[kind] !== card) kind++;
  return kind;
}

export function nameOf<Name extends Card = Resource>(kind: Kind) {
  return NAMES[kind] as Name;
}

export function sum(counts: Counts) {
  return counts.reduce((total, count) => total + count, 0);
}

export function toCounts(cards: Cards): number[] {
  const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (const card in cards) counts[kindOf(card as Card)] = cards[card as Card] ?? 0;
  return counts;
}

/** Leaves out the kinds with none. */
export function toCards(count: (kind: Kind) => number, kinds = KINDS): Cards {
  const cards: { [Name in Card]?: number } = {};
  for (let kind = 0; kind < kinds; kind++) if (count(kind) > 0) cards[nameOf(kind)] = count(kind);
  return cards;
}

/** A fresh copy, in the usual order and without zeros. */
export const tidy = (cards: Cards) => toCards((kind) => cards[nameOf(kind)] ?? 0);

const price = (cards: Cards) => toCounts(cards).slice(0, RESOURCE_KINDS);
export const ROAD_PRICE = price(PRICES.road);
export const SETTLEMENT_PRICE = price(PRICES.settlement);
export const CITY_PRICE = price(PRICES.city);
export const CARD_PRICE = price(PRICES.development);

/** Reads a list at an index that is known to be in range. */
export function at<Item>(list: readonly Item[], index: number) {
  return list[index] as Item;
}

const byId = (lists: (readonly number[])[]) => [[], ...lists].map((list) => Array.from(list));
const CORNERS = byId(HEXES.map((hex) => hex.vertices));
const HEXES_AT = byId(VERTICES.map((vertex) => vertex.hexes));
const EDGES_AT = byId(VERTICES.map((vertex) => vertex.edges));
const NEIGHBOURS = byId(VERTICES.map((vertex) => vertex.neighbours));
const STARTS = Uint8Array.of(0, ...EDGES.map((edge) => edge.vertices[0]));
const ENDS = Uint8Array.of(0, ...EDGES.map((edge) => edge.vertices[1]));

export function cornersOf(hex: number) {
  return CORNERS[hex] as number[];
}

export function hexesAt(vertex: number) {
  return HEXES_AT[vertex] as number[];
}

export function edgesAt(vertex: number) {
  return EDGES_AT[vertex] as number[];
}

export function neighboursOf(vertex: number) {
  return NEIGHBOURS[vertex] as number[];
}

export function startOf(edge: number) {
  return STARTS[edge] as number;
}

export function endOf(edge: number) {
  return ENDS[edge] as number;
}

export function otherEnd(edge: number, vertex: number) {
  return startOf(edge) + endOf(edge) - vertex;
}
