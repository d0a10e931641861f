import { searchBot } from '@manyhands/arena';
import { seededChance } from '@manyhands/core';
import { ticTacToe } from '@manyhands/tic-tac-toe';
import { expect, test } from 'vitest';

test.each([0, 1])('in seat %i the search bot loses no line of tic-tac-toe', (seat) => {
  const bot = searchBot(ticTacToe);
  const chance = seededChance(seat);
  const endings = new Map();
  function explore(board) {
    const key = JSON.stringify(board.cells);
    if (endings.has(key)) return;
    const outcome = ticTacToe.outcome(board);
    endings.set(key, outcome && (outcome.winners[0] ?? 'draw'));
    if (outcome) return;
    const actions = ticTacToe.actions(board, board.turn);
    for (const cell of board.turn === seat ? [bot.choose({ view: board, seat, actions, chance })] : actions) {
      explore({ cells: board.cells.with(cell, board.turn), turn: 1 - board.turn });
    }
  }
  explore(ticTacToe.setup());
  expect(new Set(endings.values())).toEqual(new Set([undefined, seat, 'draw']));
});
