import { createMatch, seededChance } from '@manyhands/core';
import { ticTacToe, ticTacToeBot } from '@manyhands/tic-tac-toe';
import { expect, test } from 'vitest';

function after(cells) {
  const match = createMatch(ticTacToe, { seed: 1 });
  for (const [turn, cell] of cells.entries()) match.act(turn % 2, cell);
  return match;
}

test('there are 255,168 games: X wins 131,184, O wins 77,904, and the rest are drawn', () => {
  const counts = { 0: 0, 1: 0, draw: 0 };
  function explore(board) {
    const outcome = ticTacToe.outcome(board);
    if (outcome) return counts[outcome.winners[0] ?? 'draw']++;
    for (const cell of ticTacToe.actions(board, board.turn)) {
      const next = { ...board, cells: [...board.cells] };
      ticTacToe.apply(next, board.turn, cell, { emit() {} });
      explore(next);
    }
  }
  explore(after([]).view());
  expect(counts).toEqual({ 0: 131_184, 1: 77_904, draw: 46_080 });
});

test('a taken cell, a cell off the board and a move out of turn are refused', () => {
  const match = after([4]);
  const codes = [match.act(1, 4), match.act(1, 9), match.act(0, 0)].map(({ code }) => code);
  expect(codes).toEqual(['illegal-action', 'illegal-action', 'not-your-turn']);
});

test('the bot wins if it can, and otherwise blocks', () => {
  const choice = (match) =>
    ticTacToeBot.choose({ view: match.view(), seat: 1, actions: match.actions(1), chance: seededChance(1) });
  expect([choice(after([0, 3, 1, 4, 8])), choice(after([0, 3, 1]))]).toEqual([5, 2]);
});
