// Runs one of a teacher's checks. A package can import this module too, so each export works once, or needs the key.
import { AssertionError, assert, ledger, show, strict } from './teacher/assert.ts';
import { hideTimers } from './teacher/clock.ts';
import { difference } from './teacher/compare.ts';
import { harden } from './teacher/lockdown.ts';
import { lastError, nextStep, tell } from './teacher/loop.ts';
import { Misuse } from './teacher/misuse.ts';
import { timerPromises } from './teacher/mock-timers.ts';
import type { RunSettings, Step } from './teacher/news.ts';
import { createNodeTest, createTest } from './teacher/node-test.ts';
import { createScope } from './teacher/scope.ts';
import { load, taken } from './teacher/submission.ts';
import { fail, runFile, state, type Test } from './teacher/tests.ts';

let check: ((kit: object) => Promise<void>) | undefined;
let key: number | undefined;

const util = {
  inspect: show,
  isDeepStrictEqual: (a: unknown, b: unknown) => !difference(a, b, 'strict'),
  promisify:
    (run: (...args: unknown[]) => void) =>
    (...args: unknown[]) =>
      new Promise((resolve, reject) =>
        run(...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
      ),
};

/** The check hands itself over, and exports nothing: a package must not read it or run it. */
export function give(file: typeof check): void {
  check ??= file;
}

export function begin(secret: number, settings: RunSettings): void {
  if (key !== undefined) return;
  key = secret;
  hideTimers(settings.firstTimer);
  state.settings = settings;
  ledger.isLenient = !!settings.standIn;
  const scope = createScope();
  harden(AssertionError, Misuse, assert, strict);
  const modules = {
    test: createNodeTest(),
    assert,
    'assert/strict': strict,
    timers: scope,
    'timers/promises': timerPromises,
    util,
  };
  const loaded: Record<string, object> = Object.create(null);
  async function importEntry(entry: string): Promise<void> {
    loaded[entry] = (await load(entry, settings.standIn)).exports;
  }
  runFile(createTest(undefined, true), async () => check?.({ scope, modules, loaded, importEntry })).then(
    () => tell({ type: 'done', tookExports: taken.isAny }),
  );
}

export function next(secret: number): Promise<Step> | undefined {
  if (secret !== key) return undefined;
  return nextStep((owner, error) => {
    if (!owner || owner === state.current || !(owner as Test).parent) return true;
    fail(owner as Test, { error });
    return false;
  });
}

/** Throws the error of the last fault, so that the sandbox tells its kind and its place. */
export function rethrow(secret: number): void {
  if (secret === key) throw lastError();
}
