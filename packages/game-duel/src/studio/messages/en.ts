export const en = {
  'duel/victory': 'Trophy',
  'moment duel/march': 'Footstep',
  'moment duel/hit': 'Castle hit',
  'hint pictures duel/castle': 'Draw it facing right, a little taller than wide, with nothing behind it.',
  'hint pictures duel/soldier':
    'Draw it facing right, with its feet on the bottom edge. Several frames make it walk.',
  'hint pictures duel/background':
    'A wide view from the side, with ground in its lowest quarter. A photo works too.',
  'hint pictures duel/field': 'Ground seen from above. It shows only when three or four castles fight.',
  'hint pictures duel/portrait': 'The small picture on the button that trains a soldier.',
  'hint sounds duel/march': 'It plays at every step, so keep it short and quiet.',
};
