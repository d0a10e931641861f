import { iconsOf } from '@manyhands/page-kit';

export const Icon = iconsOf({
  new: 'M12 5v14M5 12h14',
  upload: 'M12 16V4M7 9l5-5 5 5M5 20h14',
  rename: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  open: 'M6 9l6 6 6-6',
  closed: 'M9 6l6 6-6 6',
});
