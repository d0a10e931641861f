import { Misuse } from './misuse.ts';
import { createMockTimers } from './mock-timers.ts';
import { views } from './scope.ts';

type Fn = (...args: unknown[]) => unknown;
interface Options {
  times?: number;
  getter?: boolean;
  setter?: boolean;
}

const isOptions = (value: unknown): value is Options => typeof value === 'object' && value !== null;

function spy(original: Fn, given: Fn, { times = Infinity }: Options, undo?: () => void) {
  let calls: object[] = [];
  let implementation = given;
  const once = new Map<number, Fn>();
  function restore(): void {
    if (undo) undo();
    else implementation = original;
  }
  // A package may be handed the function, so nothing that it reaches from there can be changed.
  const context = Object.freeze({
    get calls() {
      return [...calls];
    },
    callCount: () => calls.length,
    mockImplementation(next: Fn) {
      implementation = next;
    },
    mockImplementationOnce: (next: Fn, onCall = calls.length) => void once.set(onCall, next),
    resetCalls() {
      calls = [];
    },
    restore,
  });

  function record(self: unknown, args: unknown[], target?: Fn): unknown {
    const run = once.get(calls.length) ?? implementation;
    once.delete(calls.length);
    if (calls.length + 1 === times) restore();
    let [result, error]: unknown[] = [];
    try {
      result = target ? Reflect.construct(run, args, target) : Reflect.apply(run, self, args);
      return result;
    } catch (thrown) {
      error = thrown;
      throw thrown;
    } finally {
      const call = { arguments: Object.freeze(args), error, result, stack: new Error() };
      calls.push(Object.freeze({ ...call, target: target && original, this: target ? result : self }));
    }
  }
  const fn: Fn = new Proxy(original, {
    apply: (_, self, args) => record(self, args),
    construct: (_, args, target) => record(undefined, args, target as Fn) as object,
    get: (target, key) => (key === 'mock' ? context : Reflect.get(target, key)),
  });
  return { fn, restore };
}

function watchProperty(first: unknown) {
  let value = first;
  let accesses: { type: 'get' | 'set'; value: unknown }[] = [];
  const once = new Map<number, unknown>();
  function note(type: 'get' | 'set', usual: unknown): unknown {
    const seen = once.has(accesses.length) ? once.get(accesses.length) : usual;
    once.delete(accesses.length);
    accesses.push({ type, value: seen });
    return seen;
  }
  const accessors = {
    get: () => note('get', value),
    set(next: unknown) {
      value = note('set', next);
    },
  };
  const context = {
    accesses: () => [...accesses],
    accessCount: () => accesses.length,
    mockImplementation(next: unknown) {
      value = next;
    },
    mockImplementationOnce: (next: unknown, onAccess = accesses.length) => void once.set(onAccess, next),
    resetAccesses() {
      accesses = [];
    },
  };
  return { accessors, context };
}

function descriptorOf(object: object | null, key: PropertyKey): PropertyDescriptor | undefined {
  if (!object) return undefined;
  return Object.getOwnPropertyDescriptor(object, key) ?? descriptorOf(Object.getPrototypeOf(object), key);
}

/** The `mock` of `node:test`, or of one test. */
export function createMock() {
  let restorers: (() => void)[] = [];
  const timers = createMockTimers();
  const keep = (...args: Parameters<typeof spy>) => {
    const { fn, restore } = spy(...args);
    restorers.push(restore);
    return fn;
  };

  function method(object: object, key: string, ...rest: unknown[]): Fn {
    const options = rest.find(isOptions) ?? {};
    const part = options.getter ? 'get' : options.setter ? 'set' : 'value';
    const isView = views.has(object);
    // The sandbox has no `fetch`, but a check may give the package one.
    const value = () => Reflect.get(object, key) ?? (key === 'fetch' ? () => {} : undefined);
    const descriptor = isView ? { value: value() } : descriptorOf(object, key);
    const original = descriptor?.[part];
    if (!descriptor || typeof original !== 'function')
      throw new TypeError(`${String(key)} must be a method, but it is ${typeof original}`);
    function put(member: unknown): void {
      const whole = { ...descriptor, configurable: true, [part]: member };
      if (isView ? Reflect.set(object, key, member) : Reflect.defineProperty(object, key, whole)) return;
      throw new Misuse(`${String(key)} cannot be mocked, since it is built in or an export of a module`);
    }
    const given = typeof rest[0] === 'function' ? (rest[0] as Fn) : original;
    const fn = keep(original, given, options, () => put(original));
    put(fn);
    return fn;
  }
  const accessor =
    (kind: Options) =>
    (object: object, key: string, ...rest: unknown[]) =>
      method(
        object,
        key,
        rest.find((one) => typeof one === 'function'),
        { ...rest.find(isOptions), ...kind },
      );

  function restoreAll(): void {
    for (const restore of restorers.toReversed()) restore();
  }
  return {
    fn(...args: unknown[]): Fn {
      // biome-ignore lint/complexity/useArrowFunction: it may be called with new
      const [original = function () {}, given = original] = args.filter(
        (one) => typeof one === 'function',
      ) as Fn[];
      return keep(original, given, args.find(isOptions) ?? {});
    },
    method,
    getter: accessor({ getter: true }),
    setter: accessor({ setter: true }),
    property(object: object, key: string, ...given: unknown[]): object {
      const descriptor = descriptorOf(object, key);
      if (!descriptor) throw new TypeError(`There is no property ${String(key)}`);
      const { accessors, context } = watchProperty(given.length > 0 ? given[0] : Reflect.get(object, key));
      const restore = () => void Object.defineProperty(object, key, { ...descriptor, configurable: true });
      Object.defineProperty(object, key, { ...accessors, configurable: true });
      restorers.push(restore);
      const mock = { ...context, restore };
      Object.defineProperty(mock, 'accesses', { get: context.accesses });
      return new Proxy(object, {
        get: (target, name) => (name === 'mock' ? mock : Reflect.get(target, name)),
      });
    },
    module(): never {
      throw new Misuse('mock.module is not supported. Pass the package what it needs as an argument');
    },
    restoreAll,
    reset(): void {
      restoreAll();
      timers.reset();
      restorers = [];
    },
    timers,
  };
}
