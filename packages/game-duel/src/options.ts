import { builtContract } from '@manyhands/core';
import type { DuelRules } from './types.ts';

export interface DuelOptions {
  /** The kinds that can be trained, by id. They replace the standard two. `speed` is 1 by default. */
  soldiers: {
    readonly [id: string]: { readonly cost: number; readonly power: number; readonly speed?: number };
  };
  /** Units between any two castles. */
  distance: number;
  /** Each castle's health at the start. */
  health: number;
  /** Coins that each castle gains at every whole second. */
  income: number;
}

export const standardOptions: Readonly<DuelOptions> = Object.freeze({
  soldiers: Object.freeze({
    3: Object.freeze({ cost: 3, power: 2 }),
    10: Object.freeze({ cost: 10, power: 9 }),
  }),
  distance: 5,
  health: 20,
  income: 1,
});

/** The numbers that the teacher has announced, in a program that the kit built for a class. Otherwise the standard ones. */
export const classOptions = (): DuelOptions => ({ ...standardOptions, ...builtContract().options.duel });

// Within these, the quickest march still takes a thousand of the steps to which times are rounded.
const LEAST = 0.001;
const MOST = { speed: 1000, other: 1_000_000 };
const MOST_KINDS = 50;

function amount(name: string, value: unknown, most = MOST.other): number {
  if (typeof value === 'number' && value >= LEAST && value <= most) return value;
  const given = typeof value === 'string' ? `the text "${value}"` : value;
  throw new RangeError(`The duel's option ${name} must be a number from ${LEAST} to ${most}, not ${given}.`);
}

function refuseUnknown(given: object, known: string[], prefix = '') {
  const unknown = Object.keys(given ?? {}).find((name) => !known.includes(name));
  if (unknown)
    throw new RangeError(`The duel has no option ${prefix}${unknown}. It has ${known.join(', ')}.`);
}

export function readOptions(options: Partial<DuelOptions>): DuelRules {
  refuseUnknown(options, Object.keys(standardOptions));
  const {
    soldiers = standardOptions.soldiers,
    distance = standardOptions.distance,
    health = standardOptions.health,
    income = standardOptions.income,
  } = options;

  const entries = Array.isArray(soldiers) ? [] : Object.entries(soldiers ?? {});
  if (entries.length < 1 || entries.length > MOST_KINDS) {
    throw new RangeError(
      `The duel's option soldiers must name 1 to ${MOST_KINDS} kinds, as in { scout: { cost: 2, power: 1 } }.`,
    );
  }
  const kinds = entries.map(([id, kind]) => {
    refuseUnknown(kind, ['cost', 'power', 'speed'], `soldiers.${id}.`);
    return {
      id,
      cost: amount(`soldiers.${id}.cost`, kind?.cost),
      power: amount(`soldiers.${id}.power`, kind.power),
      speed: amount(`soldiers.${id}.speed`, kind.speed ?? 1, MOST.speed),
    };
  });
  return {
    kinds: kinds.sort((a, b) => a.cost - b.cost),
    distance: amount('distance', distance),
    health: amount('health', health),
    income: amount('income', income),
  };
}
