import type { Game, Seat } from '@manyhands/core';

export interface Board {
  /** Nine cells, row by row: the seat that took each, or `null`. */
  cells: (Seat | null)[];
  turn: Seat;
}

export interface Events {
  marked: [seat: Seat, cell: number];
}

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
// biome-ignore format: the rows, the columns and the diagonals
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]] as const;

export const winningLine = ({ cells }: Board) =>
  LINES.find(([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]);

/** An action is the number of a cell. */
export const ticTacToe: Game<Board, number, Board, Events> = {
  id: 'tic-tac-toe',
  version: 1,
  players: [2],
  credit: { package: '@manyhands/tic-tac-toe' },

  setup: () => ({ cells: CELLS.map(() => null), turn: 0 }),
  due: (board) => [board.turn],
  actions: (board) => CELLS.filter((cell) => board.cells[cell] === null),

  apply(board, seat, cell, { emit }) {
    board.cells[cell] = seat;
    board.turn = 1 - seat;
    emit('marked', seat, cell);
  },

  outcome(board) {
    if (winningLine(board)) return { winners: [1 - board.turn] };
    return board.cells.includes(null) ? undefined : { winners: [] };
  },
};
