import { type PlayMatchSettings, playMatch, winShare } from '@manyhands/arena';
import type { AnyBot, AnyGame } from '@manyhands/core';

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const cpuMs = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;

/** Prints how often the first bot wins, with seats rotated, and how long it thinks. The seeds are `simulate`'s. */
export function contest(
  title: string,
  game: AnyGame,
  games: number,
  bots: AnyBot[],
  settings: Omit<PlayMatchSettings<unknown, object>, 'seed'> = {},
) {
  const [hero, ...rivals] = bots as [AnyBot, ...AnyBot[]];
  let [wins, losses] = [0, 0];
  const times: number[] = [];
  const timed: AnyBot = {
    choose(turn) {
      const start = cpuMs();
      const action = hero.choose(turn);
      times.push(cpuMs() - start);
      return action;
    },
  };
  for (let index = 0; index < games; index++) {
    const seat = index % bots.length;
    const { winners, fault } = playMatch(game, rivals.toSpliced(seat, 0, timed), {
      ...settings,
      seed: `1 ${index + 1}`,
    });
    if (fault) throw new Error(`${title}, game ${index + 1}: seat ${fault.seat} ${fault.message}`);
    if (winners.includes(seat)) wins++;
    else if (winners.length) losses++;
  }
  const { share, low, high } = winShare(wins, games);
  const mean = times.reduce((sum, ms) => sum + ms, 0) / times.length;
  const slow = (part: number) => times.sort((a, b) => a - b)[Math.ceil(part * times.length) - 1]?.toFixed(0);
  console.log(
    `${title}: won ${wins} and lost ${losses} of ${games}, ${percent(share)} (${percent(low)} to ${percent(high)});`,
    `${mean.toFixed(2)} CPU ms a move, 99% within ${slow(0.99)}, at most ${slow(1)}`,
  );
}
