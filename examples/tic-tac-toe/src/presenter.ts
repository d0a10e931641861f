import type { Item, Point, Presenter, Seat } from '@manyhands/core';
import { type Board, type Events, winningLine } from './game.ts';
import { messages } from './messages/index.ts';

const MARKS = ['X', 'O'];
const centre = (cell: number) => ({ x: 60 + (cell % 3) * 100, y: 60 + Math.floor(cell / 3) * 100 });
const square = (cell: number) => ({ ...centre(cell), width: 92, height: 92 });
const place = (cell: number) => ({ row: Math.floor(cell / 3) + 1, column: (cell % 3) + 1 });

function mark(seat: Seat, { x, y }: Point): Item[] {
  if (seat === 1)
    return [{ kind: 'ellipse', x, y, width: 52, height: 52, stroke: '#ff7a7a', strokeWidth: 10 }];
  return [-24, 24].map((lean) => {
    const points = [-1, 1].map((end) => ({ x: x + lean * end, y: y + 24 * end }));
    return { kind: 'line', points, stroke: '#62a8ff', strokeWidth: 10 };
  });
}

export const ticTacToePresenter: Presenter<Board, number, Events> = {
  game: 'tic-tac-toe',
  messages,

  scene(board, { names, outcome, viewer, actions }) {
    const about = (key: string, seat: Seat) => ({ key, params: { name: names[seat] ?? MARKS[seat] ?? '' } });
    const winner = outcome?.winners[0];
    const result = winner === undefined ? { key: 'draw' } : about('won', winner);
    const line: readonly number[] = winningLine(board) ?? [];
    const seat = viewer ?? board.turn;
    return {
      width: 320,
      height: 320,
      items: board.cells.flatMap((owner, cell): Item[] => [
        { kind: 'rectangle', ...square(cell), radius: 14, fill: line.includes(cell) ? '#5d5324' : '#272d4a' },
        ...(owner === null ? [] : mark(owner, centre(cell))),
      ]),
      targets: board.cells.map((owner, cell) => ({
        id: `cell-${cell}`,
        label: {
          key: owner === null ? 'free' : 'taken',
          params: { ...place(cell), mark: MARKS[owner ?? 0] ?? '' },
        },
        area: square(cell),
        key: `${cell + 1}`,
        move: { seat, action: cell },
        disabled: !actions(seat).includes(cell),
      })),
      status: outcome ? result : about('turn', board.turn),
      banner: outcome && result,
    };
  },

  cues: {
    marked: ([seat, cell]) => [
      { kind: 'say', text: { key: 'taken', params: { ...place(cell), mark: MARKS[seat] ?? '' } } },
    ],
  },
};
