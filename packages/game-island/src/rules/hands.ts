// How cards move between hands, the bank and the deck.
import type { Seat, Text } from '@manyhands/core';
import type { IslandRefusal, Shortfall } from '../actions.ts';
import type { Cards } from '../cards.ts';
import { add, type IslandState, read, Section, slot, write } from './state.ts';
import { type Counts, KINDS, type Kind, KNIGHT, RESOURCE_KINDS, toCards } from './tables.ts';

export function held(state: IslandState, seat: Seat, kind: Kind) {
  return read(state, Section.Hand, slot(seat, kind));
}

export function rateOf(state: IslandState, seat: Seat, kind: Kind) {
  return read(state, Section.Rate, slot(seat, kind));
}

/** An unlimited bank's count never changes, and is enough for any one trade or card. */
export function inBank(state: IslandState, kind: Kind) {
  return read(state, Section.Supply, kind);
}

function total(state: IslandState, section: number, from: number, to: number): number {
  let count = 0;
  for (let index = from; index < to; index++) count += read(state, section, index);
  return count;
}

export function resourceCount(state: IslandState, seat: Seat) {
  return read(state, Section.ResourceCount, seat);
}

export function developmentCount(state: IslandState, seat: Seat) {
  return read(state, Section.DevelopmentCount, seat);
}

export const bankCount = (state: IslandState) => total(state, Section.Supply, 0, RESOURCE_KINDS);
export const deckCount = (state: IslandState) => total(state, Section.Supply, KNIGHT, KINDS);
export const unspentCount = (state: IslandState) => total(state, Section.Fresh, 0, RESOURCE_KINDS);
export const newCardCount = (state: IslandState) => total(state, Section.Fresh, KNIGHT, KINDS);
export const unspentCards = (state: IslandState) =>
  toCards((kind) => read(state, Section.Fresh, kind), RESOURCE_KINDS);

/** The one way in which a hand changes, so that its totals stay right. */
export function changeHand(state: IslandState, seat: Seat, kind: Kind, count: number) {
  add(state, Section.Hand, slot(seat, kind), count);
  add(state, kind < KNIGHT ? Section.ResourceCount : Section.DevelopmentCount, seat, count);
}

export function gain(state: IslandState, seat: Seat, kind: Kind, count: number) {
  changeHand(state, seat, kind, count);
  if (kind >= KNIGHT && seat === state.current) add(state, Section.Fresh, kind, count);
}

/** Cards from a year of plenty go first, and so do development cards that could not be played yet. */
function lose(state: IslandState, seat: Seat, kind: Kind, count: number) {
  changeHand(state, seat, kind, 0 - count);
  if (read(state, Section.Fresh, kind) && seat === state.current)
    write(state, Section.Fresh, kind, Math.max(0, read(state, Section.Fresh, kind) - count));
}

export function handOver(state: IslandState, from: Seat, to: Seat, kind: Kind, count: number) {
  lose(state, from, kind, count);
  gain(state, to, kind, count);
}

export function changeStock(state: IslandState, kind: Kind, count: number) {
  if (state.rules.bank === 'limited') add(state, Section.Supply, kind, count);
}

export function takeFromBank(state: IslandState, seat: Seat, kind: Kind, count: number) {
  changeStock(state, kind, 0 - count);
  gain(state, seat, kind, count);
}

export function giveToBank(state: IslandState, seat: Seat, kind: Kind, count: number) {
  changeStock(state, kind, count);
  lose(state, seat, kind, count);
}

export function pay(state: IslandState, seat: Seat, price: Counts) {
  for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
    if (price[kind]) giveToBank(state, seat, kind, price[kind] as number);
  }
}

export function holds(state: IslandState, seat: Seat, counts: Counts): boolean {
  // Any lack sets the sign bit. A branch on each card would be mispredicted half the time.
  let spare = 0;
  for (let kind = 0; kind < counts.length; kind++)
    spare |= held(state, seat, kind) - (counts[kind] as number);
  return spare >= 0;
}

export function shortfall(lacking: Cards): Shortfall {
  const cards = Object.entries(lacking)
    .map(([card, count]): Text => ({ key: `cards.${card}`, params: { count } }))
    .reduceRight((rest, first) => ({ key: 'cards.and', params: { first, rest } }));
  return { ...lacking, cards };
}

export function checkHolds(
  state: IslandState,
  seat: Seat,
  counts: Counts,
  code: 'missing' | 'rival-missing' = 'missing',
): IslandRefusal | undefined {
  if (holds(state, seat, counts)) return;
  return { code, params: shortfall(toCards((kind) => (counts[kind] ?? 0) - held(state, seat, kind))) };
}

export function checkRival(state: IslandState, seat: Seat, rival: Seat): IslandRefusal | undefined {
  if (rival < 0 || rival >= state.players) return { code: 'no-such-player' };
  if (rival === seat) return { code: 'not-yourself' };
}
