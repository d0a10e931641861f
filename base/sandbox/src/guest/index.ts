import type { Guest, Host, Thrown } from '../bridge.ts';
import { createConsole, inspect } from './console.ts';
import { plainIntl } from './intl.ts';
import { aim, currentTime, fire, resetTime, timeGlobals, wait } from './time.ts';
import { seededRandom, webGlobals } from './web.ts';

// Taken before any other code runs and can replace them.
const { parse, stringify } = JSON;

function describe(error: unknown): Thrown {
  if (!(error instanceof Error)) return { message: typeof error === 'string' ? error : inspect(error) };
  return { name: String(error.name), message: String(error.message), stack: String(error.stack) };
}

/** Furnishes the global scope. */
export function install(host: Host, seed: number, epoch: number): Guest {
  const modules = new Map<string, Record<string, unknown>>();
  let settled = '';
  let latest = 0;
  const fail = (error: unknown) => stringify({ thrown: describe(error) });

  Math.random = seededRandom(seed);
  // V8's own, which errors written for Node often call. Here an error has its stack already.
  Object.defineProperty(Error, 'captureStackTrace', { value() {}, writable: true, configurable: true });
  Object.assign(globalThis, timeGlobals(epoch), webGlobals(host), {
    self: globalThis,
    Intl: plainIntl,
    console: createConsole(host),
    queueMicrotask(run: () => void) {
      Promise.resolve().then(run);
    },
  });
  const ask = (...question: unknown[]) => parse(host.ask(stringify(question))).value;
  Object.defineProperty(globalThis, Symbol.for('sandbox'), { value: { wait, inspect, ask } });

  const furniture = new Set(Object.keys(globalThis));

  function run(path: string, name?: string, args = '[]'): unknown {
    const module = modules.get(path);
    if (!module) return import(path).then((loaded) => modules.set(path, loaded) && run(path, name, args));
    if (name === undefined) return Object.keys(module);
    if (!(name in module)) throw new SyntaxError(`Could not find export '${name}' in module '${path}'`);
    const member = module[name];
    return typeof member === 'function' ? member(...parse(args)) : member;
  }
  const succeed = (value: unknown) => stringify({ value });

  return {
    begin(path, name, args) {
      const turn = ++latest;
      settled = '';
      try {
        const value = run(path, name, args);
        if (typeof (value as Promise<unknown> | undefined)?.then !== 'function') return succeed(value);
        Promise.resolve(value)
          .then(succeed)
          .catch(fail)
          .then((answer) => {
            if (turn === latest) settled = answer;
          });
        return '';
      } catch (error) {
        return fail(error);
      }
    },
    poll: () => settled,
    aim,
    fire,
    now: currentTime,
    reset() {
      for (const name in globalThis) if (!furniture.has(name)) Reflect.deleteProperty(globalThis, name);
      Math.random = seededRandom(seed);
      modules.clear();
      resetTime();
    },
    explain: (error) => stringify(describe(error)),
  };
}
