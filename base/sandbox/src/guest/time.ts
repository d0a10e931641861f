interface Timer {
  readonly id: number;
  readonly run: () => void;
  at: number;
  /** How many timers in a row led to this one. */
  depth: number;
  readonly every?: number;
  /** Runs after all others of its instant. */
  readonly last?: boolean;
}

const FRAME_MS = 16;

let now = 0;
let until = 0;
let depth = 0;
let lastId = 0;
/** The next one due is at the end. */
const queue: Timer[] = [];

function enqueue(timer: Timer): number {
  let low = 0;
  for (let high = queue.length; low < high; ) {
    const middle = (low + high) >> 1;
    const other = queue[middle] as Timer;
    if (other.at > timer.at || (other.at === timer.at && other.last && !timer.last)) low = middle + 1;
    else high = middle;
  }
  if (low === queue.length) queue.push(timer);
  else queue.splice(low, 0, timer);
  return timer.id;
}

/** As in a browser, a chain of timers slows to one in 4 ms, so that it cannot hold time still. */
const dueAfter = (delay: number) => now + (depth > 5 ? Math.max(delay, 4) : delay);

function schedule(
  repeats: boolean,
  callback: unknown,
  delay: unknown,
  args: unknown[],
  id = ++lastId,
): number {
  if (typeof callback !== 'function') {
    const name = repeats ? 'setInterval' : 'setTimeout';
    throw new TypeError(`${name} needs a function, but was given ${typeof callback}`);
  }
  const ms = Math.max(Number(delay) | 0, 0);
  const run = args.length > 0 ? () => callback(...args) : (callback as () => void);
  return enqueue({ id, run, at: dueAfter(ms), depth: depth + 1, every: repeats ? ms : undefined });
}

function cancel(id: unknown): void {
  const index = queue.findIndex((timer) => timer.id === Number(id));
  if (index >= 0) queue.splice(index, 1);
}

/** Node's timers are objects, and code written for it calls `unref` on them. */
function handle(repeats: boolean, callback: unknown, delay: unknown, args: unknown[]) {
  const id = schedule(repeats, callback, delay, args);
  let hasRef = true;
  function setRef(value: boolean) {
    hasRef = value;
    return timer;
  }
  const timer: object = {
    ref: () => setRef(true),
    unref: () => setRef(false),
    hasRef: () => hasRef,
    refresh() {
      cancel(id);
      schedule(repeats, callback, delay, args, id);
      return timer;
    },
    [Symbol.toPrimitive]: () => id,
    toJSON: () => id,
  };
  return timer;
}

export const currentTime = () => now;

export function resetTime(): void {
  [now, depth, queue.length] = [0, 0, 0];
}

export function aim(time: number): void {
  until = time;
}

export function fire(): number {
  const next = queue.length - 1;
  const timer = queue[next];
  if (!timer || timer.at > until) {
    if (until !== Infinity) now = until;
    depth = 0;
    return 0;
  }
  now = timer.at;
  depth = timer.last ? 0 : timer.depth;
  const { run, every } = timer;
  if (every === undefined) queue.pop();
  else {
    timer.at = now + (every || 1);
    timer.depth++;
    // A quick interval is usually the next one due again, and stays where it is.
    if (next > 0 && (queue[next - 1] as Timer).at <= timer.at) enqueue(queue.pop() as Timer);
  }
  run();
  return 1;
}

/** Resolves once that much time has passed and everything due by then has run. */
export function wait(ms: number): Promise<void> {
  return new Promise((run) => enqueue({ id: ++lastId, run, at: now + ms, depth: 0, last: true }));
}

export function timeGlobals(epoch: number) {
  const RealDate = Date;
  const dateNow = () => Math.floor(epoch + now);
  function VirtualDate(...args: unknown[]) {
    if (!new.target) return new RealDate(dateNow()).toString();
    return Reflect.construct(RealDate, args.length > 0 ? args : [dateNow()], new.target);
  }
  Object.assign(VirtualDate, {
    prototype: RealDate.prototype,
    now: dateNow,
    parse: Date.parse,
    UTC: Date.UTC,
  });
  Object.defineProperty(VirtualDate, 'name', { value: 'Date' });
  RealDate.prototype.constructor = VirtualDate;
  return {
    Date: VirtualDate,
    performance: { now: () => now, timeOrigin: epoch, mark() {}, measure() {} },
    setTimeout: (run: unknown, ms: unknown, ...args: unknown[]) => handle(false, run, ms, args),
    setInterval: (run: unknown, ms: unknown, ...args: unknown[]) => handle(true, run, ms, args),
    setImmediate: (run: unknown, ...args: unknown[]) => handle(false, run, 0, args),
    requestAnimationFrame: (run: (time: number) => void) =>
      schedule(false, () => run(now), FRAME_MS - (Math.floor(now) % FRAME_MS), []),
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
    cancelAnimationFrame: cancel,
  };
}
