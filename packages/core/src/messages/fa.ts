import type { Translation } from '../text.ts';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  'game-over': 'بازی تمام شده.',
  'not-your-turn': 'نوبت تو نیست.',
  'illegal-action': 'الان نمی‌شود.',
  undo: 'پس گرفتن',
  'cannot-undo': 'فقط آخرین حرکت خودت را می‌توانی پس بگیری، اگر شانس در آن نبوده و رازی را نشان نداده باشد.',
  undone: 'یک حرکت پس گرفته شد.',
  'undone-by': '{name} یک حرکت را پس گرفت.',
  'picked-up': '{name} را برداشتی. جایش را انتخاب کن.',
  sending: 'حرکتت دارد فرستاده می‌شود…',
};
