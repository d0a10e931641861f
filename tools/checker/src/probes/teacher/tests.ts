// The tree of tests, and how it is run: one at a time, in the order of the file.
import { ledger } from './assert.ts';
import { clock, virtual } from './clock.ts';
import { type Failure, guarded, tell } from './loop.ts';
import { Misuse } from './misuse.ts';
import type { Outcome, Reason, RunSettings } from './news.ts';
import { suspect, taken } from './submission.ts';

export type Body = (context: object, done?: (error?: unknown) => void) => unknown;
export type Hook = 'before' | 'after' | 'beforeEach' | 'afterEach';

export interface Options {
  skip?: unknown;
  todo?: unknown;
  timeout?: number;
  plan?: number;
}

export interface Test {
  readonly id: string;
  readonly names: string[];
  readonly parent?: Test;
  readonly isSuite: boolean;
  readonly options: Options;
  readonly hooks: Record<Hook, Body[]>;
  readonly children: Test[];
  body?: Body;
  /** What `node:test` hands to the body, and what ends it. */
  context: object;
  close(): void;
  /** How many children have been started, and the end of the last. */
  started: number;
  queue: Promise<void>;
  assertions: number;
  hasFailed: boolean;
  /** A failure that was met before the test's turn came. */
  early?: Failure;
  /** Whether a `before` hook failed, so that no child can be run. */
  isBlocked?: boolean;
}

export const state = {
  settings: { without: [], firstTimer: 0, catchesNothing: false } as RunSettings,
  /** The innermost test or suite that is being run or described. */
  current: undefined as unknown as Test,
};

export function enter(test: Test): void {
  state.current = clock.owner = ledger.owner = test;
}

const isTodo = (test?: Test): boolean => !!test && (!!test.options.todo || isTodo(test.parent));

function reasonOf({ error, reason }: Failure): Reason {
  if (reason) return reason;
  try {
    return ledger.mismatches.get(error as object) ?? { how: error instanceof Misuse ? 'misuse' : 'thrown' };
  } catch {
    return { how: 'thrown' };
  }
}

/** Only a test's first failure is told. Gives whether there was one. */
export async function fail(test: Test, failure: Failure | undefined): Promise<boolean> {
  if (!failure) return false;
  ledger.loose.delete(failure.error);
  const isNews = !test.hasFailed && !isTodo(test);
  test.hasFailed = true;
  if (isNews)
    await tell({ type: 'fault', id: test.id, reason: reasonOf(failure), suspect: suspect() }, failure.error);
  return true;
}

const timeoutOf = (test?: Test): number | undefined =>
  test && (test.options.timeout ?? timeoutOf(test.parent));

/** A body that takes a second argument ends when it calls that. */
function call(body: Body, test: Test): Promise<Failure | undefined> {
  return guarded(() => {
    if (body.length < 2) return body.call(test.context, test.context);
    return new Promise<void>((resolve, reject) => {
      let calls = 0;
      const returned = body.call(test.context, test.context, (error) => {
        if (++calls > 1) throw new Error('The callback was called more than once');
        queueMicrotask(() => (error ? reject(error) : resolve()));
      });
      if (returned instanceof Promise) throw new Misuse('A test takes a callback or is async, but not both');
    });
  }, timeoutOf(test));
}

async function runHooks(bodies: Body[], test: Test): Promise<boolean> {
  for (const body of bodies) if (await fail(test, await call(body, test))) return false;
  return true;
}

const inherited = (test: Test | undefined, hook: Hook): Body[][] =>
  test ? [test.hooks[hook], ...inherited(test.parent, hook)] : [];

/** Runs the children that wait, and resolves when all have ended. */
export function drain(parent: Test): Promise<void> {
  while (parent.started < parent.children.length) {
    const child = parent.children[parent.started++] as Test;
    parent.queue = parent.queue.then(async () => {
      if (state.settings.without.includes(child.id)) return;
      if (!(await runHooks(parent.hooks.before.splice(0), parent))) parent.isBlocked = true;
      const outcome = await run(child, parent.isBlocked);
      enter(parent);
      if (outcome === 'failed' && !parent.isSuite) parent.hasFailed = true;
    });
  }
  return parent.queue;
}

async function drainAll(test: Test): Promise<void> {
  do await drain(test);
  while (test.started < test.children.length);
}

/** An assertion that failed in a promise that nobody awaits, or whose error the package swallowed, still counts. */
async function findLost(): Promise<void> {
  const pending = [...ledger.pending];
  ledger.pending.clear();
  await guarded(() => Promise.allSettled(pending));
  for (const [error, owner] of state.settings.catchesNothing ? ledger.loose : [])
    await fail(owner as Test, { error });
  ledger.loose.clear();
}

async function runBody(test: Test): Promise<void> {
  const { body, isSuite, parent, options } = test;
  const isReady = isSuite || (await runHooks(inherited(parent, 'beforeEach').reverse().flat(), test));
  if (isReady && body) await fail(test, await call(body, test));
  test.isBlocked ||= isSuite && test.hasFailed;
  await drainAll(test);
  await runHooks(test.hooks.before.splice(0), test);
  if (!isSuite) {
    await tell({ type: 'pause' });
    await findLost();
    const [want, got] = [options.plan, test.assertions + test.children.length];
    if (want !== undefined && want !== got) await fail(test, { reason: { how: 'plan', want, got } });
    await runHooks(inherited(parent, 'afterEach').flat(), test);
  }
  await runHooks(test.hooks.after, test);
}

async function run(test: Test, isBlocked?: boolean): Promise<Outcome> {
  const { id, names, isSuite, options } = test;
  await tell({ type: 'start', id, names, isSuite });
  enter(test);
  taken.last = undefined;
  if (!options.skip && isBlocked) {
    test.hasFailed = test.isBlocked = true;
    await drainAll(test);
  } else if (!options.skip) {
    await fail(test, test.early);
    await runBody(test);
    await fail(test, await guarded(test.close));
  }
  const failedOrNot = test.hasFailed ? 'failed' : options.skip ? 'skipped' : 'passed';
  const outcome = isTodo(test) ? 'todo' : failedOrNot;
  await tell({ type: 'end', id, outcome });
  return outcome;
}

/** Runs a check's file, and then its tests. */
export async function runFile(root: Test, file: () => Promise<void>): Promise<void> {
  enter(root);
  if (await fail(root, await guarded(file))) return;
  await drainAll(root);
  await runHooks([...root.hooks.before.splice(0), ...root.hooks.after], root);
  // A test may have left an assertion in a timer.
  const left = virtual.timers.findLast(({ api, lasts }) => api !== 'setInterval' && !lasts);
  if (left) await guarded(() => new Promise(() => {}), left.at - virtual.now);
  await findLost();
}
