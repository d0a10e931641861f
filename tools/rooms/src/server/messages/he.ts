import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  'no-name': 'ב־{file} אין name. הוסיפו אותו.',
  'build-first': 'התקינו ובנו קודם את החבילה.',
  'load-failed': 'הטעינה של {folder} נכשלה: {reason}',
  'no-game':
    '{folder} לא מייצאת גם משחק וגם את ה־presenter שלו, והחדרים צריכים את שניהם. אי אפשר לארח מנוע של שלוש פונקציות.',
  'redis-address': 'כתובת של Redis נראית כמו redis://127.0.0.1:6379.',
  'redis-silent': 'שרת ה־Redis ב־{host} לא ענה ({reason}). הפעילו אותו, או בדקו את הכתובת.',
  'same-id': 'לשני משחקים יש המזהה {id}. ארחו רק אחד מהם.',
  'no-logs': 'אי אפשר לכתוב את יומני החדרים ב־{folder} ({code}). בחרו תיקייה אחרת.',
};
