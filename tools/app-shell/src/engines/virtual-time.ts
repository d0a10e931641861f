import { type Clock, manualClock } from '@manyhands/core';

export interface VirtualTime {
  readonly clock: Clock;
  advanceTo(time: number): Promise<void>;
}

type Callback = (...args: unknown[]) => void;

const FRAME_MS = 16;

/** Resolves once every promise that can settle has. Timers cannot do this: they are about to be replaced. */
function promiseDrain(): () => Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
}

/**
 * Puts this worker's timers, `Date` and `performance.now` on a clock that the page moves.
 * That is how an engine that owns its time can be paused without knowing it.
 */
export function takeOverTime(): VirtualTime {
  const clock = manualClock();
  const drain = promiseDrain();
  const timers = new Map<number, { at: number; cancel(): void }>();
  let lastId = 0;

  function schedule(
    id: number,
    delay: unknown,
    repeat: boolean,
    callback: Callback,
    args: unknown[],
  ): number {
    if (typeof callback !== 'function')
      throw new TypeError('Give a timer the function itself: tick, not tick().');
    // At least a millisecond, as in Node, or a timer that sets itself again would hold time still.
    const ms = Math.max(Number(delay) || 0, 1);
    const cancel = clock.after(ms, () => {
      timers.delete(id);
      if (repeat) schedule(id, ms, repeat, callback, args);
      callback(...args);
    });
    timers.set(id, { at: clock.now() + ms, cancel });
    return id;
  }

  function clear(id: number) {
    timers.get(id)?.cancel();
    timers.delete(id);
  }

  const epoch = Date.now();
  const now = () => epoch + Math.floor(clock.now());
  Date.now = now;
  performance.now = clock.now;
  Object.assign(globalThis, {
    // For `window.setInterval`, as tutorials write it.
    window: globalThis,
    setTimeout: (callback: Callback, ms: unknown, ...args: unknown[]) =>
      schedule(++lastId, ms, false, callback, args),
    setInterval: (callback: Callback, ms: unknown, ...args: unknown[]) =>
      schedule(++lastId, ms, true, callback, args),
    requestAnimationFrame: (callback: Callback) =>
      schedule(++lastId, FRAME_MS, false, () => callback(clock.now()), []),
    clearTimeout: clear,
    clearInterval: clear,
    cancelAnimationFrame: clear,
    Date: new Proxy(Date, {
      construct: (target, args, derived) => Reflect.construct(target, args.length ? args : [now()], derived),
    }),
  });

  return {
    clock,
    async advanceTo(time) {
      // One timer at a time, so that a loop around `await sleep(100)` sets its next timer on the beat.
      while (clock.now() < time) {
        let next = time;
        for (const { at } of timers.values()) next = Math.min(next, at);
        clock.advance(Math.max(next - clock.now(), 0));
        await drain();
      }
    },
  };
}
