export const en = {
  'game-over': 'The game is over.',
  'not-your-turn': 'It is not your turn.',
  'illegal-action': 'You cannot do that now.',
  undo: 'Undo',
  'cannot-undo': 'You can only undo your own last move, if it used no luck and showed no secret.',
  undone: 'A move was taken back.',
  'undone-by': '{name} took a move back.',
  'picked-up': 'You picked up {name}. Choose where it goes.',
  sending: 'Sending your move…',
};
