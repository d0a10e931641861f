import type { Soldier } from '../types.ts';
import type { SideStatus } from './status.ts';

/** A status has no ids and may move in jumps. This is a soldier followed from one status to the next. */
export interface Tracked {
  /** As it is shown: gliding, and so up to a step ahead of what the engine said. */
  soldier: Soldier;
  reported: number;
  reportedAt: number;
}

/** The contract lets an engine move its soldiers this seldom. */
const LONGEST_STEP_MS = 1000;

/** How long a shown soldier takes to make up most of a difference from the engine's. */
const EASING_MS = 200;

/**
 * For each soldier now listed, the one it was before, if any. Soldiers leave from the front and never
 * walk backwards, so the lists are lined up from the back.
 */
export function lineUp(before: readonly Tracked[], now: SideStatus['soldiers']): (Tracked | undefined)[] {
  let last = before.length - 1;
  const matches = [...now].reverse().map(({ power, distance }) => {
    for (let index = last; index >= 0; index--) {
      const candidate = before[index];
      if (candidate?.soldier.power !== power || candidate.reported > distance) continue;
      last = index - 1;
      return candidate;
    }
    return undefined;
  });
  return matches.reverse();
}

/** Whether the engine has left a soldier where it is for longer than any step takes, even on a slow computer. */
export const isStanding = ({ reportedAt }: Tracked, time: number): boolean =>
  time - reportedAt > 1.5 * LONGEST_STEP_MS;

/** Walks a shown soldier on, but not past `limit` (the enemy) unless the engine says that it is past. */
export function glide(tracked: Tracked, time: number, elapsed: number, limit: number): void {
  const { soldier, reported, reportedAt } = tracked;
  const walk = (ms: number) => (soldier.speed * ms) / 1000;
  const expected = reported + walk(Math.min(time - reportedAt, LONGEST_STEP_MS));
  const walked = soldier.distance + walk(elapsed);
  const eased = walked + (expected - walked) * Math.min(elapsed / EASING_MS, 1);
  const distance = Math.max(soldier.distance, Math.min(eased, Math.max(limit, reported)));
  tracked.soldier = { ...soldier, distance };
}
