import type { Cue } from '@manyhands/core';

const PULSE_MS = 500;
/** A page that ran nothing for this long was frozen. */
const FROZEN_MS = 2000;
/** How long overdue timers and messages get to pour in afterwards. */
const SETTLE_MS = 250;
const FRESH_MS = 1000;
const MOST_CUES = 200;

/**
 * Holds cues until the next frame, and throws away those for things that happened while nobody watched.
 * Reading the scene can bring that backlog too, so `onReturn` must ask for a frame, whose cues are dropped.
 */
export function createInbox(onReturn: () => void, signal: AbortSignal) {
  let waiting: { cue: Cue; at: number }[] = [];
  let lastAwake = performance.now();
  let returnedAt = -Infinity;
  let returning = false;

  function comeBack() {
    returnedAt = performance.now();
    returning = true;
    onReturn();
  }

  /** A steady pulse is what tells a frozen page from a game in which nobody has moved. */
  function pulse() {
    const now = performance.now();
    if (now - lastAwake > FROZEN_MS) comeBack();
    lastAwake = now;
    return now;
  }

  const pulsing = setInterval(pulse, PULSE_MS);
  signal.addEventListener('abort', () => clearInterval(pulsing));
  document.addEventListener('visibilitychange', comeBack, { signal });

  return {
    add(cue: Cue): boolean {
      const at = pulse();
      if (document.hidden || at - returnedAt < SETTLE_MS) return false;
      if (waiting.push({ cue, at }) > MOST_CUES) waiting.shift();
      return true;
    },
    take(): Cue[] {
      const now = pulse();
      const fresh = returning ? [] : waiting.filter(({ at }) => now - at < FRESH_MS);
      returning = false;
      waiting = [];
      return fresh.map(({ cue }) => cue);
    },
  };
}
