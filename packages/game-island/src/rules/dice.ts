// The roll, and what a 7 brings: discards, then the robber.
import type { Seat } from '@manyhands/core';
import type { ActionOf, IslandRefusal } from '../actions.ts';
import type { Cards, Resource } from '../cards.ts';
import { layFaceDown } from './face-down.ts';
import { checkHolds, checkRival, giveToBank, handOver, resourceCount } from './hands.ts';
import { residents } from './places.ts';
import { produce } from './production.ts';
import { lowestBit } from './sets.ts';
import { add, type IslandState, read, Section, slot, type Tools, write } from './state.ts';
import { kindOf, nameOf, RESOURCE_KINDS, sum, tidy, toCounts } from './tables.ts';
import { resumeTurn } from './turns.ts';

const SAFE_HAND = 7;
/** By seven times the first die, plus the second. */
const ROLLS = Array.from({ length: 49 }, (_, both) => [Math.floor(both / 7), both % 7]);
/** By a bit for each seat. */
const SEAT_LISTS = Array.from({ length: 16 }, (_, bits) => [0, 1, 2, 3].filter((seat) => bits & (1 << seat)));

export function toDiscard(state: IslandState, seat: Seat) {
  return read(state, Section.ToDiscard, seat);
}

/** Those who have yet to discard. */
export function discarders(state: IslandState): Seat[] {
  let seats = 0;
  for (let seat = 0; seat < state.players; seat++) if (toDiscard(state, seat)) seats |= 1 << seat;
  return seats & (seats - 1) ? (SEAT_LISTS[seats] as Seat[]).slice() : [lowestBit(seats)];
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
  state.lastRoll = ROLLS[first * 7 + second] as [number, number];
  add(state, Section.Rolls, total, 1);
  if (!tools.quiet) tools.emit('rolled', { seat, dice: [first, second], total });
  if (total !== 7) {
    state.phase = 'main';
    return produce(state, total, tools);
  }
  for (let each = 0; each < state.players; each++) {
    const cards = resourceCount(state, each);
    if (cards <= SAFE_HAND) continue;
    const count = Math.floor(cards / 2);
    write(state, Section.ToDiscard, each, count);
    tools.emit('mustDiscard', { seat: each, count });
  }
  goOnWithSeven(state);
}

export function checkDiscard(state: IslandState, seat: Seat, cards: Cards): IslandRefusal | undefined {
  const counts = toCounts(cards);
  const count = toDiscard(state, seat);
  const given = sum(counts);
  if (given < 1 || given > count) return { code: 'discard-count', params: { count } };
  return checkHolds(state, seat, counts);
}

export function discard(state: IslandState, seat: Seat, given: Cards<Resource>, tools: Tools) {
  const hidden = state.rules.hands === 'hidden';
  let count = 0;
  for (const resource in given) {
    const kind = kindOf(resource as Resource);
    const cards = given[resource as Resource] ?? 0;
    giveToBank(state, seat, kind, cards);
    if (hidden && state.rules.bank === 'limited') layFaceDown(state, seat, kind, cards);
    count += cards;
  }
  add(state, Section.ToDiscard, seat, 0 - count);
  if (!tools.quiet) {
    const cards = tidy(given);
    tools.emit('discarded', { seat, count, cards: hidden ? null : cards });
    if (hidden) tools.whisper([seat], 'secret', { about: 'discarded', seat, cards });
  }
  goOnWithSeven(state);
}

/** A bit for each rival who has a resource. */
export function worthRobbing(state: IslandState, seat: Seat): number {
  let seats = 0;
  for (let each = 0; each < state.players; each++) seats |= Math.min(resourceCount(state, each), 1) << each;
  return seats & ~(1 << seat);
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
  if (tools.quiet) return;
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
  if (!tools.quiet) tools.emit('robberMoved', { seat, from: state.robber, to: hex });
  state.robber = hex;
  state.lastMove = { seat, type: 'robber', place: hex };
  if (victim !== undefined) steal(state, seat, victim, tools);
  resumeTurn(state, tools);
}
