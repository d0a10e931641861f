import { searchBot } from '@manyhands/arena';
import { description as duel } from '@manyhands/game-duel/description';
import { description as island } from '@manyhands/game-island/description';
import { description as ticTacToe } from '@manyhands/tic-tac-toe/description';

export const games = [
  { ...duel, classic: { ...duel.classic, engines: { '@fox/engine': () => import('@fox/engine') } } },
  island,
  { ...ticTacToe, bots: { ...ticTacToe.bots, hard: searchBot(ticTacToe.game) } },
];
