import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  together: 'לשחק יחד',
  learn: 'ללמוד',
  studio: 'לצייר',
  class: 'לראות את הכיתה',
  'no game': 'לא הצלחנו לפתוח את המשחק. חזרו אחורה ובחרו בו שוב.',
  stopped: 'הקוד של המשחק נעצר בגלל שגיאה. הראו את זה למי שכתב אותו:',
  sample:
    'זו כיתה לדוגמה: מי השתמשו בעבודה של מי, וכמה נקודות קיבלו. כדי לפתוח כיתה אמיתית עם גלריה, המורה מריץ או מריצה',
};
