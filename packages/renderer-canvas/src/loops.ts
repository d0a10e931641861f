import type { Cue, Loop } from '@manyhands/core';

/** Keeps the beat of a scene's loops. */
export function createLoops() {
  let beats = new Map<string, number>();
  return {
    /** Beats that were missed are skipped, not made up. */
    due(loops: readonly Loop[], now: number): Cue[] {
      const before = beats;
      beats = new Map();
      return loops.flatMap(({ id, everyMs, cues }) => {
        const beat = before.get(id) ?? now;
        const period = Math.max(everyMs, 1);
        beats.set(id, beat > now ? beat : now + period - ((now - beat) % period));
        return beat <= now ? cues : [];
      });
    },
    next: () => Math.min(...beats.values()),
  };
}
