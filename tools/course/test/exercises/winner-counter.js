const wins = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export const start = () => ({ board: new Array(9).fill(null), turn: 'X', winner: null });

export function winner(cells) {
  for (let i = 0; i < wins.length; i++) {
    const a = cells[wins[i][0]];
    const b = cells[wins[i][1]];
    const c = cells[wins[i][2]];
    if (a !== null && a === b && b === c) {
      return a;
    }
  }
  if (!cells.includes(null)) {
    return 'draw';
  }
  return null;
}

export function play(game, place) {
  if (game.winner !== null) return game;
  if (game.board[place] !== null) return game;
  game.board[place] = game.turn;
  game.winner = winner(game.board);
  if (game.turn === 'X') game.turn = 'O';
  else game.turn = 'X';
  return game;
}
