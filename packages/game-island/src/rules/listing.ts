// Who may act, and what they may do.
import type { Chance, Seat } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import type { Offer } from '../view.ts';
import * as catalogue from './catalogue.ts';
import { checkKnight, checkPlay } from './development.ts';
import { discarders, worthRobbing } from './dice.ts';
import { bankCount, deckCount, developmentCount, held, inBank } from './hands.ts';
import { Affords, meansOf, tradable } from './means.ts';
import { hasRoomForCity, residents, roadPlaces, settlementPlaces } from './places.ts';
import { Bits, lowestBit, lowestPlace, setOf } from './sets.ts';
import { type IslandState, read, Section } from './state.ts';
import {
  at,
  HEX_COUNT,
  type Kind,
  KNIGHT,
  MONOPOLY,
  RESOURCE_KINDS,
  ROAD_BUILDING,
  VICTORY,
  YEAR_OF_PLENTY,
} from './tables.ts';
import { checkAccept } from './trading.ts';
import { mustSpendPlenty } from './turns.ts';

// Actions gather in one buffer and are copied out at the end, which spares growing a new list for every move.
const gathered: IslandAction[] = Array.from({ length: 128 }, () => catalogue.END);
let count = 0;

function list(action: IslandAction) {
  gathered[count++] = action;
}

function takeList(): IslandAction[] {
  const length = count;
  count = 0;
  return length === 1 ? [gathered[0] as IslandAction] : gathered.slice(0, length);
}

export function due(state: IslandState): Seat[] {
  if (state.phase === 'over') return [];
  if (state.phase === 'discard') return discarders(state);
  if (!state.offer) return [state.current];
  const waiting = state.offer.answers.filter(({ status }) => status === 'waiting');
  return [...waiting.map(({ seat }) => seat), state.current];
}

/** Whoever made an offer may close it at any time, but need not act until all have answered. */
export function awaited(state: IslandState): Seat[] {
  const seats = due(state);
  return state.offer && seats.length > 1 ? seats.filter((seat) => seat !== state.current) : seats;
}

function listPlaces(actions: readonly IslandAction[], word: number, places: number) {
  for (let bits = places; bits; bits &= bits - 1) list(actions[lowestPlace(word, bits)] as IslandAction);
}

function listRoads(state: IslandState, seat: Seat) {
  for (let word = 0; word < Bits.EdgeWords; word++)
    listPlaces(catalogue.ROADS, word, roadPlaces(state, seat, word));
}

function listSettlements(state: IslandState, seat: Seat) {
  for (let word = 0; word < Bits.VertexWords; word++) {
    listPlaces(catalogue.SETTLEMENTS, word, settlementPlaces(state, seat, word));
  }
}

function listCities(state: IslandState, seat: Seat) {
  for (let word = 0; word < Bits.VertexWords; word++) {
    listPlaces(catalogue.CITIES, word, read(state, setOf(Section.Settlements, seat), word));
  }
}

function listPurchases(state: IslandState, seat: Seat, means: number) {
  if (means & Affords.Road && read(state, Section.RoadsLeft, seat)) listRoads(state, seat);
  if (means & Affords.Settlement && read(state, Section.SettlementsLeft, seat)) listSettlements(state, seat);
  if (means & Affords.City && hasRoomForCity(state, seat)) listCities(state, seat);
  if (means & Affords.Card && deckCount(state)) list(catalogue.BUY);
}

function listBankTrades(state: IslandState, means: number) {
  for (let spare = tradable(means); spare; spare &= spare - 1) {
    const give = lowestBit(spare);
    const trades = catalogue.BANK_TRADES[give] as IslandAction[];
    for (let get = 0; get < RESOURCE_KINDS; get++) {
      if (get !== give && inBank(state, get)) list(trades[get] as IslandAction);
    }
  }
}

function listKnights(state: IslandState, seat: Seat) {
  if (state.rules.knight === 'robber') list(catalogue.PLAY_KNIGHT);
  else for (const demand of catalogue.DEMANDS.flat()) if (!checkKnight(state, seat, demand)) list(demand);
}

