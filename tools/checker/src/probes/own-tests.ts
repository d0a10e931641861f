// Runs one file of a package's own tests. Nothing is kept from the package here, so globals can be replaced, as in Node.
import { ask } from 'sandbox:tools';
import { fileSystem, lacking, nodeModules, withLacks } from './own-tests/node.ts';
import { assert, strict } from './teacher/assert.ts';
import { lastError, nextStep, tell } from './teacher/loop.ts';
import { timerPromises } from './teacher/mock-timers.ts';
import type { RunSettings, Step } from './teacher/news.ts';
import { createNodeTest, createTest } from './teacher/node-test.ts';
import { installClock } from './teacher/scope.ts';
import { fail, runFile, state, type Test } from './teacher/tests.ts';

installClock();
const nextTick = (run: (...args: unknown[]) => void, ...args: unknown[]) =>
  queueMicrotask(() => run(...args));
const process = withLacks('process', { env: {}, argv: [], nextTick, cwd: () => ask('folder') });
Object.assign(globalThis, { global: globalThis, process, Buffer: lacking('Buffer') });

const modules: Record<string, object> = {
  ...nodeModules,
  test: createNodeTest(),
  assert,
  'assert/strict': strict,
  timers: { setTimeout, setInterval, setImmediate, clearTimeout, clearInterval, clearImmediate },
  'timers/promises': timerPromises,
  fs: fileSystem,
  process,
};

/** One of Node's modules. What it lacks can be imported, and refuses only when it is used. */
export const nodeModule = (name: string): object => withLacks(`node:${name}`, modules[name] ?? {});

export function begin(_key: number, settings: RunSettings): void {
  state.settings = settings;
  const file = () => import(ask<string>('file'));
  runFile(createTest(undefined, true), file).then(() => tell({ type: 'done', tookExports: false }));
}

export const next = (): Promise<Step> =>
  nextStep((owner, error) => {
    if (!owner || owner === state.current || !(owner as Test).parent) return true;
    fail(owner as Test, { error });
    return false;
  });

/** Throws the error of the last fault, so that the sandbox tells its kind and its place. */
export function rethrow(): void {
  throw lastError();
}
