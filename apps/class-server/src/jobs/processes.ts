import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { InputError, type Wording } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import type { Jobs } from './worker.ts';

const JOB_MS = 10 * 60_000;
/** A presenter that hangs inside a built-in holds up the checks for this long. */
const GAMES_MS = 90_000;
/** Starting a process takes longer than most checks, so one that has done these waits a while for more. */
const IN_A_ROW: (keyof Jobs)[] = ['check', 'games'];
const IDLE_MS = 60_000;
/** After this many it ends all the same, and its memory is free again. */
const MOST_IN_A_ROW = 50;

interface Process {
  child: ChildProcess;
  jobs: number;
  timer?: NodeJS.Timeout;
}

/** Runs jobs in other processes, and ends any that takes too long. */
export function createProcesses(stopping: AbortSignal) {
  const running = new Set<ChildProcess>();
  let idle: Process | undefined;

  function start(): Process {
    const worker = new URL('./worker.js', import.meta.url);
    const child = fork(worker, { serialization: 'advanced', execArgv: [], stdio: 'ignore' });
    const started: Process = { child, jobs: 0 };
    running.add(child);
    child.on('error', () => end(started));
    child.on('close', () => {
      running.delete(child);
      end(started);
    });
    return started;
  }

  function end(one: Process): void {
    if (idle === one) idle = undefined;
    clearTimeout(one.timer);
    one.child.kill('SIGKILL');
  }

  function endIn(ms: number, one: Process): void {
    clearTimeout(one.timer);
    one.timer = setTimeout(end, ms, one);
  }

  function run<Name extends keyof Jobs>(job: Name, ...args: Parameters<Jobs[Name]>) {
    return new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
      stopping.throwIfAborted();
      const one = (IN_A_ROW.includes(job) && idle) || start();
      if (idle === one) idle = undefined;
      endIn(job === 'games' || job === 'foresee' ? GAMES_MS : JOB_MS, one);
      const stays = IN_A_ROW.includes(job) && ++one.jobs < MOST_IN_A_ROW;
      const onClose = () => reject(new InputError(phrase('log.job-killed')));
      one.child.on('error', reject).on('close', onClose);
      one.child.once('message', ({ result, fault }: { result: never; fault?: Wording }) => {
        one.child.off('error', reject).off('close', onClose);
        if (stays && fault === undefined && !idle) {
          idle = one;
          endIn(IDLE_MS, one);
        } else if (stays) end(one);
        fault === undefined ? resolve(result) : reject(new InputError(fault));
      });
      one.child.send({ job, args, stays });
    });
  }

  const killAll = () =>
    Promise.all([...running].map((child) => child.kill('SIGKILL') && once(child, 'close')));
  return { run, killAll };
}