function listYearsOfPlenty(state: IslandState) {
  const left = bankCount(state);
  if (left === 0) list(catalogue.PLENTY_OF_NONE);
  for (let first = 0; first < RESOURCE_KINDS; first++) {
    if (!inBank(state, first)) continue;
    if (left === 1) list(at(catalogue.PLENTY_OF_ONE, first));
    for (let second = first; second < RESOURCE_KINDS; second++) {
      const needed = first === second ? 2 : 1;
      if (inBank(state, second) >= needed) list(at(at(catalogue.PLENTY_OF_TWO, first), second));
    }
  }
}

function mayPlay(state: IslandState, seat: Seat, kind: Kind) {
  return held(state, seat, kind) > 0 && !checkPlay(state, seat, kind);
}

function listCardPlays(state: IslandState, seat: Seat) {
  if (developmentCount(state, seat) === held(state, seat, VICTORY)) return;
  if (mayPlay(state, seat, KNIGHT)) listKnights(state, seat);
  if (mayPlay(state, seat, ROAD_BUILDING)) list(catalogue.PLAY_ROAD_BUILDING);
  if (mayPlay(state, seat, YEAR_OF_PLENTY)) listYearsOfPlenty(state);
  if (mayPlay(state, seat, MONOPOLY)) catalogue.MONOPOLIES.forEach(list);
}

export function cardPlays(state: IslandState, seat: Seat): IslandAction[] {
  listCardPlays(state, seat);
  return takeList();
}

function listDiscards(state: IslandState, seat: Seat) {
  for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
    if (held(state, seat, kind)) list(at(catalogue.DISCARDS, kind));
  }
}

function listRobberMoves(state: IslandState, seat: Seat) {
  const rivals = worthRobbing(state, seat);
  for (let hex = 1; hex <= HEX_COUNT; hex++)
    if (hex !== state.robber) catalogue.robberMoves(hex, residents(state, hex) & rivals).forEach(list);
}

/** There are some 25 moves, so finding the one that is drawn is quicker than listing them. */
function anyRobberMove(state: IslandState, seat: Seat, chance: Chance): IslandAction | undefined {
  const rivals = worthRobbing(state, seat);
  const movesTo = (hex: number) => catalogue.robberMoves(hex, residents(state, hex) & rivals);
  let total = 0;
  for (let hex = 1; hex <= HEX_COUNT; hex++) if (hex !== state.robber) total += movesTo(hex).length;
  for (let hex = 1, skip = chance.below(total); ; hex++) {
    if (hex === state.robber) continue;
    const moves = movesTo(hex);
    if (skip < moves.length) return moves[skip];
    skip -= moves.length;
  }
}

function listAnswers(state: IslandState, offer: Offer, seat: Seat) {
  if (seat === offer.from) {
    for (const deal of catalogue.DEALS) if (!checkAccept(state, offer, seat, deal.from)) list(deal);
    list(catalogue.CANCEL);
  } else {
    if (!checkAccept(state, offer, seat, undefined)) list(catalogue.ACCEPT);
    list(catalogue.DECLINE);
  }
}

function listAll(state: IslandState, seat: Seat) {
  switch (state.phase) {
    case 'roll':
      list(catalogue.ROLL);
      listCardPlays(state, seat);
      break;
    case 'main': {
      const means = meansOf(state, seat);
      listPurchases(state, seat, means);
      listCardPlays(state, seat);
      listBankTrades(state, means);
      if (!mustSpendPlenty(state, seat)) list(catalogue.END);
      break;
    }
    case 'discard':
      listDiscards(state, seat);
      break;
    case 'robber':
      listRobberMoves(state, seat);
      break;
    case 'setup-settlement':
      listSettlements(state, seat);
      break;
    case 'setup-road':
    case 'free-road':
      listRoads(state, seat);
      break;
    case 'trade':
      listAnswers(state, state.offer as Offer, seat);
  }
}

/** All that is legal, but for offers, counter-offers and discards of several cards at once. */
export function listActions(state: IslandState, seat: Seat): IslandAction[] {
  listAll(state, seat);
  return takeList();
}

export function anyAction(state: IslandState, seat: Seat, chance: Chance): IslandAction | undefined {
  if (state.phase === 'robber') return anyRobberMove(state, seat, chance);
  listAll(state, seat);
  const length = count;
  count = 0;
  return length ? gathered[chance.below(length)] : undefined;
}
