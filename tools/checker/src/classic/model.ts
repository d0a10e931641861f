// The rules of the duel, exactly, and how far from them an engine that moves in steps may be.
import { otherTeam, TEAMS, type Team } from './script.ts';

export const HEALTH = 20;
export const MARCH_MS = 5000;
export const KINDS = new Map([
  ['3', { cost: 3, power: 2 }],
  ['10', { cost: 10, power: 9 }],
]);

export const LONGEST_STEP_MS = 1000;
/** A timer of 16 ms that counts as a sixtieth of a second runs 4% fast, and one of 17 ms runs 2% slow. */
export const DRIFT = { fast: 1.045, slow: 0.97 };
/** Scripts give orders this long after a whole second, by when any engine has paid the coin. */
export const COIN_DELAY_MS = 900;

export const coinsAt = (time: number) => ({
  least: Math.max(Math.floor(Math.min(time - COIN_DELAY_MS, time * DRIFT.slow) / 1000), 0),
  most: Math.floor((time * DRIFT.fast) / 1000),
});

export interface Order {
  readonly team: Team;
  readonly power: number;
  readonly at: number;
}

/** What becomes of a soldier if no more orders come. */
export interface Fate extends Order {
  endsAt: number;
  /** Absent if it arrives. */
  killer?: Fate;
  /** When it first wins a fight. */
  winsAt?: number;
  /** How many others end just before it. An engine may settle one of them in each step. */
  queued: number;
}

export function foresee(orders: readonly Order[]): Fate[] {
  const fates: Fate[] = orders.map((order) => ({ ...order, endsAt: order.at + MARCH_MS, queued: 0 }));
  const [firsts = [], seconds = []] = TEAMS.map((team) => fates.filter((fate) => fate.team === team));
  const ends: number[] = [];
  while (firsts[0] || seconds[0]) {
    const [a, b] = [firsts[0], seconds[0]];
    let gone: Fate[];
    if (a && b && Math.abs(a.at - b.at) < MARCH_MS) {
      const meeting = (a.at + b.at + MARCH_MS) / 2;
      gone = [a, b].filter(({ power }) => power === Math.min(a.power, b.power));
      for (const [one, other] of [
        [a, b],
        [b, a],
      ] as const) {
        if (gone.includes(one)) Object.assign(one, { endsAt: meeting, killer: other });
        else one.winsAt ??= meeting;
      }
    } else gone = [(a && (!b || a.at < b.at) ? a : b) as Fate];
    for (const fate of gone) {
      fate.queued = ends.filter((end) => fate.endsAt - end < LONGEST_STEP_MS).length;
      (fate.team === 'first' ? firsts : seconds).shift();
    }
    ends.push(gone[0]?.endsAt ?? 0);
  }
  return fates;
}

/** Where a soldier dies, from the first castle. */
export function placeOfDeath({ team, at, endsAt }: Fate): number {
  return (team === 'first' ? endsAt - at : MARCH_MS - (endsAt - at)) / 1000;
}

/** Whether an order given now meets an enemy so near its arrival that the length of a step decides the matter. */
export function isTooClose(fates: readonly Fate[], team: Team, time: number): boolean {
  return fates.some(
    (fate) => fate.team === otherTeam(team) && !fate.killer && time - fate.at > 3000 && time - fate.at < 7000,
  );
}

/** By when things may and must have happened, for an engine with steps this long. */
export function tolerance(stepMs: number) {
  const early = stepMs + MARCH_MS * (DRIFT.fast - 1);
  // Fights may be settled less often than soldiers move, so the longest step is always allowed for.
  const late = ({ queued }: Fate) => LONGEST_STEP_MS - 1 + queued * Math.min(stepMs, 500);
  return {
    may: (fate: Fate, time: number) => time >= fate.endsAt - early,
    must: (fate: Fate, time: number) => time >= fate.endsAt + late(fate),
    /** Of a distance, in units. */
    slack: (age: number) => (stepMs + 100 + age * (DRIFT.fast - 1)) / 1000,
    placeSlack: (fate: Fate) => late(fate) / 1000 + 0.05,
  };
}

export type Tolerance = ReturnType<typeof tolerance>;

export const damageTo = (team: Team, fates: readonly Fate[], hasEnded: (fate: Fate) => boolean) =>
  fates.reduce(
    (sum, fate) => sum + (fate.team !== team && !fate.killer && hasEnded(fate) ? fate.power : 0),
    0,
  );
