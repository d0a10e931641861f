// How often each bot wins, with seats rotated, and how long it thinks. The seeds are those of `manyhands simulate`.
import { randomBot, searchBot } from '@manyhands/arena';
import type { Bot } from '@manyhands/core';
import { type DuelAction, type DuelView, duel } from '@manyhands/game-duel';
import * as duelBots from '@manyhands/game-duel/bots';
import { island } from '@manyhands/game-island';
import { greedy, random, strong } from '@manyhands/game-island/bots';
import { ticTacToe, ticTacToeBot } from '@manyhands/tic-tac-toe';
import { contest } from './playing/contest.ts';

for (const rules of ['standard', 'house']) {
  contest(`${rules} Island, greedy against three random`, island, 400, [greedy, random, random, random], {
    options: { rules },
  });
  contest(`${rules} Island, strong against three greedy`, island, 400, [strong, greedy, greedy, greedy], {
    options: { rules },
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
