import { reasonOf } from '../errors.ts';
import { foresee } from '../forecast/foresee.ts';
import { check } from './check.ts';
import { collect } from './collect.ts';
import { games } from './games.ts';

const jobs = { check, collect, foresee, games };
export type Jobs = typeof jobs;

// A server that was killed takes its jobs with it.
process.on('disconnect', () => process.exit());
process.on('message', async ({ job, args, stays }: { job: keyof Jobs; args: unknown[]; stays: boolean }) => {
  const answer = await (jobs[job] as (...args: unknown[]) => Promise<unknown>)(...args).then(
    (result) => ({ result }),
    (error) => ({ fault: reasonOf(error) }),
  );
  process.send?.(answer, () => stays || process.exit());
});
