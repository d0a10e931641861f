export const en = {
  'game-over': 'The game is over.',
  'not-your-turn': 'It is not your turn.',
  'illegal-action': 'You cannot do that now.',
};
