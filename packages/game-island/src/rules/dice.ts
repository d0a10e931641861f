// The roll, and what a 7 brings: discards, then the robber.
import type { Seat } from '@manyhands/core';
import type { ActionOf, IslandRefusal } from '../actions.ts';
import type { Cards } from '../cards.ts';
import { DISCARDS } from './catalogue.ts';
import { layFaceDown } from './face-down.ts';
import { checkHolds, checkRival, handOver, pay, resourceCount } from './hands.ts';
import { residents } from './places.ts';
import { produce } from './production.ts';
import { add, type IslandState, read, Section, seatsOf, slot, type Tools, write } from './state.ts';
import { at, type Counts, nameOf, RESOURCE_KINDS, sum, tidy, toCounts } from './tables.ts';
import { resumeTurn } from './turns.ts';

const SAFE_HAND = 7;
/** The listed discards, of one card each, with their counts worked out once. */
const ONE_CARD = new Map<Cards, Counts>(
  DISCARDS.map(({ cards }) => [cards, toCounts(cards).slice(0, RESOURCE_KINDS)]),
);
const countsOf = (cards: Cards) => ONE_CARD.get(cards) ?? toCounts(cards);
/** By a bit for each seat. */
const SEAT_LISTS = Array.from({ length: 16 }, (_, bits) => [0, 1, 2, 3].filter((seat) => bits & (1 << seat)));

export function toDiscard(state: IslandState, seat: Seat) {
  return read(state, Section.ToDiscard, seat);
}

/** Those who have yet to discard. */
export function discarders(state: IslandState): Seat[] {
  let seats = 0;
  for (let seat = 0; seat < state.players; seat++) if (toDiscard(state, seat)) seats |= 1 << seat;
  return at(SEAT_LISTS, seats).slice();
}

function goOnWithSeven(state: IslandState) {
  let owed = 0;
  for (let seat = 0; seat < state.players; seat++) owed += toDiscard(state, seat);
  if (owed) state.phase = 'discard';
  else state.phase = state.rules.robber ? 'robber' : 'main';
}

export function roll(state: IslandState, seat: Seat, tools: Tools) {
  const first = tools.chance.roll(6);
  const second = tools.chance.roll(6);
  const total = first + second;
  state.rolled = true;
  state.lastRoll = [first, second];
  add(state, Section.Rolls, total, 1);
  tools.emit('rolled', { seat, dice: [first, second], total });
  if (total !== 7) {
    state.phase = 'main';
    return produce(state, total, tools);
  }
  for (const each of seatsOf(state)) {
    const cards = resourceCount(state, each);
    if (cards <= SAFE_HAND) continue;
    const count = Math.floor(cards / 2);
    write(state, Section.ToDiscard, each, count);
    tools.emit('mustDiscard', { seat: each, count });
  }
  goOnWithSeven(state);
}

export function checkDiscard(state: IslandState, seat: Seat, cards: Cards): IslandRefusal | undefined {
  const counts = countsOf(cards);
  const count = toDiscard(state, seat);
  const given = sum(counts);
  if (given < 1 || given > count) return { code: 'discard-count', params: { count } };
  return checkHolds(state, seat, counts);
}

export function discard(state: IslandState, seat: Seat, given: Cards, tools: Tools) {
  const counts = countsOf(given);
  const count = sum(counts);
  pay(state, seat, counts);
  add(state, Section.ToDiscard, seat, -count);
  const cards = ONE_CARD.has(given) ? { ...given } : tidy(given);
  const hidden = state.rules.hands === 'hidden';
  if (hidden && state.rules.bank === 'limited') layFaceDown(state, seat, counts);
  tools.emit('discarded', { seat, count, cards: hidden ? null : cards });
  if (hidden) tools.whisper([seat], 'secret', { about: 'discarded', seat, cards });
  goOnWithSeven(state);
}

/** A bit for each rival who has a resource. */
export function worthRobbing(state: IslandState, seat: Seat): number {
  let seats = 0;
  for (const rival of seatsOf(state)) if (rival !== seat && resourceCount(state, rival)) seats |= 1 << rival;
  return seats;
}

export function checkRobber(
  state: IslandState,
  seat: Seat,
  { hex, victim }: ActionOf<'robber'>,
): IslandRefusal | undefined {
  if (hex === state.robber) return { code: 'robber-must-move', params: { hex } };
  if (victim === undefined) {
    return residents(state, hex) & worthRobbing(state, seat) ? { code: 'choose-victim' } : undefined;
  }
  const refusal = checkRival(state, seat, victim);
  if (refusal) return refusal;
  if (!(residents(state, hex) & (1 << victim))) return { code: 'victim-not-there', params: { hex } };
  if (!resourceCount(state, victim)) return { code: 'victim-has-nothing' };
}

function steal(state: IslandState, seat: Seat, victim: Seat, tools: Tools) {
  const hand = Section.Hand + slot(victim, 0);
  const kind = tools.chance.weighted(state.cells.slice(hand, hand + RESOURCE_KINDS));
  handOver(state, victim, seat, kind, 1);
  const resource = nameOf(kind);
  const hidden = state.rules.hands === 'hidden';
  tools.emit('stole', { seat, victim, resource: hidden ? null : resource });
  if (hidden) tools.whisper([seat, victim], 'secret', { about: 'stole', seat, cards: { [resource]: 1 } });
}

export function moveRobber(
  state: IslandState,
  seat: Seat,
  { hex, victim }: ActionOf<'robber'>,
  tools: Tools,
) {
  tools.emit('robberMoved', { seat, from: state.robber, to: hex });
  state.robber = hex;
  state.lastMove = { seat, type: 'robber', place: hex };
  if (victim !== undefined) steal(state, seat, victim, tools);
  resumeTurn(state, tools);
}
