// The games without their looks, which is all that the worker has to download.
import { searchBot } from '@manyhands/arena';
import { classicTable, duel } from '@manyhands/game-duel';
import * as duelBots from '@manyhands/game-duel/bots';
import { ticTacToe, ticTacToeBot } from '@manyhands/tic-tac-toe';

export const rules = {
  duel: {
    game: duel,
    bots: { easy: duelBots.random, normal: duelBots.greedy, hard: duelBots.strong },
    classic: {
      table: classicTable,
      engines: {
        '@fox/engine': () => import('@fox/engine'),
        '@heron/engine': () => import('@heron/engine'),
      },
    },
  },
  ticTacToe: { game: ticTacToe, bots: { normal: ticTacToeBot, hard: searchBot(ticTacToe) } },
};
