// What a hand can pay for. It is asked at nearly every move, so the answer is looked up, with no branch on any card.
import type { Seat } from '@manyhands/core';
import { type IslandState, Section, slot } from './state.ts';
import { CARD_PRICE, CITY_PRICE, RESOURCE_KINDS, ROAD_PRICE, SETTLEMENT_PRICE } from './tables.ts';

/** A bit for each thing that can be bought. */
export enum Affords {
  Road = 1,
  Settlement = 2,
  City = 4,
  Card = 8,
}

const PRICES = [ROAD_PRICE, SETTLEMENT_PRICE, CITY_PRICE, CARD_PRICE];

/** By resource: the things for which so many cards of it are enough, in four bits for each count from 0 to 3. */
const ENOUGH = Int32Array.from({ length: RESOURCE_KINDS }, (_, kind) => {
  let bits = 0;
  for (const count of [0, 1, 2, 3])
    for (const [thing, price] of PRICES.entries())
      if (count >= (price[kind] as number)) bits |= 1 << (4 * count + thing);
  return bits;
});

/** The bits of `Affords`, and above them a bit for each resource that the seat could trade with the bank. */
export function meansOf({ cells }: IslandState, seat: Seat): number {
  const row = slot(seat, 0);
  let things = 15;
  let spare = 0;
  for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
    const count = cells[Section.Hand + row + kind] as number;
    const pastThree = (3 - count) >> 31;
    things &= (ENOUGH[kind] as number) >> (4 * ((count | pastThree) & 3));
    spare |= (((cells[Section.Rate + row + kind] as number) - count - 1) >>> 31) << kind;
  }
  return things | (spare << 4);
}

export function tradable(means: number) {
  return means >> 4;
}
