// The rules count in small numbers and plain arrays, which are quicker than names and frozen objects.
// The busiest helpers are declared as functions: bundling turns a `const` into a `var`, which V8 must check.
import type { Seat } from '@manyhands/core';
import { CARDS, type Card, type Cards, PRICES, type Resource } from '../cards.ts';
import { EDGES, HEXES, VERTICES } from '../geometry.ts';

/** A kind of card, as its index in `CARDS`. Resources come first. */
export type Kind = number;
/** A count for each kind. Kinds past its end count as none. */
export type Counts = readonly number[];

export const RESOURCE_KINDS = 5;
export const KINDS = 10;
export const KNIGHT = 5;
export const ROAD_BUILDING = 6;
export const YEAR_OF_PLENTY = 7;
export const MONOPOLY = 8;
export const VICTORY = 9;

export const NOBODY: Seat = -1;
export const MOST_PLAYERS = 4;

const NAMES = [...CARDS];

export function kindOf(card: Card): Kind {
  return NAMES.indexOf(card);
}

export const nameOf = <Name extends Card = Resource>(kind: Kind) => NAMES[kind] as Name;

export const sum = (counts: Counts) => counts.reduce((total, count) => total + count, 0);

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

export const HEX_COUNT = 19;
export const VERTEX_COUNT = 54;
export const EDGE_COUNT = 72;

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

export const hexesAt = (vertex: number) => HEXES_AT[vertex] as number[];

export function edgesAt(vertex: number) {
  return EDGES_AT[vertex] as number[];
}

export const neighboursOf = (vertex: number) => NEIGHBOURS[vertex] as number[];

export function startOf(edge: number) {
  return STARTS[edge] as number;
}

export function endOf(edge: number) {
  return ENDS[edge] as number;
}

export function otherEnd(edge: number, vertex: number) {
  return startOf(edge) + endOf(edge) - vertex;
}
