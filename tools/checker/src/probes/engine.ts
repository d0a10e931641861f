// Finds a class-contract engine and makes single calls to it. All judging is done outside the sandbox.
import { findClassicEngine } from '@manyhands/core';
import type { Heard, Opened, Reply, Tampered } from '../classic/script.ts';
import { isObject, type Members, objectsIn, sharedPart, type Tools } from './tools.ts';

type Engine = Record<string, (...args: unknown[]) => unknown>;

const MOST_HEARD = 200;

function functionsOf(holder: unknown): string[] {
  const names = new Set<string>();
  const plain = [Object.prototype, Function.prototype, EventTarget.prototype];
  for (let level = holder; level && !plain.includes(level); level = Object.getPrototypeOf(level)) {
    for (const name of Object.getOwnPropertyNames(level)) {
      try {
        if (typeof (holder as Members)[name] === 'function') names.add(name);
      } catch {}
    }
  }
  return [...names].filter((name) => name !== 'constructor' && name !== 'default');
}

export function createProbe({ load, inspect }: Tools) {
  let engine: Engine;
  let heard: Heard[] = [];
  let printed: unknown[] = [];

  for (const name of ['log', 'info', 'table', 'dir'] as const) {
    console[name] = (...values: unknown[]) => {
      printed = values;
    };
  }

  /** JSON loses NaN, promises and the like, so the value is also written out. */
  function answer(value: unknown): Reply {
    const type = value instanceof Promise ? 'promise' : Array.isArray(value) ? 'array' : typeof value;
    let json: string | undefined;
    try {
      json = JSON.stringify(value);
    } catch {}
    // Writing out is slow in here, and a sound status needs none.
    const isWhole = type === 'object' && json?.split('castle ').length === 5 && !json.includes('null');
    return { type, json, shown: isWhole ? undefined : type === 'promise' ? 'Promise' : inspect(value) };
  }

  /** Where the functions were meant to be, in a module that `findClassicEngine` refuses. */
  async function holderIn(module: Members): Promise<unknown> {
    const made = module.default;
    if (typeof made !== 'function' || functionsOf(module).length > 0)
      return made && isObject(made) ? made : module;
    if (functionsOf(made).length > 0) return made;
    return made.prototype ? Reflect.construct(made, []) : made();
  }

  return {
    async open(entry: string): Promise<Opened> {
      const module = await load(entry);
      try {
        engine = (await findClassicEngine(module)) as unknown as Engine;
      } catch (error) {
        if (!/^The engine has no/.test((error as Error)?.message)) throw error;
        engine = (await holderIn(module)) as Engine;
      }
      const hasEngine = (value: unknown) =>
        !!value && functionsOf((value as Members).prototype ?? value).includes('teach');
      const misplaced = Object.keys(module).find((name) => name !== 'default' && hasEngine(module[name]));
      return { functions: functionsOf(engine), misplaced };
    },

    call(name: string, ...args: unknown[]): Reply {
      printed = [];
      const value = (engine[name] as Engine[string]).apply(engine, args);
      const told =
        value === undefined && printed.length > 0 ? answer(printed.find(isObject) ?? printed[0]) : undefined;
      return { ...answer(value), printed: told, hasHeard: heard.length > 0 };
    },

    listen(name: string, listener: number, event: string, isSwapped = false): Reply {
      const callback = (place: unknown) => {
        if (heard.length < MOST_HEARD) heard.push({ listener, place: answer(place) });
      };
      return answer(isSwapped ? engine[name]?.(event, callback) : engine[name]?.(callback, event));
    },

    takeHeard(): Heard[] {
      const taken = heard;
      heard = [];
      return taken;
    },

    /** Changes whatever two statuses have in common, and looks again. */
    tamper(name: string): Tampered | undefined {
      const status = engine[name]?.();
      const others = objectsIn(engine[name]?.());
      const [part, path] = sharedPart(status, others) ?? [];
      if (!part) return;
      const before = inspect(engine[name]?.());
      const key = Array.isArray(part) ? 0 : 'first castle health';
      const value = Array.isArray(part) && !/\d]$/.test(path ?? '') ? [99, 0] : 99;
      Reflect.set(part, key, value);
      const after = inspect(engine[name]?.());
      const change = `${path}[${JSON.stringify(key)}] = ${inspect(value)}`;
      return after === before ? { path: path ?? '' } : { path: path ?? '', change, after };
    },
  };
}
