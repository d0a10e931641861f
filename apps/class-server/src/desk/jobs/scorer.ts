import { slip } from '../phrase.ts';
import { type Helper, startHelper } from './helper.ts';
import type { ScoringJobs, Settings } from './scoring.ts';

/** A scored class takes much memory, which is given back once a lesson's time has passed with nothing to do. */
const IDLE_MS = 60 * 60_000;
/** A job that takes this long is stuck. */
const JOB_MS = 10 * 60_000;

export function createScorer(folder: string, settings: Settings) {
  let helper: Helper | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;
  function rest(ms: number) {
    clearTimeout(timer);
    timer = setTimeout(() => helper?.stop(), ms).unref();
  }
  return {
    async close(): Promise<void> {
      isClosed = true;
      clearTimeout(timer);
      await helper?.stop();
    },
    ask<Job extends keyof ScoringJobs>(job: Job, ...args: Parameters<ScoringJobs[Job]>) {
      if (isClosed) return Promise.reject(slip('job.stopped'));
      if (!helper || helper.isOver()) {
        helper = startHelper();
        rest(JOB_MS);
        // If this fails, so does the job after it.
        helper.ask('open', folder, settings).catch(() => {});
      }
      if (!helper.isBusy()) rest(JOB_MS);
      return helper
        .ask<keyof ScoringJobs>(job, ...args)
        .finally(() => rest(helper?.isBusy() ? JOB_MS : IDLE_MS)) as ReturnType<ScoringJobs[Job]>;
    },
  };
}
