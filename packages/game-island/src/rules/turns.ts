// How turns begin and end, and how the game does.
import type { Seat } from '@manyhands/core';
import type { IslandRefusal } from '../actions.ts';
import { points } from './awards.ts';
import {
  bankCount,
  deckCount,
  giveToBank,
  held,
  holds,
  inBank,
  rateOf,
  shortfall,
  unspentCards,
  unspentCount,
} from './hands.ts';
import { hasRoomForCity, hasRoomForRoad, hasRoomForSettlement } from './places.ts';
import {
  type IslandState,
  inTurnOrder,
  read,
  Section,
  seatAfter,
  seatsOf,
  type Tools,
  write,
} from './state.ts';
import {
  CARD_PRICE,
  CITY_PRICE,
  type Counts,
  KINDS,
  type Kind,
  KNIGHT,
  RESOURCE_KINDS,
  ROAD_PRICE,
  SETTLEMENT_PRICE,
  toCounts,
} from './tables.ts';

function declareWinner(state: IslandState, seat: Seat, reason: 'points' | 'full', tools: Tools) {
  state.winner = seat;
  state.phase = 'over';
  state.freeRoads = 0;
  tools.emit('won', { seat, points: seatsOf(state).map((each) => points(state, each)), reason });
}

function hasEnough(state: IslandState, seat: Seat) {
  return points(state, seat) >= state.rules.pointsToWin;
}

/** Under the `at-once` rule, ends the game if the player whose turn it is has won. */
export function winAtOnce(state: IslandState, tools: Tools): boolean {
  const won = state.rules.end === 'at-once' && hasEnough(state, state.current);
  if (won) declareWinner(state, state.current, 'points', tools);
  return won;
}

/** Who has most points. A tie goes to the first in turn order, counting from the current player. */
const leader = (state: IslandState) =>
  inTurnOrder(state).reduce((best, seat) => (points(state, seat) > points(state, best) ? seat : best));

function canStillScore(state: IslandState, seat: Seat): boolean {
  if (hasRoomForCity(state, seat) || hasRoomForRoad(state, seat) || hasRoomForSettlement(state, seat))
    return true;
  return state.rules.army === 'played' && held(state, seat, KNIGHT) > 0;
}

/** With nothing left to buy, build or add to an army, the game would go on for ever. */
function isFull(state: IslandState) {
  for (let seat = 0; seat < state.players; seat++) if (canStillScore(state, seat)) return false;
  return deckCount(state) === 0;
}

export function beginTurn(state: IslandState, seat: Seat, tools: Tools) {
  state.current = seat;
  state.turn++;
  state.phase = 'roll';
  state.rolled = false;
  state.cardsPlayed = 0;
  if (state.offersMade) state.failedOffers = [];
  state.offersMade = 0;
  for (let kind = 0; kind < KINDS; kind++) write(state, Section.Fresh, kind, 0);
  if (!tools.quiet) tools.emit('turn', { seat, turn: state.turn });
  winAtOnce(state, tools);
}

function couldSpend(state: IslandState, seat: Seat, kind: Kind): boolean {
  const paysFor = (price: Counts) => price[kind] !== 0 && holds(state, seat, price);
  return (
    (held(state, seat, kind) >= rateOf(state, seat, kind) && bankCount(state) > inBank(state, kind)) ||
    (paysFor(ROAD_PRICE) && hasRoomForRoad(state, seat)) ||
    (paysFor(SETTLEMENT_PRICE) && hasRoomForSettlement(state, seat)) ||
    (paysFor(CITY_PRICE) && hasRoomForCity(state, seat)) ||
    (paysFor(CARD_PRICE) && deckCount(state) > 0)
  );
}

export function mustSpendPlenty(state: IslandState, seat: Seat): boolean {
  if (state.rules.yearOfPlenty === 'keep') return false;
  for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
    if (read(state, Section.Fresh, kind) && couldSpend(state, seat, kind)) return true;
  }
  return false;
}

export function checkEnd(state: IslandState, seat: Seat): IslandRefusal | undefined {
  if (mustSpendPlenty(state, seat)) return { code: 'plenty-unspent', params: shortfall(unspentCards(state)) };
}

function returnPlenty(state: IslandState, seat: Seat, tools: Tools) {
  const cards = unspentCards(state);
  for (const [kind, count] of toCounts(cards).entries()) if (count) giveToBank(state, seat, kind, count);
  tools.emit('plentyReturned', { seat, cards });
}

export function endTurn(state: IslandState, tools: Tools) {
  if (state.rules.yearOfPlenty === 'spend' && unspentCount(state)) returnPlenty(state, state.current, tools);
  if (state.rules.end === 'turn-end' && seatsOf(state).some((seat) => hasEnough(state, seat))) {
    declareWinner(state, leader(state), 'points', tools);
  } else if (isFull(state)) declareWinner(state, leader(state), 'full', tools);
  else beginTurn(state, seatAfter(state, state.current), tools);
}

/** Goes back to the turn once a development card or the robber is done with. */
export function resumeTurn(state: IslandState, tools: Tools) {
  if (state.rolled) state.phase = 'main';
  else if (state.rules.cardBeforeRoll === 'ends-turn') endTurn(state, tools);
  else state.phase = 'roll';
}
