import { mkdirSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { winShare } from '@manyhands/arena';
import { InputError } from '@manyhands/languages';
import { language, phrase, say } from '../language.ts';
import { progressLine } from '../progress.ts';
import { addTallies, emptyTally, type Job, type Tally } from './tally.ts';

export interface Flags {
  players: string;
  games: number;
  seed: string;
  rules?: string;
  workers?: number;
  replays?: string;
  json?: boolean;
}

const count = (number: number) => Math.round(number).toLocaleString(language);
const percent = (share: number) =>
  share.toLocaleString(language, { style: 'percent', minimumFractionDigits: 1 });

function checkFolder(folder: string) {
  let files: string[];
  try {
    mkdirSync(folder, { recursive: true });
    files = readdirSync(folder);
  } catch (error) {
    throw new InputError(
      phrase('simulate.no-folder', { folder, code: `${(error as NodeJS.ErrnoException).code}` }),
    );
  }
  if (files.some((file) => file.endsWith('.replay'))) {
    throw new InputError(phrase('simulate.folder-used', { folder }));
  }
}

async function playAll(job: Omit<Job, 'first'>): Promise<Tally> {
  const progress = progressLine();
  let tally = emptyTally(job.players);
  const workers = Array.from({ length: job.stride }, (_, first) => {
    // This file is bundled into a chunk beside the folder of workers.
    return new Worker(new URL('./workers/simulate.js', import.meta.url), {
      workerData: { ...job, first },
      stdout: true,
    });
  });
  const finish = (worker: Worker, first: number) =>
    new Promise<void>((resolve, reject) => {
      let left = Math.ceil((job.games - first) / job.stride);
      // What a student's code prints must stay out of the result.
      worker.stdout.on('data', (text) => process.stderr.write(text));
      worker.on('error', reject);
      worker.on('message', (latest: Tally) => {
        tally = addTallies(tally, latest);
        left -= latest.games;
        progress.show(say('games.progress', { done: count(tally.games), total: count(job.games) }));
      });
      worker.on('exit', () => (left ? reject(new InputError(phrase('simulate.exited'))) : resolve()));
    });
  try {
    await Promise.all(workers.map(finish));
  } finally {
    progress.clear();
    for (const worker of workers) void worker.terminate();
  }
  return tally;
}

function summary(players: readonly string[], tally: Tally, seconds: number): string {
  const { games, finished, draws, actions } = tally;
  const rows = players.map((name, player) => {
    const wins = tally.wins[player] ?? 0;
    const { share, low, high } = winShare(wins, games);
    return [
      name,
      count(wins),
      percent(share),
      say('simulate.range', { low: percent(low), high: percent(high) }),
    ];
  });
  const table = [
    [say('simulate.player'), say('simulate.wins'), say('simulate.share'), say('simulate.interval')],
    ...rows,
  ];
  const widthOf = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));
  const faults = tally.faults.flatMap((fault, player) =>
    fault
      ? say('simulate.fault', {
          name: players[player] ?? '',
          count: count(fault.count),
          game: `${fault.game}`,
          message: fault.message,
        })
      : [],
  );
  const capped = games - finished - tally.faults.reduce((sum, fault) => sum + (fault?.count ?? 0), 0);
  return [
    say('simulate.totals', {
      games: count(games),
      draws: count(draws),
      unfinished: count(games - finished),
      actions: count(actions),
    }),
    '',
    ...table.map((row) =>
      row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widthOf(column))).join('  '),
    ),
    '',
    ...faults,
    ...(capped > 0 ? [say('simulate.capped', { capped: count(capped) })] : []),
    say('simulate.speed', {
      seconds: seconds.toFixed(1),
      games: (games / seconds).toLocaleString(language, { maximumSignificantDigits: 3 }),
    }),
  ].join('\n');
}

export async function simulate(game: string, flags: Flags): Promise<void> {
  const { games, seed, rules, replays, workers = availableParallelism() } = flags;
  const players = flags.players.split(/[,،;]/).flatMap((player) => player.trim() || []);
  if (replays) checkFolder(replays);
  const start = performance.now();
  const tally = await playAll({
    game,
    players,
    rules,
    seed,
    games,
    replays,
    stride: Math.min(workers, games),
  });
  const seconds = Math.round(performance.now() - start) / 1000;
  console.log(flags.json ? JSON.stringify({ players, ...tally, seconds }) : summary(players, tally, seconds));
}
