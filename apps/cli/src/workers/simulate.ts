// Plays its share of a simulation, and posts a tally of the latest games several times a second.

import { basename, join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { playMatch } from '@manyhands/arena';
import { writeWholeSync } from '@manyhands/files';
import { InputError, messageOf } from '@manyhands/languages';
import { phrase } from '../language.ts';
import { findLineup } from '../simulate/lineup.ts';
import { addFaults, emptyTally, type Job } from '../simulate/tally.ts';

const REPORT_MS = 100;

const job = workerData as Job;
const { players, replays } = job;
const { game, bots, settings } = await findLineup(job.game, players, job.rules);
/** By game, in a cycle: the player in each seat. Everyone moves one seat on after each game. */
const seatings = players.map((_, shift) =>
  players.map((_, seat) => (seat + players.length - shift) % players.length),
);
const inSeats = <Item>(items: readonly Item[], seating: number[]) =>
  seating.map((player) => items[player] as Item);

/** Bots of one name are told apart by their places in --players. */
const botNames = players
  .map((name) => basename(name))
  .map((name, at, all) => (all.indexOf(name) === all.lastIndexOf(name) ? name : `${name} ${at + 1}`));

/** The file and line at which an error was thrown. */
function placeOf(error: unknown): string {
  const place = error instanceof Error && error.stack?.match(/([^/\\\s(]+:\d+):\d+\)?$/m)?.[1];
  return place ? ` at ${place}` : '';
}

function play(index: number, seating: number[]) {
  const names = replays ? inSeats(botNames, seating) : undefined;
  try {
    return playMatch(game, inSeats(bots, seating), {
      ...settings,
      seed: `${job.seed} ${index + 1}`,
      names,
      replay: !!replays,
    });
  } catch (error) {
    throw new InputError(
      phrase('simulate.threw', {
        number: `${index + 1}`,
        id: game.id,
        reason: `${error}`,
        place: placeOf(error),
      }),
    );
  }
}

function save(index: number, replay: unknown, folder: string) {
  const file = join(folder, `${`${index + 1}`.padStart(`${job.games}`.length, '0')}.replay`);
  try {
    writeWholeSync(file, `${JSON.stringify(replay)}\n`, { flush: false });
  } catch (error) {
    throw new InputError(['--replays: ', (error as InputError).wording ?? messageOf(error)]);
  }
}

let tally = emptyTally(players);
let reportedAt = performance.now();
for (let index = job.first; index < job.games; index += job.stride) {
  const seating = seatings[index % players.length] as number[];
  const { finished, winners, actions, fault, replay } = play(index, seating);
  tally.games++;
  tally.actions += actions;
  if (finished) tally.finished++;
  if (finished && !winners.length) tally.draws++;
  for (const [seat, player] of seating.entries()) {
    if (winners.includes(seat)) (tally.wins[player] as number)++;
    if (fault?.seat !== seat) continue;
    const message = fault.message + placeOf(fault.error);
    tally.faults[player] = addFaults(tally.faults[player], { count: 1, game: index + 1, message });
  }
  if (replays) save(index, replay, replays);
  if (performance.now() > reportedAt + REPORT_MS) {
    parentPort?.postMessage(tally);
    [tally, reportedAt] = [emptyTally(players), performance.now()];
  }
}
parentPort?.postMessage(tally);
// A timer left running by a student's code would keep the thread alive.
process.stdout.write('', () => process.exit());
