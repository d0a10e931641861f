import { openSandbox, type Result, type Sandbox } from '@manyhands/sandbox';
import { textsOf, tokensOf } from '../code/tokens.ts';
import { idOf } from '../format/text.ts';
import { CHECKS_FILE, copyFolder, failureOf, layOut } from './program.ts';
import type { Failure, HarnessData, HarnessState, Program, Report } from './report.ts';

/** `harness.ts` as JavaScript, from the build. */
declare const HARNESS_SOURCE: string;

const HARNESS = 'manyhands:checks';
/** Counted in steps, a loop is endless on every machine or on none. */
const STEPS = 20_000_000;
const RUN_MS = 30_000;
const MOST_CHECKS = 100;
const FIRST_COPIES = 32;
const MOST_COPIES = 2000;

export interface Pace {
  /** Real milliseconds for one check. */
  ms: number;
  stackShare?: number;
  /** Told as each piece of untrusted code starts and ends, so that it can be watched from outside. */
  onBusy?(isBusy: boolean): void;
}

export function watched<Value>({ onBusy }: Pace, work: () => Value): Value {
  onBusy?.(true);
  const value = work();
  onBusy?.(false);
  return value;
}

/** Node has no `self`. With one, Python's `self.power = 9` would quietly do nothing, where it should be named. */
const PRELUDE = { 'manyhands:prelude': 'delete globalThis.self;' };

export async function openProgram(
  modules: Record<string, string>,
  { ms, stackShare }: Pace,
): Promise<Sandbox> {
  const sandbox = await openSandbox({
    modules: { ...modules, ...PRELUDE },
    limits: { ms, stackShare, steps: STEPS },
  });
  sandbox.load('manyhands:prelude');
  return sandbox;
}

const overflowOf = ({ failure }: Report) =>
  [failure, failure?.kind === 'mistake' ? failure.error : undefined].find((each) => each?.kind === 'stack');

/**
 * Code gets all the stack that there is. If that runs out, it is run again with so little that the line is
 * known, and that a check can catch the error.
 */
async function deeply(pace: Pace, run: (pace: Pace) => Promise<Report>): Promise<Report> {
  const report = await run({ ...pace, stackShare: 1 });
  if (report.failure?.kind !== 'stack' || report.failure.file) return report;
  const again = await run({ ...pace, stackShare: 0.3 });
  return overflowOf(again) && again.passed === report.passed ? again : report;
}

/** Runs one file and its timers. */
export const runFile = (program: Program, file: string, pace: Pace): Promise<Report> =>
  deeply(pace, (given) => runFileOnce(program, file, given));

/** Runs a lesson's checks on a program, up to the first that fails. */
export const runChecks = (program: Program, checks: string, pace: Pace): Promise<Report> =>
  deeply(pace, (given) => runChecksOnce(program, checks, given));

async function runFileOnce(program: Program, file: string, pace: Pace): Promise<Report> {
  const sandbox = await openProgram(layOut(program, [copyFolder(0)]), pace);
  const loaded = watched(pace, () => sandbox.load(copyFolder(0) + file));
  const result = loaded.ok ? watched(pace, () => sandbox.advance(RUN_MS)) : loaded;
  const failure = result.ok ? undefined : failureOf(result.error, program);
  return { checks: [], passed: 0, failure, logs: sandbox.takeLogs() };
}

function openChecks(program: Program, checks: string, counts: Map<string, number>, pace: Pace) {
  const { files, packages } = program;
  const data: HarnessData = { files, packages: Object.keys(packages), tokens: {}, copies: {} };
  for (const [name, source] of Object.entries(checks.includes('wrote') ? files : {}))
    data.tokens[name] = textsOf(tokensOf(source));
  const modules = { [CHECKS_FILE]: checks };
  let made = 0;
  for (const [others, length] of counts) {
    const folders = Array.from({ length }, () => copyFolder(made++));
    data.copies[others] = folders;
    Object.assign(modules, layOut(program, folders, { ...JSON.parse(others) }));
  }
  const head = `import { wait, inspect } from 'sandbox:tools'; const lesson = ${JSON.stringify(data)};`;
  return openProgram({ ...modules, [HARNESS]: head + HARNESS_SOURCE }, pace);
}

function judge(result: Result<unknown>, state: HarnessState, program: Program, checks: string) {
  const { failure, isRethrown, absent = [] } = state;
  const thrown = result.ok ? undefined : failureOf(result.error, program, checks);
  if (failure?.kind === 'mistake')
    return { ...failure, id: idOf(failure.id), error: isRethrown ? thrown : undefined };
  if (failure || !thrown) return failure;
  // "not a function", from a line of the checks, would not tell the learner that an export is missing.
  const used =
    !result.ok && result.error.kind === 'thrown' && thrown.kind === 'error' && !thrown.file && thrown.source;
  const missing = used && (absent.find(({ name }) => used.includes(name)) ?? absent[0]);
  return missing ? { kind: 'absent' as const, ...missing } : thrown;
}

const brokenChecks = (message: string): Failure => ({ kind: 'error', message });

/** The copies that the latest checks turned out to need. The same checks are mostly run again and again. */
let known = { checks: '', counts: new Map<string, number>() };

async function runChecksOnce(program: Program, checks: string, pace: Pace): Promise<Report> {
  if (known.checks !== checks) known = { checks, counts: new Map([['{}', FIRST_COPIES]]) };
  const { counts } = known;
  const report: Report = { checks: [], passed: 0, logs: [] };

  // A sandbox's modules are fixed when it opens. A check that needs more is started again in a new one.
  for (;;) {
    const sandbox = await openChecks(program, checks, counts, pace);
    const attempt = (work: () => Result<unknown>) =>
      watched(pace, () => {
        const result = work();
        const asked = sandbox.call<HarnessState>(HARNESS, 'harnessState');
        const state = (asked.ok && asked.value) || {};
        return {
          needs: state.needs,
          failure: judge(result, state, program, checks),
          logs: sandbox.takeLogs(),
        };
      });

    let step = attempt(() => sandbox.load(CHECKS_FILE));
    const names = watched(pace, () => sandbox.call<string[]>(HARNESS, 'checkNames'));
    if (names.ok && Array.isArray(names.value)) report.checks = names.value.map(String);
    if (report.checks.length > MOST_CHECKS) {
      return {
        checks: [],
        passed: 0,
        logs: [],
        failure: brokenChecks(`A lesson may have ${MOST_CHECKS} checks at most.`),
      };
    }
    while (!step.failure && !step.needs && report.passed < report.checks.length) {
      step = attempt(() => sandbox.call(HARNESS, 'runCheck', report.passed));
      if (step.failure || step.needs) break;
      if (!report.logs.length) report.logs = step.logs;
      report.passed++;
    }

    const { needs, failure, logs } = step;
    if (!needs) {
      if (failure) return { ...report, failure, logs };
      return report.checks.length ? report : { ...report, failure: brokenChecks('There is no check(…).') };
    }
    counts.set(needs, (counts.get(needs) ?? FIRST_COPIES / 4) * 4);
    if ([...counts.values()].reduce((sum, count) => sum + count) > MOST_COPIES) {
      known.checks = '';
      return {
        ...report,
        failure: brokenChecks('The checks call load() too often. Load once, and use it again.'),
      };
    }
  }
}
