import { hostTime, hostTimer } from './host.ts';

export interface Clock {
  /** Milliseconds since some fixed moment. Never goes back. */
  now(): number;
  /** Calls back once, `ms` from now. Returns a function that cancels it. */
  after(ms: number, callback: () => void): () => void;
}

export interface ManualClock extends Clock {
  /** Moves time on, stopping at each timer that falls due, earliest first. */
  advance(ms: number): void;
}

export interface PausableClock extends Clock {
  setPaused(paused: boolean): void;
}

interface Timer {
  at: number;
  callback: () => void;
  cancel?: () => void;
}

// Hosts fire a longer timer at once.
const LONGEST_TIMER = 2 ** 31 - 1;

/** The wall clock, in whole milliseconds. */
export const realClock: Clock = {
  now: () => Math.floor(hostTime()),
  after(ms, callback) {
    const due = realClock.now() + ms;
    let cancel: () => void;
    const wait = () => {
      const left = Math.min(Math.ceil(due - realClock.now()), LONGEST_TIMER);
      // Host timers can also be a millisecond early.
      cancel = hostTimer(Math.max(left, 0), () => (realClock.now() < due ? wait() : callback()));
    };
    wait();
    return () => cancel();
  },
};

/** A clock that starts at 0 and moves only when told to. */
export function manualClock(): ManualClock {
  let now = 0;
  // Sixty steps of 1000 / 60 must make a second, so time is rounded and the rest carried to the next step.
  let carried = 0;
  const timers = new Set<Timer>();
  return {
    now: () => now,
    after(ms, callback) {
      const timer = { at: now + Math.max(ms, 0), callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    advance(ms) {
      if (!(Number.isFinite(ms) && ms >= 0))
        throw new RangeError(
          `Advance a clock by a number of milliseconds from 0, not by the ${typeof ms} ${ms}.`,
        );
      const exact = now + carried + ms;
      const end = Math.round(exact * 1e6) / 1e6;
      carried = exact - end;
      for (;;) {
        let next: Timer | undefined;
        for (const timer of timers) if (next ? timer.at < next.at : timer.at < end + 1e-6) next = timer;
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.callback();
      }
      // A callback may have advanced the clock further.
      now = Math.max(now, end);
    },
  };
}

/** Starts at 0 and follows `base`, except that it and its timers stand still while paused. */
export function pausableClock(base: Clock): PausableClock {
  let origin = base.now();
  let pausedAt: number | undefined;
  const timers = new Set<Timer>();
  const now = () => pausedAt ?? base.now() - origin;

  function arm(timer: Timer) {
    timer.cancel?.();
    if (pausedAt !== undefined) return;
    timer.cancel = base.after(timer.at - now(), () => {
      timers.delete(timer);
      timer.callback();
    });
  }

  return {
    now,
    after(ms, callback) {
      const timer: Timer = { at: now() + ms, callback };
      timers.add(timer);
      arm(timer);
      return () => {
        timers.delete(timer);
        timer.cancel?.();
      };
    },
    setPaused(paused) {
      const time = now();
      if (pausedAt !== undefined) origin = base.now() - time;
      pausedAt = paused ? time : undefined;
      timers.forEach(arm);
    },
  };
}
