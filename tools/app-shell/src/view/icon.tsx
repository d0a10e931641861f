import { iconsOf, SOUND_ICONS } from '@manyhands/page-kit';

export const Icon = iconsOf({
  pause: 'M8 5v14M16 5v14',
  play: 'M8 5l11 7-11 7z',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  ...SOUND_ICONS,
});
