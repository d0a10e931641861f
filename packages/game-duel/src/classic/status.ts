import type { ClassicEngine } from '@manyhands/core';

/** One castle's part of a status. */
export interface SideStatus {
  health: number;
  soldiers: { power: number; distance: number }[];
}

/** Far more than the coins of a day's play can buy. An engine that lists more is adding them in a loop. */
const MOST_SOLDIERS = 50_000;

const show = (value: unknown) =>
  typeof value === 'number' ? `${value}` : `${JSON.stringify(value)}`.slice(0, 60);

/** `"2"` for 2 breaks the contract, but what it means is plain, so the game can go on. */
const toNumber = (value: unknown) => (typeof value === 'number' ? value : Number.parseFloat(`${value}`));

function readSide(status: Record<string, unknown>, team: string): SideStatus {
  const [healthKey, soldiersKey] = [`${team} castle health`, `${team} castle soldiers`];
  for (const key of [healthKey, soldiersKey]) {
    if (!(key in status))
      throw new TypeError(`What get_status() returns has no "${key}". Check its spelling.`);
  }
  const health = toNumber(status[healthKey]);
  if (!Number.isFinite(health)) {
    throw new TypeError(
      `In get_status(), "${healthKey}" must be a number, but it is ${show(status[healthKey])}.`,
    );
  }
  const list = status[soldiersKey];
  const fix = `In get_status(), "${soldiersKey}" must be a list of [power, distance] pairs`;
  if (!Array.isArray(list)) throw new TypeError(`${fix}, but it is ${show(list)}.`);
  if (list.length > MOST_SOLDIERS) throw new RangeError(`${fix}, and no more than ${MOST_SOLDIERS} of them.`);

  const soldiers = list.map((pair) => {
    const [power = Number.NaN, distance = Number.NaN] = Array.isArray(pair) ? pair.map(toNumber) : [];
    if (!Number.isFinite(power + distance)) throw new TypeError(`${fix}, but it holds ${show(pair)}.`);
    return { power, distance };
  });
  return { health: Math.max(health, 0), soldiers };
}

/** Calls `get_status` and throws, in words for a beginner, if the answer cannot be played. */
export function readStatus(engine: ClassicEngine): [SideStatus, SideStatus] {
  const status: unknown = engine.get_status();
  if (typeof status !== 'object' || status === null) {
    throw new TypeError(
      `get_status() must return an object, but it gave ${show(status)}. Use return, not print.`,
    );
  }
  return [
    readSide(status as Record<string, unknown>, 'first'),
    readSide(status as Record<string, unknown>, 'second'),
  ];
}
