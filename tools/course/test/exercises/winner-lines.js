const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function start() {
  return { board: Array(9).fill(null), turn: 'X', winner: null };
}

export function winner(board) {
  for (const [a, b, c] of LINES) {
    if (board[a] && board[a] === board[b] && board[a] === board[c]) return board[a];
  }
  return board.every((cell) => cell !== null) ? 'draw' : null;
}

export function play(state, index) {
  if (state.winner || state.board[index] !== null) return state;
  const board = [...state.board];
  board[index] = state.turn;
  return { board, turn: state.turn === 'X' ? 'O' : 'X', winner: winner(board) };
}
