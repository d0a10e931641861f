// Two lines of time: the virtual one, which the runner moves while a test waits, and that of `mock.timers`.

export type Api = 'setTimeout' | 'setInterval' | 'setImmediate';

export interface Timer {
  readonly api: Api;
  readonly run: () => void;
  readonly delay: number;
  readonly isTeachers: boolean;
  /** Started as the package was imported, or by such a timer. It follows whichever line is in use. */
  readonly lasts: boolean;
  /** The test that started it. */
  readonly owner: unknown;
  line: Line;
  at: number;
}

export interface Line {
  now: number;
  /** The next one due is first. */
  timers: Timer[];
}

export const virtual: Line = { now: 0, timers: [] };
export const mocked: Line = { now: 0, timers: [] };

export const clock = {
  /** What `mock.timers` stands in for. Nothing while it is off. */
  apis: undefined as readonly string[] | undefined,
  /** What `Date.now()` gives at the start of each line. */
  epoch: Date.now(),
  mockedEpoch: 0,
  isLasting: false,
  /** Whether the package noted the time as it was imported. */
  wasReadAtImport: false,
  owner: undefined as unknown,
};

export const lineFor = (api: string): Line => (clock.apis?.includes(api) ? mocked : virtual);

/** All the time that has passed on both lines. */
export const elapsed = (): number => virtual.now + mocked.now;

export function dateNow(): number {
  if (clock.isLasting) clock.wasReadAtImport = true;
  return Math.floor(lineFor('Date') === mocked ? clock.mockedEpoch + mocked.now : clock.epoch + elapsed());
}

export function enqueue(timer: Timer, line: Line, wait: number): void {
  timer.line = line;
  timer.at = line.now + wait;
  const isFirst = timer.api === 'setImmediate';
  const before = line.timers.findLastIndex(({ at, api }) =>
    isFirst ? at < timer.at || api === 'setImmediate' : at <= timer.at,
  );
  line.timers.splice(before + 1, 0, timer);
}

function remove(timer: Timer | undefined): void {
  const index = timer?.line.timers.indexOf(timer) ?? -1;
  if (index >= 0) timer?.line.timers.splice(index, 1);
}

/** Runs the first timer of a line. Its callback finds the clock at `seen`. */
export function fire(line: Line, seen: number): void {
  const timer = line.timers.shift() as Timer;
  line.now = timer.at;
  if (timer.api === 'setInterval') enqueue(timer, line, Math.max(timer.delay, 1));
  line.now = seen;
  const was = clock.isLasting;
  clock.isLasting = timer.lasts;
  try {
    timer.run();
  } finally {
    clock.isLasting = was;
  }
}

const byId = new Map<number, Timer>();

export function cancel(handle: unknown): void {
  remove(byId.get(Number(handle)));
}

/** Makes `setTimeout` or one of its kin. With no `line`, it takes the one in use at each call. */
export function starter(api: Api, isTeachers: boolean, line?: Line) {
  return (callback: unknown, ...rest: unknown[]): object => {
    if (typeof callback !== 'function')
      throw new TypeError(`${api} needs a function, but was given ${typeof callback}`);
    const on = line ?? lineFor(api);
    const asked = api === 'setImmediate' ? 0 : Number(rest.shift());
    // A package's chain of timers with no delay must not hold time still.
    const least = api === 'setImmediate' || (on === mocked && !clock.isLasting) ? 0 : 1;
    const delay = asked >= 1 && asked < 2 ** 31 ? asked : least;
    const lasts = clock.isLasting && !isTeachers;
    const run = () => callback(...rest);
    const timer: Timer = { api, run, delay, isTeachers, lasts, owner: clock.owner, line: on, at: 0 };
    enqueue(timer, on, delay);
    const id = byId.size + 1;
    // A package could otherwise clear the check's timers, by counting.
    const key = isTeachers ? id + secret : id;
    byId.set(key, timer);
    const handle: object = {
      ref: () => handle,
      unref: () => handle,
      hasRef: () => true,
      close: () => remove(timer),
      refresh() {
        remove(timer);
        enqueue(timer, timer.line, delay);
        return handle;
      },
      [Symbol.toPrimitive]: () => key,
    };
    return handle;
  };
}

let secret = 0;

export function hideTimers(key: number): void {
  secret = key;
}
