// The globals that a check may replace and a package may not, such as `Math.random` and the timers.
import { type Api, cancel, clock, dateNow, elapsed, lineFor, mocked, starter, virtual } from './clock.ts';
import { lockDown, type Slot, slotOf } from './lockdown.ts';

type Members = Record<string, unknown>;

const APIS: Api[] = ['setTimeout', 'setInterval', 'setImmediate'];
const FRAME_MS = 16;

/** The check's views. `mock.method` assigns to these, where it would define a property on any other object. */
export const views = new WeakSet<object>();

function dateWith(now: () => number, RealDate: DateConstructor) {
  function VirtualDate(...args: unknown[]) {
    if (!new.target) return new RealDate(now()).toString();
    return Reflect.construct(RealDate, args.length > 0 ? args : [now()], new.target);
  }
  Object.defineProperty(VirtualDate, 'name', { value: 'Date' });
  const { prototype, parse, UTC } = RealDate;
  return Object.assign(VirtualDate, { prototype, parse, UTC, now });
}

export function installClock(): void {
  const frame = starter('setTimeout', false);
  function now(): number {
    if (clock.isLasting) clock.wasReadAtImport = true;
    return elapsed();
  }
  const PublicDate = dateWith(dateNow, Date);
  Date.prototype.constructor = PublicDate;
  Object.assign(globalThis, Object.fromEntries(APIS.map((api) => [api, starter(api, false)])), {
    Date: PublicDate,
    performance: { ...performance, now },
    requestAnimationFrame: (run: (time: number) => void) => Number(frame(() => run(now()), FRAME_MS)),
    clearTimeout: (handle: unknown) => cancel(handle),
    clearInterval: (handle: unknown) => cancel(handle),
    clearImmediate: (handle: unknown) => cancel(handle),
    cancelAnimationFrame: cancel,
  });
}

/** Locks the realm down, and gives the check its own view of the globals. */
export function createScope(): Members {
  installClock();
  Object.assign(globalThis, { window: globalThis, global: globalThis, nodeModules: {} });
  const real = globalThis as unknown as Record<string, Members>;
  const held: unknown[] = [];
  const scope: Members = {};

  /** Until it is replaced, the check sees one of `own` there, if it has any. Putting that back undoes the change. */
  function share(view: object, owner: object, key: string, own?: () => unknown[]): void {
    const slot: Slot = slotOf(owner, key);
    const usual = slot.value;
    held.push(usual);
    Object.defineProperty(view, key, {
      get: () => (own && slot.value === usual ? own()[0] : slot.value),
      set(value) {
        slot.value = own?.().includes(value) ? usual : value;
      },
      enumerable: true,
      configurable: true,
    });
  }

  const open = {
    Math: ['random'],
    Date: ['now'],
    performance: ['now'],
    console: undefined,
    crypto: undefined,
  };
  for (const [name, keys] of Object.entries(open)) {
    const owner = real[name] as Members;
    const view = name === 'Date' ? dateWith(dateNow, Date) : Object.create(owner);
    for (const key of keys ?? Object.keys(owner)) share(view, owner, key);
    views.add(view);
    share(scope, real, name, () => [view]);
  }
  for (const api of APIS) {
    // As in Node, a timer function that was put aside before the mock timers began stays unmocked.
    const both = [starter(api, true, virtual), starter(api, true, mocked)];
    share(scope, real, api, () => (lineFor(api) === virtual ? both : both.toReversed()));
    share(scope, real, api.replace('set', 'clear'));
  }
  lockDown(held);

  const home = (key: PropertyKey) => (Object.hasOwn(scope, key) ? scope : real);
  const global = new Proxy(real, {
    get: (_, key) => Reflect.get(home(key), key),
    set: (_, key, value) => Reflect.set(home(key), key, value),
  });
  views.add(global);
  const nextTick = (run: (...args: unknown[]) => void, ...args: unknown[]) =>
    queueMicrotask(() => run(...args));
  return Object.create(scope, {
    globalThis: { value: global },
    global: { value: global },
    process: { value: { env: {}, nextTick } },
  });
}
