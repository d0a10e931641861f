// Node's own mock timers cannot stop an interval from inside its callback, as many engines do.
const RealDate = Date;

/** Puts time under the test's control. Gives a function that lets some seconds pass at once. */
export function newClock() {
  const timers = new Set();
  let now = 0;

  function start(callback, ms, args, repeats) {
    const delay = Math.max(Number(ms) || 0, 1);
    const timer = { run: () => callback(...args), due: now + delay, delay, repeats, unref: () => timer };
    timers.add(timer);
    return timer;
  }
  globalThis.setTimeout = (callback, ms, ...args) => start(callback, ms, args, false);
  globalThis.setInterval = (callback, ms, ...args) => start(callback, ms, args, true);
  globalThis.clearTimeout = globalThis.clearInterval = (timer) => timers.delete(timer);
  performance.now = () => now;
  globalThis.Date = class extends RealDate {
    static now = () => RealDate.UTC(2030, 0) + Math.floor(now);
    constructor(...args) {
      super(...(args.length > 0 ? args : [Date.now()]));
    }
  };

  return function wait(seconds) {
    const end = now + Math.ceil(seconds * 1000);
    for (;;) {
      const [timer] = [...timers].sort((a, b) => a.due - b.due);
      if (!timer || timer.due > end) break;
      now = timer.due;
      timer.due += timer.delay;
      if (!timer.repeats) timers.delete(timer);
      timer.run();
    }
    now = end;
  };
}
