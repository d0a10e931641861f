import type { Seat } from '@manyhands/core';
import type { IslandRefusal } from '../actions.ts';
import type { Piece } from '../cards.ts';
import { awardLongestRoad } from './awards.ts';
import { checkHolds, pay } from './hands.ts';
import {
  checkCityPlace,
  checkRoadPlace,
  checkSettlementPlace,
  hasRoomForRoad,
  putCity,
  putRoad,
  putSettlement,
} from './places.ts';
import { afterSetupRoad, afterSetupSettlement } from './setup.ts';
import { type IslandState, read, Section, type Tools } from './state.ts';
import { CITY_PRICE, ROAD_PRICE, SETTLEMENT_PRICE } from './tables.ts';
import { resumeTurn, winAtOnce } from './turns.ts';

const BUILDS = {
  road: {
    price: ROAD_PRICE,
    left: Section.RoadsLeft,
    usedUp: 'no-roads-left',
    checkPlace: checkRoadPlace,
    put: putRoad,
  },
  settlement: {
    price: SETTLEMENT_PRICE,
    left: Section.SettlementsLeft,
    usedUp: 'no-settlements-left',
    checkPlace: checkSettlementPlace,
    put: putSettlement,
  },
  city: {
    price: CITY_PRICE,
    left: Section.CitiesLeft,
    usedUp: 'no-cities-left',
    checkPlace: checkCityPlace,
    put: putCity,
  },
} as const;

function buildOf(piece: Piece) {
  return piece === 'road' ? BUILDS.road : piece === 'city' ? BUILDS.city : BUILDS.settlement;
}

function isFree(state: IslandState) {
  return state.phase !== 'main';
}

export function checkBuild(
  state: IslandState,
  seat: Seat,
  piece: Piece,
  place: number,
): IslandRefusal | undefined {
  const { price, left, usedUp, checkPlace } = buildOf(piece);
  const refusal = checkPlace(state, seat, place);
  if (refusal) return refusal;
  if (!read(state, left, seat)) return { code: usedUp };
  if (!isFree(state)) return checkHolds(state, seat, price);
}

/** Waits for this many free roads, unless no piece or place is left. */
export function grantFreeRoads(state: IslandState, seat: Seat, count: number, tools: Tools) {
  state.freeRoads =
    count && hasRoomForRoad(state, seat) ? Math.min(count, read(state, Section.RoadsLeft, seat)) : 0;
  if (state.freeRoads) state.phase = 'free-road';
  else resumeTurn(state, tools);
}

export function build(state: IslandState, seat: Seat, piece: Piece, place: number, tools: Tools) {
  const { price, put } = buildOf(piece);
  const free = isFree(state);
  if (!free) pay(state, seat, price);
  put(state, seat, place);
  state.lastMove = { seat, type: piece, place };
  tools.emit('built', { seat, piece, place, free });

  if (state.phase === 'setup-settlement') return afterSetupSettlement(state, seat, place, tools);
  if (state.phase === 'setup-road') return afterSetupRoad(state, tools);
  awardLongestRoad(state, tools);
  if (!winAtOnce(state, tools) && free) grantFreeRoads(state, seat, state.freeRoads - 1, tools);
}
