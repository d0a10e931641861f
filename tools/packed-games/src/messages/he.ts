import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  'load-failed': 'הטעינה של {folder} נכשלה. {reason}',
  hung: 'הטעינה של {folder} לא הסתיימה. חפשו עבודה שהקבצים עושים בזמן הייבוא.',
  misshapen: 'משהו ש־{folder} מייצאת אינו תקין ב־{part}. הריצו עליה manyhands check.',
  'too-much-art': 'ב־{folder} יש יותר מ־{most} מ״ב של תמונות וצלילים. הקטינו את הגדולים שבהם.',
};
