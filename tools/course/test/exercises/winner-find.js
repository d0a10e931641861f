const rows = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export const start = () => ({ board: Array(9).fill(null), turn: 'X', winner: null });

export const winner = (squares) => {
  const row = rows.find(([x, y, z]) => squares[x] && squares[x] === squares[y] && squares[y] === squares[z]);
  if (row) return squares[row[0]];
  if (squares.every((square) => square !== null)) return 'draw';
  return null;
};

export const play = ({ board, turn, winner: won }, at) => {
  if (won || board[at]) throw new Error('Not allowed');
  const next = board.slice();
  next[at] = turn;
  return { board: next, turn: turn === 'X' ? 'O' : 'X', winner: winner(next) };
};
