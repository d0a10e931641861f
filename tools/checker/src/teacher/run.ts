import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Fault, openSandbox, type Sandbox } from '@manyhands/sandbox';
import { BUNDLE } from '../lab.ts';
import type { Outcome, Reason, RunSettings, Spot, Step } from '../probes/teacher/news.ts';
import { type Compiled, RUNNER } from './compile.ts';

export const CHECK = 'check.js';
/** For each test. Steps decide, and the time only ends code that spends it inside built-ins. */
const LIMITS = { megabytes: 128, steps: 30_000_000, ms: 20_000 };
/** Each endless loop costs a whole budget, and the next one seldom says anything new. */
const MOST_RESTARTS = 2;
export const MOST_TESTS = 1000;

export interface Failure {
  readonly reason: Reason | { readonly how: 'too-many' };
  readonly fault?: Fault;
  readonly suspect?: Spot;
  /** Whether the package was being imported. */
  readonly isAtImport?: boolean;
}

/** A test, a suite, or the file itself, which has no names. */
export interface Ran {
  readonly names: readonly string[];
  readonly isSuite: boolean;
  /** It is `failed` until the runner says otherwise. */
  outcome: Outcome;
  failure?: Failure;
}

export interface Run {
  /** The file comes first. */
  readonly tests: Ran[];
  /** The names that the package exports, by entry. */
  readonly exports: Map<string, string[]>;
  /** Whether the file was run to its end. */
  isWhole: boolean;
  tookExports?: boolean;
}

export interface Setting {
  /** The bundle of the package. Without one it is a rehearsal, in which a stand-in answers anything. */
  readonly code?: string;
  beat(): void;
}

interface Following {
  /** A module to load before the runner begins. */
  readonly first?: string;
  readonly settings: RunSettings & { readonly without: string[] };
  /** By id. What the runner tells goes into these two. */
  readonly tests: Map<string, Ran>;
  readonly run: Run;
  /** With the ids of the tests that have started and not ended. */
  onStep(open: readonly string[]): void;
}

/** The file alone, before any of it has run. */
export const noTests = () => new Map<string, Ran>([['', { names: [], isSuite: true, outcome: 'failed' }]]);

/** Takes the runner in a sandbox through its tests. Gives whether it was stopped in one, so that another could go on. */
export function follow(box: Sandbox, { first, settings, tests, run, onStep }: Following): boolean {
  const file = tests.get('') as Ran;
  const key = randomInt(2 ** 32, 2 ** 47);
  const open = [''];
  let isAtImport = false;
  function fail(id: string, failure: Failure): void {
    const test = tests.get(id) ?? file;
    test.outcome = 'failed';
    test.failure ??= { ...failure, isAtImport };
    isAtImport = false;
  }
  function stop(fault: Fault): boolean {
    fail(open.at(-1) ?? '', { reason: { how: 'thrown' }, fault });
    const id = open.find((one) => !tests.get(one)?.isSuite) ?? open.at(-1);
    if (id) settings.without.push(id);
    return !!id;
  }

  for (const result of [...(first ? [box.load(first)] : []), box.call(RUNNER, 'begin', key, settings)])
    if (!result.ok) return stop(result.error);
  for (;;) {
    onStep(open);
    const result = box.call<Step>(RUNNER, 'next', key);
    if (!result.ok) return stop(result.error);
    const step = result.value;
    if (step.type === 'start') {
      if (tests.size > MOST_TESTS) {
        fail('', { reason: { how: 'too-many' } });
        return false;
      }
      const { id, names, isSuite } = step;
      tests.set(id, tests.get(id) ?? { names, isSuite, outcome: 'failed' });
      open.push(id);
    } else if (step.type === 'end') {
      const test = tests.get(step.id) as Ran;
      if (!test.failure) test.outcome = step.outcome;
      open.splice(open.indexOf(step.id), 1);
      settings.without.push(step.id);
    } else if (step.type === 'fault') {
      const thrown = box.call(RUNNER, 'rethrow', key);
      fail(step.id, { ...step, fault: thrown.ok ? undefined : thrown.error });
    } else if (step.type === 'importing' || step.type === 'imported') {
      isAtImport = step.type === 'importing';
      if (step.names) run.exports.set(step.entry, step.names);
    } else if (step.type === 'done') {
      if (!file.failure) file.outcome = 'passed';
      Object.assign(run, { isWhole: !file.failure, tookExports: step.tookExports });
      return false;
    }
  }
}

/** Runs a check in the sandbox. After an endless loop it starts afresh, without the tests that have had their turn. */
export async function runCheck(check: Compiled, { code, beat }: Setting): Promise<Run> {
  const runner = readFileSync(new URL('./probes/teacher.js', import.meta.url), 'utf8');
  const modules = { [RUNNER]: runner, [CHECK]: check.code, [BUNDLE]: code ?? '' };
  const tests = noTests();
  const run: Run = { tests: [], exports: new Map(), isWhole: false };
  const source = Object.values(check.files).join('\n');
  const words = new Set(check.code.match(/[\p{L}_$][\p{L}\d_$]*/gu));
  const settings = {
    without: [] as string[],
    firstTimer: randomInt(2 ** 32, 2 ** 47),
    catchesNothing: !/\bcatch\s*[({]|\.(allSettled|any|waitFor)\(/.test(source),
    standIn: code === undefined ? [...words].filter((word) => word !== 'then') : undefined,
  } satisfies RunSettings;

  async function attempt(): Promise<boolean> {
    const steps = code === undefined ? LIMITS.steps / 10 : LIMITS.steps;
    const box = await openSandbox({ modules, limits: { ...LIMITS, steps } });
    return follow(box, { first: CHECK, settings, tests, run, onStep: beat });
  }

  for (let restarts = 0; (await attempt()) && restarts < MOST_RESTARTS; ) restarts++;
  return { ...run, tests: [...tests.values()] };
}
