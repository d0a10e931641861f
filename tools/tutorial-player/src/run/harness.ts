// The module `manyhands:checks`. It runs inside the sandbox, so the build turns it into a string.
import { holdsPattern } from '../code/pattern.ts';
import type { HarnessData, HarnessState } from './report.ts';

export { createScreen } from '../canvas/screen.ts';

declare const lesson: HarnessData;
declare function wait(ms: number): Promise<void>;
declare function inspect(value: unknown): string;

const TOLERANCE = 1e-9;
const MOST_LINES = 10_000;
const { setTimeout: startTimer, clearTimeout: stopTimer } = globalThis;

const checks: { name: string; run: () => unknown }[] = [];
const loads = new Map<string, number>();
let lines: string[] = [];
let firstTimer = 0;
/** Kept here as well as thrown, so that no `catch` on the way can hide it. */
let state: HarnessState = {};
/** What the latest `errorOf` caught, until the check goes on to something else. */
let caught: unknown;

for (const level of ['log', 'info', 'debug', 'warn', 'error'] as const) {
  const print = console[level];
  console[level] = (...values: unknown[]) => {
    const line = values.map((value) => (typeof value === 'string' ? value : inspect(value))).join(' ');
    if (lines.length < MOST_LINES) lines.push(line);
    print(line);
  };
}

function stop(reason: HarnessState): never {
  state = { ...reason, ...state };
  throw new Error('The check has failed.');
}

const sortOf = (value: unknown) => Object.prototype.toString.call(value);

function alike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= TOLERANCE;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object' || sortOf(a) !== sortOf(b)) return false;
  if (a instanceof Date) return Number(a) === Number(b);
  if (a instanceof Error || a instanceof RegExp) return `${a}` === `${b}`;
  if (a instanceof Map || a instanceof Set) {
    const unmatched = [...(b as Iterable<unknown>)];
    const take = (index: number) => index >= 0 && unmatched.splice(index, 1);
    return (
      [...a].every((item) => take(unmatched.findIndex((other) => alike(item, other)))) && !unmatched.length
    );
  }
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  const [ours, theirs] = [Object.entries(a), new Map(Object.entries(b))];
  return (
    ours.length === theirs.size &&
    ours.every(([key, item]) => theirs.has(key) && alike(item, theirs.get(key)))
  );
}

export function check(name: string, run: () => unknown): void {
  if (typeof name !== 'string' || typeof run !== 'function') {
    throw new TypeError("check takes a name and a function: check('my-check', async () => { … })");
  }
  checks.push({ name, run });
}

export function expect(...given: [code: string, actual: unknown, expected: unknown]): void {
  const [code, actual, expected] = given;
  if (given.length < 3) throw new TypeError("expect takes three things: expect('add(1, 2)', add(1, 2), 3)");
  caught = undefined;
  if (alike(actual, expected)) return;
  stop({
    failure: { kind: 'expected', code: `${code}`, actual: inspect(actual), expected: inspect(expected) },
  });
}

export function mistake(id: string): never {
  const failure = { kind: 'mistake', id: `${id}` } as const;
  if (!(caught instanceof Error)) return stop({ failure });
  // The learner sees the error itself too, with its line.
  state = { failure, isRethrown: true, ...state };
  throw caught;
}

export async function load(name: string, others: Record<string, string> = {}): Promise<unknown> {
  caught = undefined;
  const key = JSON.stringify(others);
  const count = loads.get(key) ?? 0;
  loads.set(key, count + 1);
  const folder = lesson.copies[key]?.[count] ?? stop({ needs: key });
  const file = name.replace(/^\.\//, '');
  const isPackage = lesson.packages.includes(file);
  return new Proxy(await import(`${folder}${isPackage ? 'node_modules/' : ''}${file}`), {
    get(exports, wanted) {
      // `await` looks for a `then` on everything.
      if (typeof wanted === 'string' && wanted !== 'then' && !(wanted in exports)) {
        state.absent = [...(state.absent ?? []), { file, name: wanted }];
      }
      return exports[wanted];
    },
  });
}

export async function errorOf(run: () => unknown): Promise<unknown> {
  caught = undefined;
  try {
    await run();
  } catch (error) {
    if (state.failure || state.needs) throw error;
    caught = error;
    return error;
  }
}

export const advance = (ms: number): Promise<void> => wait(Math.max(Number(ms) || 0, 0));
export const output = (): string[] => [...lines];
export const read = (name: string): string | undefined => lesson.files[name.replace(/^\.\//, '')];

export function wrote(name: string, ...patterns: string[]): boolean {
  const tokens = lesson.tokens[name.replace(/^\.\//, '')];
  if (!tokens) throw new TypeError("wrote takes a file and patterns: wrote('shop.js', 'coins > cost')");
  return patterns.some((pattern) => holdsPattern(tokens, pattern));
}

// The rest is for the runner.

export const checkNames = (): string[] => checks.map(({ name }) => name);
export const harnessState = (): HarnessState => state;

export async function runCheck(index: number): Promise<void> {
  for (const last = Number(startTimer(() => {})); firstTimer <= last; firstTimer++) stopTimer(firstTimer);
  lines = [];
  state = {};
  caught = undefined;
  await checks[index]?.run();
}
