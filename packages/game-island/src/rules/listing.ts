// Who may act, and what they may do.
import type { Seat } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import type { Offer } from '../view.ts';
import * as catalogue from './catalogue.ts';
import { checkKnight, checkPlay } from './development.ts';
import { residents, toDiscard, worthRobbing } from './dice.ts';
import { bankCount, deckCount, held, holds, inBank, rateOf } from './hands.ts';
import { cityFits, hasRoomForCity, roadFits, settlementFits } from './places.ts';
import { type IslandState, read, Section, seatsOf } from './state.ts';
import {
  at,
  CARD_PRICE,
  CITY_PRICE,
  EDGE_COUNT,
  HEX_COUNT,
  type Kind,
  KNIGHT,
  MONOPOLY,
  RESOURCE_KINDS,
  ROAD_BUILDING,
  ROAD_PRICE,
  SETTLEMENT_PRICE,
  VERTEX_COUNT,
  YEAR_OF_PLENTY,
} from './tables.ts';
import { checkAccept } from './trading.ts';
import { mustSpendPlenty } from './turns.ts';

type List = IslandAction[];

export function due(state: IslandState): Seat[] {
  if (state.phase === 'over') return [];
  if (state.phase === 'discard') return seatsOf(state).filter((seat) => toDiscard(state, seat));
  if (!state.offer) return [state.current];
  const waiting = state.offer.answers.filter(({ status }) => status === 'waiting');
  return [...waiting.map(({ seat }) => seat), state.current];
}

function listRoads(state: IslandState, seat: Seat, list: List) {
  for (let edge = 1; edge <= EDGE_COUNT; edge++) {
    if (roadFits(state, seat, edge)) list.push(at(catalogue.ROADS, edge));
  }
}

function listSettlements(state: IslandState, seat: Seat, list: List) {
  for (let vertex = 1; vertex <= VERTEX_COUNT; vertex++) {
    if (settlementFits(state, seat, vertex)) list.push(at(catalogue.SETTLEMENTS, vertex));
  }
}

function listCities(state: IslandState, seat: Seat, list: List) {
  for (let vertex = 1; vertex <= VERTEX_COUNT; vertex++) {
    if (cityFits(state, seat, vertex)) list.push(at(catalogue.CITIES, vertex));
  }
}

function listPurchases(state: IslandState, seat: Seat, list: List) {
  if (read(state, Section.RoadsLeft, seat) && holds(state, seat, ROAD_PRICE)) listRoads(state, seat, list);
  if (read(state, Section.SettlementsLeft, seat) && holds(state, seat, SETTLEMENT_PRICE))
    listSettlements(state, seat, list);
  if (hasRoomForCity(state, seat) && holds(state, seat, CITY_PRICE)) listCities(state, seat, list);
  if (holds(state, seat, CARD_PRICE) && deckCount(state)) list.push(catalogue.BUY);
}

function listBankTrades(state: IslandState, seat: Seat, list: List) {
  for (let give = 0; give < RESOURCE_KINDS; give++) {
    if (held(state, seat, give) < rateOf(state, seat, give)) continue;
    for (let get = 0; get < RESOURCE_KINDS; get++) {
      if (get !== give && inBank(state, get)) list.push(at(at(catalogue.BANK_TRADES, give), get));
    }
  }
}

function listKnights(state: IslandState, seat: Seat, list: List) {
  if (state.rules.knight === 'robber') list.push(catalogue.PLAY_KNIGHT);
  else list.push(...catalogue.DEMANDS.flat().filter((demand) => !checkKnight(state, seat, demand)));
}

function listYearsOfPlenty(state: IslandState, list: List) {
  const left = bankCount(state);
  if (left === 0) list.push(catalogue.PLENTY_OF_NONE);
  for (let first = 0; first < RESOURCE_KINDS; first++) {
    if (!inBank(state, first)) continue;
    if (left === 1) list.push(at(catalogue.PLENTY_OF_ONE, first));
    for (let second = first; second < RESOURCE_KINDS; second++) {
      const needed = first === second ? 2 : 1;
      if (inBank(state, second) >= needed) list.push(at(at(catalogue.PLENTY_OF_TWO, first), second));
    }
  }
}

function mayPlay(state: IslandState, seat: Seat, kind: Kind) {
  return held(state, seat, kind) > 0 && !checkPlay(state, seat, kind);
}

export function listCardPlays(state: IslandState, seat: Seat, list: List) {
  if (mayPlay(state, seat, KNIGHT)) listKnights(state, seat, list);
  if (mayPlay(state, seat, ROAD_BUILDING)) list.push(catalogue.PLAY_ROAD_BUILDING);
  if (mayPlay(state, seat, YEAR_OF_PLENTY)) listYearsOfPlenty(state, list);
  if (mayPlay(state, seat, MONOPOLY)) list.push(...catalogue.MONOPOLIES);
}

function listDiscards(state: IslandState, seat: Seat, list: List) {
  for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
    if (held(state, seat, kind)) list.push(at(catalogue.DISCARDS, kind));
  }
}

function listRobberMoves(state: IslandState, seat: Seat, list: List) {
  const rivals = worthRobbing(state, seat);
  for (let hex = 1; hex <= HEX_COUNT; hex++) {
    if (hex === state.robber) continue;
    const victims = residents(state, hex) & rivals;
    if (!victims) list.push(at(catalogue.ROBBER_MOVES, hex));
    for (let victim = 0; victims >> victim; victim++) {
      if (victims & (1 << victim)) list.push(at(at(catalogue.ROBBERIES, hex), victim));
    }
  }
}

function listAnswers(state: IslandState, offer: Offer, seat: Seat, list: List) {
  if (seat === offer.from) {
    list.push(
      ...catalogue.DEALS.filter(({ from }) => !checkAccept(state, offer, seat, from)),
      catalogue.CANCEL,
    );
  } else {
    if (!checkAccept(state, offer, seat, undefined)) list.push(catalogue.ACCEPT);
    list.push(catalogue.DECLINE);
  }
}

/** All that is legal, but for offers, counter-offers and discards of several cards at once. */
export function listActions(state: IslandState, seat: Seat): List {
  const list: List = state.phase === 'roll' ? [catalogue.ROLL] : [];
  switch (state.phase) {
    case 'roll':
      listCardPlays(state, seat, list);
      break;
    case 'main':
      listPurchases(state, seat, list);
      listCardPlays(state, seat, list);
      listBankTrades(state, seat, list);
      if (!mustSpendPlenty(state, seat)) list.push(catalogue.END);
      break;
    case 'discard':
      listDiscards(state, seat, list);
      break;
    case 'robber':
      listRobberMoves(state, seat, list);
      break;
    case 'setup-settlement':
      listSettlements(state, seat, list);
      break;
    case 'setup-road':
    case 'free-road':
      listRoads(state, seat, list);
      break;
    case 'trade':
      listAnswers(state, state.offer as Offer, seat, list);
  }
  return list;
}
