// The event loop of a check. It stops at each step, so that the checker hears of it and gives a new budget.
import { wait } from 'sandbox:tools';
import { fire, virtual } from './clock.ts';
import type { Reason, Step } from './news.ts';

/** With `how`, the runner itself gave up. */
export interface Failure {
  readonly error?: unknown;
  readonly reason?: Reason;
}

interface Guard {
  readonly deadline: number;
  readonly timeout: number;
  end(failure?: Failure): void;
}

/** After this many of the package's timers in a row, what a test waits for is not coming. */
const MOST_IDLE_TIMERS = 20_000;

const guards: Guard[] = [];
const steps: { step: Step; error: unknown; heard(): void }[] = [];
let last: (typeof steps)[number] | undefined;
let interruption: unknown;
let wake = () => {};

/** Resolves once the checker has heard of it. */
export const tell = (step: Step, error?: unknown): Promise<void> =>
  new Promise((heard) => steps.push({ step, error, heard }));

export const lastError = (): unknown => last?.error;

/** The sandbox stops an endless loop with an error. Only that error knows the place, so it is passed on at once. */
function notice(error: unknown): void {
  try {
    if (error instanceof Error && error.name === 'InternalError' && error.message === 'interrupted')
      interruption ??= error;
  } catch {}
  if (interruption) wake();
}

/** Runs some of the check's code until it ends, fails, runs out of time, or waits for what cannot come. */
export function guarded(run: () => unknown, timeout = Infinity): Promise<Failure | undefined> {
  return new Promise((resolve) => {
    const guard: Guard = {
      timeout,
      deadline: virtual.now + timeout,
      end(failure) {
        if (guards.includes(guard)) guards.splice(guards.indexOf(guard), 1);
        notice(failure?.error);
        resolve(failure);
      },
    };
    guards.push(guard);
    (async () => run())().then(
      () => guard.end(),
      (error) => guard.end({ error }),
    );
  });
}

/** Goes on until the next step. `onUncaught` hears of an error in a timer, and tells whether it ends the test at hand. */
export async function nextStep(onUncaught: (owner: unknown, error: unknown) => boolean): Promise<Step> {
  last?.heard();
  for (let idle = 0; ; ) {
    if (!interruption)
      await new Promise<void>((resolve) => {
        wake = resolve;
        wait(0).then(resolve);
      });
    if (interruption) throw interruption;
    last = steps.shift();
    if (last) return last.step;

    const [timer] = virtual.timers;
    const late = guards.findLast(({ deadline }) => deadline < (timer?.at ?? Infinity));
    if (late) {
      virtual.now = Math.max(virtual.now, late.deadline);
      late.end({ reason: { how: 'slow', ms: late.timeout } });
    } else if (!timer || idle > MOST_IDLE_TIMERS) {
      const guard = guards.at(-1);
      if (!guard) throw new Error('The check cannot go on');
      guard.end({ reason: { how: 'stuck' } });
      idle = 0;
    } else {
      const isAwaited = virtual.timers.some(({ isTeachers, api }) => isTeachers && api === 'setTimeout');
      idle = isAwaited ? 0 : idle + 1;
      try {
        fire(virtual, timer.at);
      } catch (error) {
        notice(error);
        if (onUncaught(timer.lasts ? undefined : timer.owner, error)) guards.at(-1)?.end({ error });
      }
    }
  }
}
