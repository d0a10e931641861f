import type { Translation } from '../text.ts';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  'game-over': 'بازی تمام شده.',
  'not-your-turn': 'نوبت تو نیست.',
  'illegal-action': 'الان نمی‌شود.',
};
