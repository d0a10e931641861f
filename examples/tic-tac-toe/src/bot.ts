import type { Bot } from '@manyhands/core';
import { type Board, winningLine } from './game.ts';

/** Completes its own line, or else blocks the other's, or else plays anywhere. A fork beats it. */
export const ticTacToeBot: Bot<Board, number> = {
  game: 'tic-tac-toe',
  choose({ view, seat, actions, chance }) {
    const winsFor = (who: number) => (cell: number) =>
      winningLine({ ...view, cells: view.cells.map((owner, at) => (at === cell ? who : owner)) });
    return actions.find(winsFor(seat)) ?? actions.find(winsFor(1 - seat)) ?? chance.pick(actions);
  },
};
