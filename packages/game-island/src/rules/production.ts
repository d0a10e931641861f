import type { Seat } from '@manyhands/core';
import type { Resource } from '../cards.ts';
import type { Gain } from '../events.ts';
import { settleFaceDown } from './face-down.ts';
import { changeHand, changeStock, inBank, takeFromBank } from './hands.ts';
import { residents, shareOf } from './places.ts';
import { type IslandState, seatsOf, type Tools } from './state.ts';
import { hexesAt, kindOf, nameOf } from './tables.ts';

/** The gains of one roll, or one settlement's starting cards. */
interface Harvest {
  cause: 'roll' | 'setup';
  gains: Gain[];
  blocked: number | null;
  short: Resource[];
}

function yieldOf(state: IslandState, hex: number) {
  return state.board.yields[hex] as number;
}

function gainOf(state: IslandState, seat: Seat, hex: number, count: number): Gain {
  return { seat, hex, resource: nameOf(yieldOf(state, hex)), count };
}

/** Pays first and asks later, as the bank seldom runs out. Returns whether it did. */
function reap(state: IslandState, hex: number): boolean {
  const kind = yieldOf(state, hex);
  let paid = 0;
  // Paying nothing is quicker than asking who lives there.
  for (let seat = 0; seat < state.players; seat++) {
    const count = shareOf(state, seat, hex);
    changeHand(state, seat, kind, count);
    paid += count;
  }
  changeStock(state, kind, 0 - paid);
  return inBank(state, kind) < 0;
}

/** What a roll has just paid. */
function harvestOf(state: IslandState, hexes: readonly number[]): Harvest {
  const harvest: Harvest = { cause: 'roll', gains: [], blocked: null, short: [] };
  for (const hex of hexes) {
    if (hex === state.robber) {
      if (residents(state, hex)) harvest.blocked = hex;
      continue;
    }
    for (const seat of seatsOf(state)) {
      const count = shareOf(state, seat, hex);
      if (count) harvest.gains.push(gainOf(state, seat, hex, count));
    }
  }
  return harvest;
}

/** Of a resource that is short, a lone claimant keeps what the bank had, and several get nothing. */
function takeBack(state: IslandState, harvest: Harvest) {
  const { gains, short } = harvest;
  for (const { resource, seat } of gains) {
    const kind = kindOf(resource);
    if (inBank(state, kind) >= 0) continue;
    short.push(resource);
    const contested = gains.some((gain) => gain.resource === resource && gain.seat !== seat);
    for (let index = gains.length - 1; index >= 0; index--) {
      const gain = gains[index] as Gain;
      if (gain.resource !== resource) continue;
      const excess = contested ? gain.count : Math.min(gain.count, 0 - inBank(state, kind));
      takeFromBank(state, gain.seat, kind, 0 - excess);
      gain.count -= excess;
    }
  }
  harvest.gains = gains.filter((gain) => gain.count > 0);
}

export function produce(state: IslandState, total: number, tools: Tools) {
  const hexes = state.board.producers[total] as number[];
  let overdrawn = false;
  for (let index = 0; index < hexes.length; index++) {
    const hex = hexes[index] as number;
    if (hex !== state.robber && reap(state, hex)) overdrawn = true;
  }
  if (overdrawn || !tools.quiet) {
    const harvest = harvestOf(state, hexes);
    if (overdrawn) takeBack(state, harvest);
    tools.emit('produced', harvest);
  }
  for (let index = 0; index < hexes.length; index++)
    settleFaceDown(state, yieldOf(state, hexes[index] as number));
}

export function dealStartingCards(state: IslandState, seat: Seat, vertex: number, tools: Tools) {
  const harvest: Harvest = { cause: 'setup', gains: [], blocked: null, short: [] };
  for (const hex of hexesAt(vertex)) {
    if (yieldOf(state, hex) < 0) continue;
    takeFromBank(state, seat, yieldOf(state, hex), 1);
    harvest.gains.push(gainOf(state, seat, hex, 1));
  }
  takeBack(state, harvest);
  tools.emit('produced', harvest);
}
