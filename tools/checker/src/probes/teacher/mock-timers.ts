import {
  type Api,
  cancel,
  clock,
  dateNow,
  elapsed,
  enqueue,
  fire,
  type Line,
  mocked,
  starter,
  virtual,
} from './clock.ts';
import { Misuse } from './misuse.ts';

const APIS = ['setTimeout', 'setInterval', 'setImmediate', 'Date', 'scheduler.wait'];

/** The package's lasting timers go over to the other line, each with the time that it had left. */
function carry(from: Line, to: Line, apis: readonly string[]): void {
  const moving = from.timers.filter(({ lasts, api }) => lasts && apis.includes(api));
  from.timers = from.timers.filter((timer) => !moving.includes(timer));
  for (const timer of moving) enqueue(timer, to, Math.max(timer.at - from.now, 0));
}

function timeOf(given: unknown, name: string): number {
  const time = given instanceof Date ? given.getTime() : given;
  if (typeof time === 'number' && time >= 0) return time;
  throw new Misuse(`${name} must be a number of milliseconds, 0 or more`, 'ERR_INVALID_ARG_VALUE');
}

function needEnabled(): void {
  if (!clock.apis) throw new Misuse('Call mock.timers.enable() first', 'ERR_INVALID_STATE');
}

function tick(ms: unknown = 1): void {
  needEnabled();
  const until = mocked.now + timeOf(ms, 'The time of tick');
  // Node puts the clock at the end before any timer runs. A package sees each at its own time, as it would in an app.
  for (let next = mocked.timers[0]; next && next.at <= until; next = mocked.timers[0])
    fire(mocked, next.isTeachers ? until : next.at);
  mocked.now = until;
}

/** The `timers` of one `mock`. */
export function createMockTimers() {
  let isOn = false;
  function reset(): void {
    if (!isOn) return;
    if (clock.wasReadAtImport) clock.epoch = dateNow() - elapsed();
    carry(mocked, virtual, APIS);
    [isOn, clock.apis, mocked.timers] = [false, undefined, []];
  }
  return {
    enable(options: string[] | { apis?: string[]; now?: number | Date } = {}): void {
      if (isOn) throw new Misuse('The mock timers are already enabled', 'ERR_INVALID_STATE');
      const { apis = APIS, now } = Array.isArray(options) ? { apis: options, now: undefined } : options;
      const unknown = apis.find((api) => !APIS.includes(api));
      if (unknown) throw new Misuse(`${unknown} is not one of ${APIS.join(', ')}`, 'ERR_INVALID_ARG_VALUE');
      // A package that has noted the time must not find that it ran backwards.
      const start = now === undefined && clock.wasReadAtImport ? dateNow() : timeOf(now ?? 0, 'now');
      [isOn, clock.apis, clock.mockedEpoch] = [true, [...apis], start - mocked.now];
      carry(virtual, mocked, apis);
    },
    tick,
    runAll(): void {
      needEnabled();
      const last = mocked.timers.at(-1);
      if (last) tick(Math.max(last.at - mocked.now, 0));
    },
    /** As in Node, the timers that it passes run at the next `tick`. */
    setTime(time: unknown = 0): void {
      needEnabled();
      const jump = timeOf(time, 'The time of setTime') - (clock.mockedEpoch + mocked.now);
      clock.mockedEpoch += jump;
      for (const timer of mocked.timers) if (!timer.lasts) timer.at -= jump;
      mocked.timers.sort((a, b) => a.at - b.at);
    },
    reset,
    [(Symbol as { dispose?: symbol }).dispose ?? Symbol.for('dispose')]: reset,
  };
}

interface Waiting {
  signal?: AbortSignal;
}

function promised(api: Api, ms: unknown, value: unknown, { signal }: Waiting = {}): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const handle = starter(api, true)(() => resolve(value), ms);
    const abort = () => {
      cancel(handle);
      const error = new Error('The operation was aborted', { cause: signal?.reason });
      reject(Object.assign(error, { name: 'AbortError', code: 'ABORT_ERR' }));
    };
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  });
}

/** `node:timers/promises` */
export const timerPromises = {
  setTimeout: (ms?: number, value?: unknown, options?: Waiting) => promised('setTimeout', ms, value, options),
  setImmediate: (value?: unknown, options?: Waiting) => promised('setImmediate', 0, value, options),
  async *setInterval(ms?: number, value?: unknown, { signal }: Waiting = {}) {
    let [due, wake] = [0, () => {}];
    const handle = starter('setInterval', true)(() => {
      due++;
      wake();
    }, ms);
    signal?.addEventListener('abort', () => wake());
    try {
      for (; ; due--) {
        if (due === 0 && !signal?.aborted)
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        if (signal?.aborted) await promised('setTimeout', 0, value, { signal });
        yield value;
      }
    } finally {
      cancel(handle);
    }
  },
  scheduler: {
    wait: (ms?: number, options?: Waiting) => promised('setTimeout', ms, undefined, options),
    yield: () => promised('setImmediate', 0, undefined),
  },
};
