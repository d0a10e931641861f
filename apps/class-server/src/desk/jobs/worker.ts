import type { saveTournament } from '@manyhands/tournament';
import { reasonOf } from '../../errors.ts';
import { createQueue } from '../../tasks.ts';
import type { ScoringJobs, Settings } from './scoring.ts';

export type Order =
  | { id: number; job: keyof ScoringJobs; args: unknown[] }
  | { id: number; job: 'open'; args: [folder: string, Settings] }
  | { id: number; job: 'tournament'; args: Parameters<typeof saveTournament> };

let scoring: ScoringJobs | undefined;

async function run(order: Order): Promise<unknown> {
  if (order.job === 'open') {
    scoring = (await import('./scoring.ts')).scoringJobs(...order.args);
    return;
  }
  if (order.job !== 'tournament')
    return Reflect.apply((scoring as ScoringJobs)[order.job], scoring, order.args);
  const [folder, settings] = order.args;
  const { saveTournament } = await import('@manyhands/tournament');
  await saveTournament(folder, {
    ...settings,
    onGame: (game, _, total) => process.send?.({ news: { game, total } }),
  });
}

const inTurn = createQueue();
// A server that was killed takes its jobs with it.
process.on('disconnect', () => process.exit());
process.on('message', (order: Order) =>
  inTurn(() => run(order)).then(
    (result) => process.send?.({ id: order.id, result }),
    (error) => process.send?.({ id: order.id, fault: reasonOf(error) }),
  ),
);
