import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  together: 'לשחק יחד',
  learn: 'ללמוד',
  studio: 'לצייר',
  class: 'לראות את הכיתה',
  sample:
    'זו כיתה לדוגמה: מי השתמשו בעבודה של מי, וכמה נקודות קיבלו. כדי לפתוח כיתה אמיתית עם גלריה, המורה מריץ או מריצה',
};
