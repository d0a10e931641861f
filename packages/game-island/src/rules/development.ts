// Buying and playing development cards.
import type { Seat } from '@manyhands/core';
import type { ActionOf, IslandRefusal } from '../actions.ts';
import { type Cards, countCards, type DevelopmentCard, type Resource } from '../cards.ts';
import { awardLargestArmy } from './awards.ts';
import { grantFreeRoads } from './building.ts';
import { settleFaceDown } from './face-down.ts';
import {
  bankCount,
  changeHand,
  checkHolds,
  checkRival,
  deckCount,
  gain,
  handOver,
  held,
  inBank,
  pay,
  resourceCount,
  shortfall,
  takeFromBank,
} from './hands.ts';
import { add, type IslandState, read, Section, seatsOf, slot, type Tools } from './state.ts';
import {
  CARD_PRICE,
  KINDS,
  type Kind,
  KNIGHT,
  kindOf,
  MONOPOLY,
  nameOf,
  ROAD_BUILDING,
  tidy,
  toCards,
  toCounts,
  YEAR_OF_PLENTY,
} from './tables.ts';
import { resumeTurn, winAtOnce } from './turns.ts';

export const checkBuy = (state: IslandState, seat: Seat): IslandRefusal | undefined =>
  deckCount(state) ? checkHolds(state, seat, CARD_PRICE) : { code: 'deck-empty' };

/** The deck has no order to leak: each card is drawn by chance from those that are left. */
export function buy(state: IslandState, seat: Seat, tools: Tools) {
  const kind =
    KNIGHT + tools.chance.weighted(state.cells.slice(Section.Supply + KNIGHT, Section.Supply + KINDS));
  pay(state, seat, CARD_PRICE);
  add(state, Section.Supply, kind, -1);
  gain(state, seat, kind, 1);
  if (!tools.quiet) {
    const card = nameOf<DevelopmentCard>(kind);
    const hidden = state.rules.hands === 'hidden';
    tools.emit('bought', { seat, card: hidden ? null : card });
    if (hidden) tools.whisper([seat], 'secret', { about: 'bought', seat, cards: { [card]: 1 } });
  }
  awardLargestArmy(state, tools);
  winAtOnce(state, tools);
}

export function checkPlay(state: IslandState, seat: Seat, kind: Kind): IslandRefusal | undefined {
  if (!held(state, seat, kind)) return { code: 'card-not-held' };
  if (held(state, seat, kind) === read(state, Section.Fresh, kind)) return { code: 'card-too-new' };
  if (!state.cardsPlayed) return;
  if (state.rules.cardsPerTurn === 'one') return { code: 'one-card-a-turn' };
  // Only a year of plenty gets this far without ending the turn, and the roll must follow it.
  if (!state.rolled && state.rules.cardBeforeRoll === 'ends-turn') return { code: 'roll-first' };
}

function layDown(state: IslandState, seat: Seat, kind: Kind, tools: Tools) {
  changeHand(state, seat, kind, -1);
  add(state, Section.Played, slot(seat, kind), 1);
  state.cardsPlayed++;
  tools.emit('played', { seat, card: nameOf<DevelopmentCard>(kind) });
}

export function checkKnight(
  state: IslandState,
  seat: Seat,
  { victim, resource }: ActionOf<'knight'>,
): IslandRefusal | undefined {
  const demands = state.rules.knight === 'demand';
  if (demands !== (victim !== undefined)) return { code: 'bad-field', params: { field: 'victim' } };
  if (demands !== (resource !== undefined)) return { code: 'bad-field', params: { field: 'resource' } };
  if (victim === undefined || resource === undefined) return;
  const refusal = checkRival(state, seat, victim);
  if (refusal) return refusal;
  if (state.rules.hands === 'open')
    return checkHolds(state, victim, toCounts({ [resource]: 1 }), 'rival-missing');
  // A refusal would give a hidden hand away, so the knight may ask in vain.
  if (!resourceCount(state, victim)) return { code: 'victim-has-nothing' };
}

export function playKnight(
  state: IslandState,
  seat: Seat,
  { victim, resource }: ActionOf<'knight'>,
  tools: Tools,
) {
  layDown(state, seat, KNIGHT, tools);
  if (victim !== undefined && resource !== undefined) {
    const taken = held(state, victim, kindOf(resource)) > 0;
    if (taken) handOver(state, victim, seat, kindOf(resource), 1);
    tools.emit('demanded', { seat, victim, resource, taken });
  }
  awardLargestArmy(state, tools);
  if (winAtOnce(state, tools)) return;
  if (state.rules.knight === 'robber') state.phase = 'robber';
  else resumeTurn(state, tools);
}

export function playRoadBuilding(state: IslandState, seat: Seat, tools: Tools) {
  layDown(state, seat, ROAD_BUILDING, tools);
  grantFreeRoads(state, seat, 2, tools);
}

export function playMonopoly(state: IslandState, seat: Seat, resource: Resource, tools: Tools) {
  layDown(state, seat, MONOPOLY, tools);
  const kind = kindOf(resource);
  const from = seatsOf(state)
    .map((rival) => ({ seat: rival, count: held(state, rival, kind) }))
    .filter((loss) => loss.seat !== seat && loss.count > 0);
  for (const loss of from) handOver(state, loss.seat, seat, kind, loss.count);
  tools.emit('monopolised', { seat, resource, count: from.reduce((all, { count }) => all + count, 0), from });
  resumeTurn(state, tools);
}

export function checkYearOfPlenty(state: IslandState, cards: Cards): IslandRefusal | undefined {
  const count = Math.min(2, bankCount(state));
  if (countCards(cards) !== count) return { code: 'plenty-count', params: { count } };
  const counts = toCounts(cards);
  if (counts.every((wanted, kind) => wanted <= inBank(state, kind))) return;
  return {
    code: 'bank-missing',
    params: shortfall(toCards((kind) => (counts[kind] ?? 0) - inBank(state, kind))),
  };
}

export function playYearOfPlenty(state: IslandState, seat: Seat, cards: Cards, tools: Tools) {
  layDown(state, seat, YEAR_OF_PLENTY, tools);
  for (const [kind, count] of toCounts(cards).entries()) {
    if (!count) continue;
    takeFromBank(state, seat, kind, count);
    if (state.rules.yearOfPlenty === 'spend') add(state, Section.Fresh, kind, count);
    settleFaceDown(state, kind);
  }
  tools.emit('plentyTaken', { seat, cards: tidy(cards) });
}
