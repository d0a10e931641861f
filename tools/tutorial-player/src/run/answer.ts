import type { Exercise, Files } from '../format/model.ts';
import { CHECKER, type CheckEngine, type Report } from './report.ts';
import { type Pace, runChecks } from './run.ts';

/** What an answer is held to. */
export type Task = Pick<Exercise, 'packages' | 'checks' | 'checker'>;

/** The checker beats at every call to the engine, far more often than a watchdog needs. */
const BEAT_MS = 100;

/** Runs a lesson's own checks and then, if the lesson asks for it, the checker. */
export async function checkAnswer(
  task: Task,
  files: Files,
  pace: Pace,
  checkEngine?: CheckEngine,
): Promise<Report> {
  const { packages, checks, checker } = task;
  const report = await runChecks({ files, packages }, checks, pace);
  if (!checker || !checkEngine) return report;
  const all = { ...report, checks: [...report.checks, CHECKER] };
  if (report.failure) return all;

  let lastBeat = 0;
  const breaches = await checkEngine({ ...packages, ...files }, checker, {
    beat() {
      if (performance.now() - lastBeat < BEAT_MS) return;
      lastBeat = performance.now();
      pace.onBusy?.(true);
    },
  });
  pace.onBusy?.(false);
  return breaches.length
    ? { ...all, failure: { kind: 'breach', breaches } }
    : { ...all, passed: all.checks.length };
}
