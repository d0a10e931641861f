import type { ClassSetup, Participant } from '@manyhands/course/folder';
import type { Found } from './gather.ts';

export interface Timed {
  time: number;
  /** Whose word the time is. */
  by: 'worksheet' | 'teacher' | 'site' | 'now';
}

/** A zip that has no date writes its first one, in 1980. */
const EARLIEST = Date.UTC(2000, 0);

/**
 * A zip's clock has no time zone. Moodle's is the school's own. Canvas runs on UTC for every school, so there the
 * later reading is taken, which makes nothing earlier than it was.
 */
function siteTime({ stamp, sender }: Found, setup: ClassSetup): number | undefined {
  if (!stamp || stamp.time) return stamp?.time;
  try {
    const local = setup.readTime(stamp.clock);
    return sender?.site === 'Canvas' ? Math.max(local, setup.readTime(`${stamp.clock}Z`)) : local;
  } catch {
    return undefined;
  }
}

/**
 * The surest time that there is. A zip's own comes after the teacher's, since it is often that of the download.
 * Nothing is later than `now`, or the server's next receipts would have to wait for it.
 */
export function timeOf(
  found: Found,
  known: { setup: ClassSetup; now: number; given?: number; participant?: Participant; closes: number },
): Timed {
  const { setup, now, given, participant, closes } = known;
  const site = siteTime(found, setup);
  const times = [
    ['worksheet', participant?.time()],
    ['teacher', given],
    ['site', site && site > EARLIEST ? site : undefined],
  ] as const;
  for (const [by, time] of times) {
    // One time for the whole class must not make on time what the site calls late.
    if (time !== undefined && !(found.sender?.isLate && by === 'teacher' && time <= closes))
      return { time: Math.min(time, now), by };
  }
  return { time: now, by: 'now' };
}
