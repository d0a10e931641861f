import type { RuleTools, Seat } from '@manyhands/core';
import type { Terms } from '../actions.ts';
import { type Layout, type Port, type Tile, YIELDS } from '../board.ts';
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
  failedOffers: readonly Terms[];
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
  /** Only resources have a rate and only development cards are played, so these two share their cells. */
  Rate = Hand + 4 * 10,
  Played = Rate,
  // By seat.
  ResourceCount = Rate + 4 * 10,
  DevelopmentCount = ResourceCount + 4,
  RoadsLeft = DevelopmentCount + 4,
  SettlementsLeft = RoadsLeft + 4,
  CitiesLeft = SettlementsLeft + 4,
  RoadLength = CitiesLeft + 4,
  ToDiscard = RoadLength + 4,
  /** By kind: the bank's resources, then the deck. */
  Supply = ToDiscard + 4,
  /** By kind, for the current player: unspent resources from a year of plenty, then new development cards. */
  Fresh = Supply + 10,
  /** By resource: how many of the bank's cards are hidden discards. */
  FaceDown = Fresh + 10,
  /** By seat and resource: how many of those the seat is sure of, having discarded them. */
  Discarded = FaceDown + 5,
  /** By the total of the dice. */
  Rolls = Discarded + 4 * 5,
  /** By hex: a bit for each seat that lives there, then four for each, with how many cards it collects. */
  Shares = Rolls + 13,
  // Sets of places: see sets.ts.
  /** The vertices with a building on them or beside them. */
  Crowded = Shares + 20,
  /** The edges with a road. */
  Paved = Crowded + 2,
  /** By seat: the vertices from which it may build a road. */
  Reach = Paved + 3,
  /** By seat: the edges at those vertices, paved or not. */
  Beside = Reach + 4 * 2,
  /** By seat: its settlements. Its other buildings are cities. */
  Settlements = Beside + 4 * 3,
  // By place.
  /** By vertex: three bits for each seat, with the ways out on which it has a road. */
  Ways = Settlements + 4 * 2,
  VertexOwner = Ways + 55,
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
  // One -0 would make V8 keep every cell as a double, and compile all the rules again.
  state.cells[section + index] = value | 0;
}

export function add(state: IslandState, section: number, index: number, amount: number) {
  write(state, section, index, read(state, section, index) + amount);
}

export function seatAfter(state: IslandState, seat: Seat, steps = 1) {
  const next = seat + steps;
  return next < state.players ? next : next - state.players;
}

const SEATS = [[], [0], [0, 1], [0, 1, 2], [0, 1, 2, 3]];

export function seatsOf(state: IslandState): readonly Seat[] {
  return SEATS[state.players] as Seat[];
}

/** Every seat, starting with the current player's. */
export const inTurnOrder = (state: IslandState) =>
  seatsOf(state).map((steps) => seatAfter(state, state.current, steps));

export const BANK_SIZE = 19;

// Lists are pushed to, since what `map` makes changes its hidden type once V8 has compiled the caller.
function prepare(layout: Required<Layout>): Board {
  const hexes: Tile[] = [];
  const ports: Port[] = [];
  const producers: number[][] = [[], [], [], [], [], [], [], [], [], [], [], [], []];
  const yields = [-1];
  for (const { terrain, number } of layout.hexes) {
    const resource = YIELDS[terrain];
    hexes.push({ terrain, number: number ?? null });
    if (number) producers[number]?.push(yields.length);
    yields.push(resource ? kindOf(resource) : -1);
  }
  for (const { edge, kind } of layout.ports) ports.push({ edge, kind });
  return { hexes, ports, yields, producers };
}

const OPENING_CELLS = Array.from({ length: Section.End }, () => 0)
  .fill(PIECES.road, Section.RoadsLeft, Section.RoadsLeft + MOST_PLAYERS)
  .fill(PIECES.settlement, Section.SettlementsLeft, Section.SettlementsLeft + MOST_PLAYERS)
  .fill(PIECES.city, Section.CitiesLeft, Section.CitiesLeft + MOST_PLAYERS)
  .fill(BANK_SIZE, Section.Supply, Section.Supply + RESOURCE_KINDS)
  .fill(NOBODY, Section.VertexOwner);
for (let seat = 0; seat < MOST_PLAYERS; seat++) {
  OPENING_CELLS.fill(4, Section.Rate + slot(seat, 0), Section.Rate + slot(seat, RESOURCE_KINDS));
}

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
    failedOffers: [],
    robber: rules.robber ? board.yields.lastIndexOf(-1) : 0,
    longestRoad: NOBODY,
    largestArmy: NOBODY,
    lastRoll: null,
    lastMove: null,
    winner: NOBODY,
  };
}

/** Spelt out in the same order, so that V8 gives a copy the same hidden type. A spread would not. */
export function copyState(state: IslandState): IslandState {
  return {
    ruleSet: state.ruleSet,
    rules: state.rules,
    board: state.board,
    players: state.players,
    first: state.first,
    cells: state.cells.slice(),
    phase: state.phase,
    current: state.current,
    turn: state.turn,
    setupStep: state.setupStep,
    roadFrom: state.roadFrom,
    freeRoads: state.freeRoads,
    rolled: state.rolled,
    cardsPlayed: state.cardsPlayed,
    offersMade: state.offersMade,
    offer: state.offer,
    failedOffers: state.failedOffers,
    robber: state.robber,
    longestRoad: state.longestRoad,
    largestArmy: state.largestArmy,
    lastRoll: state.lastRoll,
    lastMove: state.lastMove,
    winner: state.winner,
  };
}
