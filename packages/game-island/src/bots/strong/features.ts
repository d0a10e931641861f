// One player's position as a row of numbers, mostly from −1 to 1. Changing any of them calls for new weights.
import type { Seat } from '@manyhands/core';
import { armyOf, LEAST_ARMY, LEAST_ROAD, points, publicPoints, roadLength } from '../../rules/awards.ts';
import { deckCount, held, rateOf, resourceCount } from '../../rules/hands.ts';
import { hasRoomForCity } from '../../rules/places.ts';
import { type IslandState, read, Section } from '../../rules/state.ts';
import {
  CARD_PRICE,
  CITY_PRICE,
  type Counts,
  KNIGHT,
  MONOPOLY,
  RESOURCE_KINDS,
  ROAD_BUILDING,
  ROAD_PRICE,
  SETTLEMENT_PRICE,
  YEAR_OF_PLENTY,
} from '../../rules/tables.ts';
import { FARTHEST, type Land, surveyLand } from './land.ts';

export const FEATURES = 68;

const row = new Float64Array(FEATURES);
let filled = 0;

function put(value: number) {
  row[filled++] = value;
}

function flag(value: boolean) {
  put(value ? 1 : 0);
}

function clamp(value: number, limit: number) {
  return Math.max(-limit, Math.min(limit, value)) / limit;
}

/** By the number of roads that must be built first. */
const SITE_PRICES = Array.from({ length: FARTHEST + 1 }, (_, roads) =>
  SETTLEMENT_PRICE.map((count, kind) => count + roads * (ROAD_PRICE[kind] as number)),
);

/** 1 if the player can pay now, by bank trades if need be, and less the longer it should have to wait. */
function nearness(state: IslandState, seat: Seat, { income }: Land, price: Counts): number {
  let lacking = 0;
  let trades = 0;
  let rounds = 0;
  for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
    const spare = held(state, seat, kind) - (price[kind] as number);
    if (spare >= 0) trades += Math.floor(spare / rateOf(state, seat, kind));
    else {
      lacking -= spare;
      rounds -= (spare * 9) / (3 + (income[kind] as number));
    }
  }
  return lacking <= trades ? 1 : 1 / (1.2 + (0.5 * rounds * (lacking - trades)) / lacking);
}

function putCards(state: IslandState, seat: Seat, { income, blocked }: Land) {
  let earned = 0;
  let saved = 0;
  let tradable = 0;
  for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
    const dots = income[kind] as number;
    const count = held(state, seat, kind);
    put(dots / 12);
    put(dots / (dots + 3));
    put(Math.min(count, 8) / 4);
    put(Math.min(count, 1) / 2);
    earned += dots;
    saved += dots * (1 / rateOf(state, seat, kind) - 1 / 4);
    tradable += count / rateOf(state, seat, kind);
  }
  const cards = resourceCount(state, seat);
  put(earned / 30);
  put(saved / 3);
  put(blocked / 10);
  put(Math.min(tradable, 8) / 3);
  put(Math.min(cards, 20) / 8);
  put(cards > 7 ? Math.min(cards, 20) / 10 : 0);
  put(Math.min(held(state, seat, KNIGHT), 4) / 2);
  put(Math.min(held(state, seat, ROAD_BUILDING), 2));
  put(Math.min(held(state, seat, YEAR_OF_PLENTY), 2));
  put(Math.min(held(state, seat, MONOPOLY), 2));
}

function putProspects(state: IslandState, seat: Seat, land: Land, urgency: number) {
  const settlementsLeft = read(state, Section.SettlementsLeft, seat);
  let site = 0;
  let siteNearness = 0;
  let siteProspect = 0;
  for (let roads = 0; roads <= FARTHEST; roads++) {
    const worth = land.bestSite[roads] as number;
    if (worth > site && settlementsLeft) {
      const near = nearness(state, seat, land, SITE_PRICES[roads] as Counts);
      siteNearness = Math.max(siteNearness, near);
      siteProspect = Math.max(siteProspect, near * worth);
    }
    site = Math.max(site, worth);
    put(site / 12);
  }
  const city = hasRoomForCity(state, seat) ? nearness(state, seat, land, CITY_PRICE) : 0;
  const deck = deckCount(state);
  flag(land.bestSite[0] !== 0);
  put(land.room / (land.room + 2));
  put(siteNearness);
  put(siteProspect / 12);
  put(city);
  put((city * land.bestCity) / 12);
  put(Math.max(city, siteNearness));
  put(Math.max(city, siteNearness) * urgency);
  put(deck ? nearness(state, seat, land, CARD_PRICE) : 0);
  put(Math.min(deck, 12) / 12);
  put(settlementsLeft / 5);
  flag(!settlementsLeft);
  flag(!hasRoomForCity(state, seat));
}

function putRaces(state: IslandState, seat: Seat) {
  const { rules } = state;
  let rivalRoad = LEAST_ROAD - 1;
  let rivalArmy = LEAST_ARMY - 1;
  let rivalPoints = 0;
  for (let rival = 0; rival < state.players; rival++) {
    if (rival === seat) continue;
    rivalRoad = Math.max(rivalRoad, roadLength(state, rival));
    rivalArmy = Math.max(rivalArmy, armyOf(state, rival));
    rivalPoints = Math.max(rivalPoints, publicPoints(state, rival));
  }
  const roadLead = roadLength(state, seat) - rivalRoad;
  const roadsLeft = read(state, Section.RoadsLeft, seat);
  const chasesRoad = rules.longestRoad && state.longestRoad !== seat && roadsLeft + roadLead > 0;
  const army = armyOf(state, seat) + (rules.army === 'played' ? held(state, seat, KNIGHT) : 0);
  put(rules.longestRoad ? clamp(roadLead, 5) : 0);
  put(chasesRoad ? 1 / (1 - Math.min(roadLead, 0)) : 0);
  flag(state.longestRoad === seat);
  put(roadsLeft / 15);
  put(clamp(army - rivalArmy, 3));
  put(state.largestArmy === seat ? 0 : 1 / Math.max(1, 2 + rivalArmy - army));
  flag(state.largestArmy === seat);
  put(clamp(publicPoints(state, seat) - rivalPoints, 4));
  put(1 - Math.min(rules.pointsToWin - rivalPoints, 10) / 8);
}

/** `next` is the seat that rolls next. The row is overwritten by the next call. */
export function featuresOf(state: IslandState, seat: Seat, next: Seat): Float64Array {
  const { rules, players } = state;
  const land = surveyLand(state, seat);
  const toWin = Math.max(rules.pointsToWin - points(state, seat), 0);
  const urgency = 2 / (1 + Math.max(toWin, 1));
  filled = 0;
  put(1);
  put(1.5 - toWin / 4);
  put(urgency);
  flag(toWin === 0);
  put(((seat - next + players) % players) / 3);
  flag(seat === next);
  // How many of its opening settlements are still to come.
  put(state.turn ? 0 : read(state, Section.SettlementsLeft, seat) - 3);
  flag(!state.turn);
  put((4 - players) / 2);
  flag(rules.robber);
  flag(rules.army === 'held');
  put(rules.army === 'held' ? Math.min(held(state, seat, KNIGHT), 3) / 3 : 0);
  putCards(state, seat, land);
  putProspects(state, seat, land, urgency);
  putRaces(state, seat);
  return row;
}
