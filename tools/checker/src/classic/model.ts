// The rules of the duel, exactly, and how far from them an engine that moves in steps may be.
import { marchMs, type Rules, type SoldierKind } from './rules.ts';
import { otherTeam, TEAMS, type Team } from './script.ts';

export const LONGEST_STEP_MS = 1000;
/** A timer of 16 ms that counts as a sixtieth of a second runs 4% fast, and one of 17 ms runs 2% slow. */
export const DRIFT = { fast: 1.045, slow: 0.97 };
/** Scripts give orders this long after a whole second, by when any engine has paid the coin. */
export const COIN_DELAY_MS = 900;
/** Two things that happen within this time of each other may be settled in either order. */
const CLOSE_MS = 2 * LONGEST_STEP_MS;
/** In a march of this length, the longest step hides what a slow timer loses. */
const SHORT_MARCH_MS = 5000;
/** A script that plays for longer would make the check too slow, and is left out. */
export const LONGEST_PLAY_MS = 300_000;
/** More than adding up tenths can be out by. */
export const ROUNDING = 1e-6;

/** An engine may count fractions of coins, and so have them before the whole second. */
export const coinsAt = ({ income }: Rules, time: number) => ({
  least:
    Math.max(Math.floor(Math.min(time - COIN_DELAY_MS, time * DRIFT.slow) / 1000), 0) * income -
    (Number.isInteger(income * 8) ? 0 : ROUNDING),
  most: ((time * DRIFT.fast) / 1000) * income,
});

/** Until each castle surely has this many coins, and then some whole seconds more. */
export function savingMs({ income }: Rules, coins: number, spareSeconds = 0): number {
  const ms = Math.ceil(coins / income + (Number.isInteger(income * 8) ? 0 : ROUNDING / income)) * 1000;
  const drifted = Math.max(Math.ceil((ms / DRIFT.slow - ms - COIN_DELAY_MS) / 1000), 0);
  return ms + (drifted + spareSeconds) * 1000 + COIN_DELAY_MS;
}

export interface Order extends Pick<SoldierKind, 'power' | 'speed'> {
  readonly team: Team;
  readonly at: number;
}

/** What becomes of a soldier if no more orders come. */
export interface Fate extends Order {
  /** When it would arrive, if nobody stopped it. */
  readonly arrivesAt: number;
  endsAt: number;
  /** Absent if it arrives. */
  killer?: Fate;
  /** When it first wins a fight. */
  winsAt?: number;
  /** How many others end just before it. An engine may settle one of them in each step. */
  queued: number;
}

/** No soldier may overtake one of its own side: see `isTooClose`. */
export function foresee(rules: Rules, orders: readonly Order[]): Fate[] {
  const fates = orders.map((order): Fate => {
    const arrivesAt = order.at + marchMs(rules, order);
    return { ...order, arrivesAt, endsAt: arrivesAt, queued: 0 };
  });
  const [firsts = [], seconds = []] = TEAMS.map((team) => fates.filter((fate) => fate.team === team));
  const ends: number[] = [];
  while (firsts[0] || seconds[0]) {
    const [a, b] = [firsts[0], seconds[0]];
    let gone: Fate[];
    if (a && b && a.at < b.arrivesAt && b.at < a.arrivesAt) {
      const meeting = (a.at * a.speed + b.at * b.speed + rules.distance * 1000) / (a.speed + b.speed);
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

/** How far a soldier has walked by a time, if it is still on its way. */
export const walked = ({ at, speed }: Order, time: number) => ((time - at) * speed) / 1000;

/** Where a soldier dies, from the first castle. */
export const placeOfDeath = ({ distance }: Rules, fate: Fate): number =>
  fate.team === 'first' ? walked(fate, fate.endsAt) : distance - walked(fate, fate.endsAt);

/**
 * Whether the length of a step decides what becomes of an order given now, because it meets an enemy as one of them
 * arrives. An order that could overtake a soldier of its own side counts too, since that has a check of its own.
 */
export function isTooClose(rules: Rules, fates: readonly Fate[], order: Order): boolean {
  const { team, speed, at } = order;
  const drift = (fate: Fate) => Math.max(fate.endsAt - fate.at - SHORT_MARCH_MS, 0) * (DRIFT.fast - 1);
  const mayBeThere = (fate: Fate) => at < fate.endsAt + CLOSE_MS + drift(fate);
  return fates.some((fate) =>
    fate.team === otherTeam(team)
      ? (!fate.killer && Math.abs(fate.endsAt - at) < CLOSE_MS + drift(fate)) ||
        (mayBeThere(fate) && Math.min(marchMs(rules, order), marchMs(rules, fate)) <= CLOSE_MS)
      : fate.speed < speed && mayBeThere(fate),
  );
}

/** By when things may and must have happened, for an engine with steps this long. */
export function tolerance(rules: Rules, stepMs: number) {
  const isEven = Number.isInteger(rules.distance) && rules.kinds.every(({ speed }) => speed === 1);
  const marchOf = ({ at, arrivesAt }: Fate) => arrivesAt - at;
  const early = (fate: Fate) => stepMs + marchOf(fate) * (DRIFT.fast - 1);
  // Fights may be settled less often than soldiers move, so the longest step is always allowed for.
  const late = (fate: Fate) =>
    LONGEST_STEP_MS -
    1 +
    fate.queued * Math.min(stepMs, 500) +
    (isEven ? 0 : stepMs) +
    Math.max(marchOf(fate) - SHORT_MARCH_MS, 0) * (1 / DRIFT.slow - 1);
  return {
    may: (fate: Fate, time: number) => time >= fate.endsAt - early(fate),
    must: (fate: Fate, time: number) => time >= fate.endsAt + late(fate),
    /** Of a distance, in units. */
    slack: ({ at, speed }: Fate, time: number) =>
      ((stepMs + 100 + (time - at) * (DRIFT.fast - 1)) * speed) / 1000,
    placeSlack: (fate: Fate) => (late(fate) * Math.max(fate.speed, fate.killer?.speed ?? 0)) / 1000 + 0.05,
  };
}

export type Tolerance = ReturnType<typeof tolerance>;

export const damageTo = (team: Team, fates: readonly Fate[], hasEnded: (fate: Fate) => boolean) =>
  fates.reduce(
    (sum, fate) => sum + (fate.team !== team && !fate.killer && hasEnded(fate) ? fate.power : 0),
    0,
  );
