import type { RuleTools, Seat } from '@manyhands/core';
import { type Layout, YIELDS } from '../board.ts';
import { DEVELOPMENT_CARDS, PIECES } from '../cards.ts';
import type { IslandEvents } from '../events.ts';
import type { RuleSet, Rules } from '../options.ts';
import type { Move, Offer, Phase } from '../view.ts';
import { KINDS, type Kind, kindOf, MOST_PLAYERS, NOBODY, RESOURCE_KINDS } from './tables.ts';

export type Tools = RuleTools<IslandEvents>;

/** A layout, with what the rules look up in it. */
export interface Board extends Required<Layout> {
  /** By hex: the resource that it gives, or −1. */
  readonly yields: readonly Kind[];
  /** By the total of the dice: the hexes that produce. */
  readonly producers: readonly (readonly number[])[];
}

/**
 * Its fields are not part of the package's promise: read a view instead.
 * Only `cells` is changed in place. Other objects are replaced, so that copies can share them.
 */
export interface IslandState {
  readonly ruleSet: RuleSet;
  readonly rules: Rules;
  readonly board: Board;
  readonly players: number;
  readonly first: Seat;
  /** Every count and piece, in the sections below. A plain array, since V8 is slow to allocate typed ones. */
  cells: number[];
  phase: Phase;
  current: Seat;
  turn: number;
  /** How many set-up turns are done. */
  setupStep: number;
  /** The settlement from which a set-up road must start, or 0. */
  roadFrom: number;
  freeRoads: number;
  rolled: boolean;
  cardsPlayed: number;
  offersMade: number;
  offer: Offer | null;
  /** Its hex, or 0. */
  robber: number;
  longestRoad: Seat;
  largestArmy: Seat;
  lastRoll: readonly [number, number] | null;
  lastMove: Move | null;
  winner: Seat;
}

/**
 * Where each section of `cells` starts: after the one before, whose length is added. It is an enum so that the
 * build writes the numbers in place, which makes the rules much faster.
 */
export enum Section {
  // By seat and kind: see `slot`.
  Hand = 0,
  Played = Hand + 4 * 10,
  Rate = Played + 4 * 10,
  // By seat.
  RoadsLeft = Rate + 4 * 10,
  SettlementsLeft = RoadsLeft + 4,
  CitiesLeft = SettlementsLeft + 4,
  RoadLength = CitiesLeft + 4,
  ToDiscard = RoadLength + 4,
  /** By kind: the bank's resources, then the deck. */
  Supply = ToDiscard + 4,
  /** By kind, for the current player: unspent resources from a year of plenty, then new development cards. */
  Fresh = Supply + 10,
  /** By the total of the dice. */
  Rolls = Fresh + 10,
  /** By hex: a bit for each seat with a building on it. */
  Residents = Rolls + 13,
  /** By vertex: 1 for a settlement and 2 for a city, which is also what it collects. */
  Level = Residents + 20,
  /** By vertex: 1 if it or a neighbour has a building. */
  Crowded = Level + 55,
  /** By vertex: a bit for each seat that may build a road from it. */
  Reach = Crowded + 55,
  VertexOwner = Reach + 55,
  EdgeOwner = VertexOwner + 55,
  End = EdgeOwner + 73,
}

export function slot(seat: Seat, kind: Kind) {
  return seat * KINDS + kind;
}

export function read(state: IslandState, section: number, index: number) {
  return state.cells[section + index] as number;
}

export function write(state: IslandState, section: number, index: number, value: number) {
  state.cells[section + index] = value;
}
export function add(state: IslandState, section: number, index: number, amount: number) {
  write(state, section, index, read(state, section, index) + amount);
}

export function setBit(state: IslandState, section: number, index: number, seat: Seat) {
  write(state, section, index, read(state, section, index) | (1 << seat));
}

export const seatAfter = (state: IslandState, seat: Seat, steps = 1) => (seat + steps) % state.players;

const SEATS = [[], [0], [0, 1], [0, 1, 2], [0, 1, 2, 3]];

export function seatsOf(state: IslandState): readonly Seat[] {
  return SEATS[state.players] as Seat[];
}

/** Every seat, starting with the current player's. */
export const inTurnOrder = (state: IslandState) =>
  seatsOf(state).map((steps) => seatAfter(state, state.current, steps));

export const BANK_SIZE = 19;

function prepare(layout: Required<Layout>): Board {
  const hexes = layout.hexes.map(({ terrain, number }) => ({ terrain, number: number ?? null }));
  const producers: number[][] = [[], [], [], [], [], [], [], [], [], [], [], [], []];
  const yields = [-1];
  for (const { terrain, number } of hexes) {
    const resource = YIELDS[terrain];
    if (number) producers[number]?.push(yields.length);
    yields.push(resource ? kindOf(resource) : -1);
  }
  return { hexes, ports: layout.ports.map(({ edge, kind }) => ({ edge, kind })), yields, producers };
}

const OPENING_CELLS = Array.from({ length: Section.End }, () => 0)
  .fill(4, Section.Rate, Section.Rate + MOST_PLAYERS * KINDS)
  .fill(PIECES.road, Section.RoadsLeft, Section.RoadsLeft + MOST_PLAYERS)
  .fill(PIECES.settlement, Section.SettlementsLeft, Section.SettlementsLeft + MOST_PLAYERS)
  .fill(PIECES.city, Section.CitiesLeft, Section.CitiesLeft + MOST_PLAYERS)
  .fill(BANK_SIZE, Section.Supply, Section.Supply + RESOURCE_KINDS)
  .fill(NOBODY, Section.VertexOwner);

type Opening = Pick<IslandState, 'ruleSet' | 'rules' | 'players' | 'first'>;

export function createState(
  { ruleSet, rules, players, first }: Opening,
  layout: Required<Layout>,
): IslandState {
  const board = prepare(layout);
  const cells = OPENING_CELLS.slice();
  for (const card of DEVELOPMENT_CARDS) cells[Section.Supply + kindOf(card)] = rules.deck[card];
  return {
    ruleSet,
    rules,
    board,
    players,
    first,
    cells,
    phase: 'setup-settlement',
    current: first,
    turn: 0,
    setupStep: 0,
    roadFrom: 0,
    freeRoads: 0,
    rolled: false,
    cardsPlayed: 0,
    offersMade: 0,
    offer: null,
    robber: rules.robber ? board.yields.lastIndexOf(-1) : 0,
    longestRoad: NOBODY,
    largestArmy: NOBODY,
    lastRoll: null,
    lastMove: null,
    winner: NOBODY,
  };
}

export function copyState(state: IslandState): IslandState {
  const copy = { ...state };
  copy.cells = state.cells.slice();
  return copy;
}
