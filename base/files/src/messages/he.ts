import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  'not-written': 'אי אפשר לכתוב את {file} ({code}). {fix}',
  full: 'הדיסק מלא. פנו מקום ונסו שוב.',
  'too-large': 'הקובץ גדול מדי לדיסק הזה. בחרו מקום אחר.',
  refused: 'הקובץ פתוח בתוכנה אחרת, או שאין לכם הרשאה לכתוב שם. סגרו אותו או בחרו מקום אחר, ונסו שוב.',
  'read-only': 'הדיסק הוא לקריאה בלבד. בחרו מקום אחר.',
  'no-folder': 'התיקייה שלו לא קיימת. צרו אותה או בחרו מקום אחר.',
  'is-folder': 'יש תיקייה בשם הזה. בחרו שם אחר.',
  exists: 'הקובץ כבר קיים. בחרו שם אחר.',
  'long-name': 'השם ארוך מדי. בחרו שם קצר יותר.',
  other: 'בדקו את הדיסק ונסו שוב.',
};
