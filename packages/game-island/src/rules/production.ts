import type { Seat } from '@manyhands/core';
import type { Resource } from '../cards.ts';
import type { Gain } from '../events.ts';
import { inBank, takeFromBank } from './hands.ts';
import { ownerOf } from './places.ts';
import { type IslandState, read, Section, type Tools } from './state.ts';
import { at, cornersOf, hexesAt, kindOf, NOBODY, nameOf } from './tables.ts';

/** Adds to what a hex owes a player. */
function claim(gains: Gain[], seat: Seat, hex: number, resource: Resource, count: number) {
  const earlier = gains.find((gain) => gain.seat === seat && gain.hex === hex);
  if (earlier) earlier.count += count;
  else gains.push({ seat, hex, resource, count });
}

/** The resources of which more is owed than the bank has. */
function shortages(state: IslandState, gains: Gain[]): Resource[] {
  const short: Resource[] = [];
  if (state.rules.bank === 'unlimited') return short;
  for (const { resource } of gains) {
    let owed = 0;
    for (const gain of gains) if (gain.resource === resource) owed += gain.count;
    if (owed > inBank(state, kindOf(resource)) && !short.includes(resource)) short.push(resource);
  }
  return short;
}

/** Of a resource that is short, a lone claimant gets what is left, and several get nothing. */
function payOut(
  state: IslandState,
  owed: Gain[],
  cause: 'roll' | 'setup',
  blocked: number | null,
  tools: Tools,
) {
  const short = shortages(state, owed);
  for (const gain of owed) {
    const kind = kindOf(gain.resource);
    if (short.includes(gain.resource)) {
      const contested = owed.some((other) => other.resource === gain.resource && other.seat !== gain.seat);
      gain.count = contested ? 0 : Math.min(gain.count, inBank(state, kind));
    }
    takeFromBank(state, gain.seat, kind, gain.count);
  }
  const gains = short.length ? owed.filter((gain) => gain.count > 0) : owed;
  tools.emit('produced', { cause, gains, blocked, short });
}

export function produce(state: IslandState, total: number, tools: Tools) {
  const owed: Gain[] = [];
  let blocked: number | null = null;
  for (const hex of at(state.board.producers, total)) {
    const resource = nameOf(at(state.board.yields, hex));
    for (const vertex of cornersOf(hex)) {
      const seat = ownerOf(state, vertex);
      if (seat === NOBODY) continue;
      if (hex === state.robber) blocked = hex;
      else claim(owed, seat, hex, resource, read(state, Section.Level, vertex));
    }
  }
  payOut(state, owed, 'roll', blocked, tools);
}

export function dealStartingCards(state: IslandState, seat: Seat, vertex: number, tools: Tools) {
  const owed: Gain[] = [];
  for (const hex of hexesAt(vertex)) {
    const kind = at(state.board.yields, hex);
    if (kind >= 0) claim(owed, seat, hex, nameOf(kind), 1);
  }
  payOut(state, owed, 'setup', null, tools);
}
