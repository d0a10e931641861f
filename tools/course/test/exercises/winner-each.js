const combos = [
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
  const board = Array(9).fill(null);
  return { board: board, turn: 'X', winner: null };
}

export function winner(board) {
  let result = null;
  combos.forEach((combo) => {
    const [a, b, c] = combo;
    if (board[a] !== null && board[a] === board[b] && board[b] === board[c]) result = board[a];
  });
  if (result === null && board.every((value) => value !== null)) result = 'draw';
  return result;
}

export function play(state, move) {
  if (!state.winner && state.board[move] === null) {
    const copy = [...state.board];
    copy[move] = state.turn;
    const other = state.turn === 'X' ? 'O' : 'X';
    return { board: copy, turn: other, winner: winner(copy) };
  }
  return state;
}
