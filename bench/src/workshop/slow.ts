// A slower computer for whole programs, with all their threads and processes. It needs Linux.
import { readdirSync, readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';

export const TIMES_SLOWER = 4;
const AWAKE_MS = 4;
const MS_PER_TICK = 10;

/** It has a thread of its own, so that the benchmark's work does not upset its beat. */
const BEAT = `
  const { workerData: groups } = require('node:worker_threads');
  const nap = new Int32Array(new SharedArrayBuffer(4));
  function signal(all, name) {
    for (const group of all) try { if (group) process.kill(-group, name); } catch {}
  }
  for (;;) {
    const start = performance.now();
    Atomics.wait(nap, 0, 0, ${AWAKE_MS});
    const all = [...groups];
    signal(all, 'SIGSTOP');
    Atomics.wait(nap, 0, 0, (performance.now() - start) * ${TIMES_SLOWER - 1});
    signal(all, 'SIGCONT');
  }`;

const groups = new Int32Array(new SharedArrayBuffer(8));
new Worker(BEAT, { eval: true, workerData: groups }).unref();

function wake() {
  for (const group of groups)
    try {
      if (group) process.kill(-group, 'SIGCONT');
    } catch {
      // It has ended.
    }
}
process.on('exit', wake);

/** From now on, only the process groups that these two at most lead are stopped for three quarters of the time. */
export function slowOnly(...leaders: number[]): void {
  groups.fill(0).set(leaders);
}

/** What Linux tells of a process, from its state on. Nothing if it has ended. */
function statusOf(id: unknown): number[] {
  try {
    return readFileSync(`/proc/${id}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
      .map(Number);
  } catch {
    return [];
  }
}

const msOf = (ticks: number[]) => ticks.reduce((sum, one) => sum + one, 0) * MS_PER_TICK;

/** The group of a process that this one started apart from itself. */
export function groupOf(id?: number): number {
  const [, , group] = statusOf(id);
  if (!group || statusOf(group)[1] !== process.pid) throw new Error(`Process ${id} has no group of its own.`);
  return group;
}

/** Of the processes that are alive in these groups, and of the children that they have waited for. */
export const cpuMs = (...leaders: number[]): number =>
  msOf(
    readdirSync('/proc')
      .filter((name) => /^\d+$/.test(name))
      .map(statusOf)
      .flatMap((status) => (leaders.includes(status[2] as number) ? status.slice(11, 15) : [])),
  );

/** Of the children of this process that have ended. */
export const endedCpuMs = (): number => msOf(statusOf('self').slice(13, 15));
