import { type Helper, startHelper } from './helper.ts';
import type { ScoringJobs, Settings } from './scoring.ts';

/** A scored class takes much memory, which an idle desk gives back. A job that takes this long is stuck. */
const IDLE_MS = 10 * 60_000;

export function createScorer(folder: string, settings: Settings) {
  let helper: Helper | undefined;
  let timer: NodeJS.Timeout | undefined;
  async function stop() {
    clearTimeout(timer);
    await helper?.stop();
  }
  function rest() {
    clearTimeout(timer);
    timer = setTimeout(stop, IDLE_MS).unref();
  }
  return {
    stop,
    ask<Job extends keyof ScoringJobs>(job: Job, ...args: Parameters<ScoringJobs[Job]>) {
      if (!helper || helper.isOver()) {
        helper = startHelper();
        rest();
        // If this fails, so does the job after it.
        helper.ask('open', folder, settings).catch(() => {});
      }
      if (!helper.isBusy()) rest();
      return helper.ask<keyof ScoringJobs>(job, ...args).finally(rest) as ReturnType<ScoringJobs[Job]>;
    },
  };
}
