import { fork } from 'node:child_process';
import { once } from 'node:events';
import { InputError, type Wording } from '@manyhands/languages';
import { slip } from '../phrase.ts';
import type { Order } from './worker.ts';

/** Starts a process that takes orders, one after another, so that none of them can hold up the class. */
export function startHelper<News>(onNews?: (news: News) => void) {
  const child = fork(new URL('./desk-worker.js', import.meta.url), {
    serialization: 'advanced',
    execArgv: [],
    stdio: 'ignore',
  });
  const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  let [count, isOver] = [0, false];
  child.on(
    'message',
    ({ id, result, fault, news }: { id: number; result: unknown; fault?: Wording; news?: News }) => {
      if (news) return onNews?.(news);
      if (fault === undefined) waiting.get(id)?.resolve(result);
      else waiting.get(id)?.reject(new InputError(fault));
      waiting.delete(id);
    },
  );
  const end = () => {
    isOver = true;
    for (const { reject } of waiting.values()) reject(slip('job.stopped'));
    waiting.clear();
  };
  child.on('error', end).on('close', end);
  return {
    isOver: () => isOver,
    isBusy: () => waiting.size > 0,
    ask: <Job extends Order['job']>(job: Job, ...args: (Order & { job: Job })['args']) =>
      new Promise((resolve, reject) => {
        waiting.set(++count, { resolve, reject });
        child.send({ id: count, job, args });
      }),
    async stop(): Promise<void> {
      if (isOver) return;
      isOver = true;
      if (child.kill('SIGKILL')) await once(child, 'close');
    },
  };
}

export type Helper = ReturnType<typeof startHelper>;
