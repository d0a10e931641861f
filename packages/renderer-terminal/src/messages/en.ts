export const en = {
  keys: 'Press a key, or choose with the arrows and Enter. Ctrl-C leaves.',
  'live keys': 'Space pauses. Ctrl-C leaves.',
  paused: 'Paused. Press Space to go on.',
  over: 'Press Enter to leave.',
  more: 'Press Enter for more.',
  back: 'Press Enter for the board.',
  small: 'The window is too small to show it all.',
  queued: 'Next: {lines}',
  choices: 'Type one of: {choices}',
  'no such choice': '“{line}” is not one of the choices.',
  wait: 'wait 3 (lets 3 seconds pass)',
  'bad wait': 'Wait from 0 to {most} seconds, as in: wait 3',
};
