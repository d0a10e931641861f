export const en = {
  'island/victory': 'Trophy',
  'island/award/road': 'Longest road',
  'hint pictures island/terrain': 'A hexagon with a flat top. A number covers its middle.',
  'hint pictures island/settlement': 'Give each colour its own, so that players can tell whose it is.',
  'hint pictures island/road': 'Draw it lying level, four times as long as it is wide.',
};
