import type { Contract, Text } from '@manyhands/core';

export interface SoldierKind {
  readonly id: string;
  readonly cost: number;
  readonly power: number;
  /** Units a second. */
  readonly speed: number;
}

/** The duel's numbers under a contract, with the standard ones where it sets none. */
export interface Rules {
  readonly health: number;
  readonly distance: number;
  readonly income: number;
  /** The weakest first. */
  readonly kinds: readonly [SoldierKind, ...SoldierKind[]];
  readonly require: readonly string[];
}

type Soldiers = Record<string, { cost: number; power: number; speed?: number }>;

const STANDARD = {
  health: 20,
  distance: 5,
  income: 1,
  soldiers: { 3: { cost: 3, power: 2 }, 10: { cost: 10, power: 9 } } as Soldiers,
};

export function rulesOf(contract?: Contract): Rules {
  const { soldiers, ...numbers } = { ...STANDARD, ...contract?.options.duel };
  const kinds = Object.entries(soldiers)
    .map(([id, { cost, power, speed = 1 }]) => ({ id, cost, power, speed }))
    .sort((a, b) => a.power - b.power || a.cost - b.cost);
  return { ...numbers, kinds: kinds as [SoldierKind], require: contract?.require ?? [] };
}

export const kindOf = ({ kinds }: Rules, id: string) => kinds.find((kind) => kind.id === id);
export const strongest = ({ kinds }: Rules) => kinds.at(-1) ?? kinds[0];
export const marchMs = ({ distance }: Rules, { speed }: Pick<SoldierKind, 'speed'>) =>
  (distance * 1000) / speed;

/** What an engine's author must change, to go from one contract to another. */
export function changesBetween(before: Rules, after: Rules): Text[] {
  const changed = <Name extends string>(
    names: Name[],
    was: Record<Name, number>,
    now: Record<Name, number>,
    id = '',
  ) =>
    names
      .filter((name) => was[name] !== now[name])
      .map((name) => ({ key: `change.${name}`, params: { id, was: was[name], now: now[name] } }));
  return [
    ...changed(['health', 'distance', 'income'], before, after),
    ...after.kinds.flatMap((kind): Text[] => {
      const old = kindOf(before, kind.id);
      return old
        ? changed(['cost', 'power', 'speed'], old, kind, kind.id)
        : [{ key: 'change.new', params: { ...kind } }];
    }),
    ...before.kinds
      .filter(({ id }) => !kindOf(after, id))
      .map(({ id }) => ({ key: 'change.gone', params: { id } })),
    ...after.require
      .filter((name) => !before.require.includes(name))
      .map((name) => ({ key: name === 'get_coins' ? 'change.coins' : 'change.require', params: { name } })),
  ];
}
