export const en = {
  title: 'Tic-tac-toe',
  help: 'Take turns to mark a cell. Three in a line win.',
  'seat 0': 'X',
  'seat 1': 'O',
  turn: '{name} to play',
  won: '{name} wins!',
  draw: 'A draw!',
  free: 'Row {row}, column {column}: free',
  taken: 'Row {row}, column {column}: {mark}',
  'illegal-action': 'That cell is taken.',
};
