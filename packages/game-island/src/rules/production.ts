import type { Seat } from '@manyhands/core';
import type { Resource } from '../cards.ts';
import type { Gain } from '../events.ts';
import { faceUp, settleFaceDown } from './face-down.ts';
import { inBank, takeFromBank } from './hands.ts';
import { residents, shareOf } from './places.ts';
import { lowestBit } from './sets.ts';
import type { IslandState, Tools } from './state.ts';
import { at, hexesAt, kindOf, nameOf } from './tables.ts';

/** The gains of one roll, or one settlement's starting cards. */
interface Harvest {
  cause: 'roll' | 'setup';
  gains: Gain[];
  blocked: number | null;
  short: Resource[];
}

/** Pays first and asks later, as the bank seldom runs out. Returns whether its face-up cards fell short. */
function reap(state: IslandState, { gains }: Harvest, seat: Seat, hex: number, count: number): boolean {
  const kind = state.board.yields[hex] as number;
  takeFromBank(state, seat, kind, count);
  gains.push({ seat, hex, resource: nameOf(kind), count });
  return faceUp(state, kind) < 0;
}

/** Of a resource that is short, a lone claimant keeps what the bank had, and several get nothing. */
function takeBack(state: IslandState, harvest: Harvest) {
  const { gains, short } = harvest;
  for (const { resource } of gains) {
    const kind = kindOf(resource);
    if (inBank(state, kind) >= 0) continue;
    short.push(resource);
    const claims = gains.filter((gain) => gain.resource === resource);
    const contested = claims.some((gain) => gain.seat !== claims[0]?.seat);
    for (const gain of claims.reverse()) {
      const excess = contested ? gain.count : Math.min(gain.count, -inBank(state, kind));
      takeFromBank(state, gain.seat, kind, -excess);
      gain.count -= excess;
    }
  }
  harvest.gains = gains.filter((gain) => gain.count > 0);
  settleFaceDown(state);
}

export function produce(state: IslandState, total: number, tools: Tools) {
  const harvest: Harvest = { cause: 'roll', gains: [], blocked: null, short: [] };
  let overdrawn = false;
  for (const hex of at(state.board.producers, total)) {
    if (hex === state.robber) {
      if (residents(state, hex)) harvest.blocked = hex;
      continue;
    }
    for (let seats = residents(state, hex); seats; seats &= seats - 1) {
      const seat = lowestBit(seats);
      if (reap(state, harvest, seat, hex, shareOf(state, seat, hex))) overdrawn = true;
    }
  }
  if (overdrawn) takeBack(state, harvest);
  tools.emit('produced', harvest);
}

export function dealStartingCards(state: IslandState, seat: Seat, vertex: number, tools: Tools) {
  const harvest: Harvest = { cause: 'setup', gains: [], blocked: null, short: [] };
  for (const hex of hexesAt(vertex)) if (at(state.board.yields, hex) >= 0) reap(state, harvest, seat, hex, 1);
  takeBack(state, harvest);
  tools.emit('produced', harvest);
}
