// How often each bot wins, with seats rotated, and how long it thinks. The seeds are those of `manyhands simulate`.
import { playMatch, randomBot, searchBot, winShare } from '@manyhands/arena';
import type { Bot, Game } from '@manyhands/core';
import { type DuelAction, type DuelView, duel } from '@manyhands/game-duel';
import * as duelBots from '@manyhands/game-duel/bots';
import { island } from '@manyhands/game-island';
import { greedy, random, strong } from '@manyhands/game-island/bots';
import { ticTacToe, ticTacToeBot } from '@manyhands/tic-tac-toe';

type AnyBot = Bot<unknown, unknown>;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const cpuMs = ({ user, system } = process.cpuUsage()) => (user + system) / 1000;

function contest(
  title: string,
  game: Game<unknown, unknown, unknown>,
  games: number,
  bots: AnyBot[],
  options = {},
) {
  const [hero, ...rivals] = bots as [AnyBot, ...AnyBot[]];
  let [wins, losses, moves, thought, longest] = [0, 0, 0, 0, 0];
  const timed: AnyBot = {
    choose(turn) {
      const start = cpuMs();
      const action = hero.choose(turn);
      const ms = cpuMs() - start;
      [moves, thought, longest] = [moves + 1, thought + ms, Math.max(longest, ms)];
      return action;
    },
  };
  for (let index = 0; index < games; index++) {
    const seat = index % bots.length;
    const { winners, fault } = playMatch(game, rivals.toSpliced(seat, 0, timed), {
      seed: `1 ${index + 1}`,
      options,
    });
    if (fault) throw new Error(`${title}, game ${index + 1}: seat ${fault.seat} ${fault.message}`);
    if (winners.includes(seat)) wins++;
    else if (winners.length) losses++;
  }
  const { share, low, high } = winShare(wins, games);
  console.log(
    `${title}: won ${wins} and lost ${losses} of ${games}, ${percent(share)} (${percent(low)} to ${percent(high)});`,
    `${(thought / moves).toFixed(2)} CPU ms a move, at most ${longest.toFixed(0)}`,
  );
}

for (const rules of ['standard', 'house']) {
  contest(`${rules} Island, greedy against three random`, island, 400, [greedy, random, random, random], {
    rules,
  });
  contest(`${rules} Island, strong against three greedy`, island, 400, [strong, greedy, greedy, greedy], {
    rules,
  });
}

/** A person's plan, carried out at every other chance, as by someone with ordinary reflexes. */
const person = (
  soldier: string,
  when = (_view: DuelView, _seat: number) => true,
): Bot<DuelView, DuelAction> => ({
  choose: ({ view, seat, actions, chance }) =>
    chance.below(2) && when(view, seat) ? actions.find((action) => action.soldier === soldier) : undefined,
});
const duellists = {
  ...duelBots,
  'small soldiers only': person('3'),
  'every giant at once': person('10'),
  'giants held until needed': person('10', ({ soldiers, castles }, seat) => {
    const giants = (side: number) =>
      soldiers.filter(({ from, kind }) => from === side && kind === '10').length;
    const isAttacked = soldiers.some(({ to }) => to === seat) && !giants(seat);
    return isAttacked || giants(1 - seat) > giants(seat) || (castles[1 - seat]?.coins ?? 0) < 5;
  }),
};
for (const [name, bot] of Object.entries(duelBots)) {
  for (const [other, rival] of Object.entries(duellists)) {
    if (rival !== bot) contest(`duel, ${name} against ${other}`, duel, 40, [bot, rival]);
  }
}

contest('tic-tac-toe, search against greedy', ticTacToe, 40, [searchBot(ticTacToe), ticTacToeBot]);
contest('tic-tac-toe, search against random', ticTacToe, 40, [searchBot(ticTacToe), randomBot()]);
