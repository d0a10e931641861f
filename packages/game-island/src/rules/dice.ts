// The roll, and what a 7 brings: discards, then the robber.
import type { Seat } from '@manyhands/core';
import type { ActionOf, IslandRefusal } from '../actions.ts';
import type { Cards } from '../cards.ts';
import { checkHolds, checkRival, handOver, pay, resourceCount } from './hands.ts';
import { produce } from './production.ts';
import { add, type IslandState, read, Section, seatsOf, slot, type Tools, write } from './state.ts';
import { at, nameOf, RESOURCE_KINDS, sum, toCards, toCounts } from './tables.ts';
import { resumeTurn } from './turns.ts';

const SAFE_HAND = 7;

export function toDiscard(state: IslandState, seat: Seat) {
  return read(state, Section.ToDiscard, seat);
}

function goOnWithSeven(state: IslandState) {
  if (seatsOf(state).some((seat) => toDiscard(state, seat))) state.phase = 'discard';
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
  const counts = toCounts(cards);
  const count = toDiscard(state, seat);
  if (sum(counts) < 1 || sum(counts) > count) return { code: 'discard-count', params: { count } };
  return checkHolds(state, seat, counts);
}

export function discard(state: IslandState, seat: Seat, given: Cards, tools: Tools) {
  const counts = toCounts(given);
  const count = sum(counts);
  pay(state, seat, counts);
  add(state, Section.ToDiscard, seat, -count);
  const cards = toCards((kind) => at(counts, kind), RESOURCE_KINDS);
  const hidden = state.rules.hands === 'hidden';
  tools.emit('discarded', { seat, count, cards: hidden ? null : cards });
  if (hidden) tools.whisper([seat], 'secret', { about: 'discarded', seat, cards });
  goOnWithSeven(state);
}

/** A bit for each seat with a building on the hex. */
export function residents(state: IslandState, hex: number) {
  return read(state, Section.Residents, hex);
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
