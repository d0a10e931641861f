import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  'no-game':
    'אין ב־{folder} משחק לארח. צריך לייצא משחק עם המציג שלו, מנוע של שלוש פונקציות או config של אפליקציה.',
  'redis-address': 'כתובת של Redis נראית כמו redis://127.0.0.1:6379.',
  'redis-silent': 'שרת ה־Redis ב־{host} לא ענה ({reason}). הפעילו אותו, או בדקו את הכתובת.',
  'same-id': 'לשני משחקים יש המזהה {id}. ארחו רק אחד מהם.',
  'no-logs': 'אי אפשר לכתוב את יומני החדרים ב־{folder} ({code}). בחרו תיקייה אחרת.',
};
