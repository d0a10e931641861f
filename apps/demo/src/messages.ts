import type { Catalogues } from '@manyhands/core';

/** The Persian and Hebrew are model-made. */
export const messages: Catalogues = {
  en: {
    together: 'Play together',
    learn: 'Learn',
    studio: 'Make art',
    class: 'See the class',
    sample:
      'This is a sample class: who used whose work, and what each earned. A teacher starts a real one, with its gallery, by running',
  },
  fa: {
    together: 'بازی گروهی',
    learn: 'یادگیری',
    studio: 'طراحی',
    class: 'دیدن کلاس',
    sample:
      'این یک کلاس نمونه است: چه کسی از کار چه کسی استفاده کرده و هر کس چه امتیازی گرفته. معلم کلاس واقعی و نمایشگاهش را با این فرمان راه می‌اندازد:',
  },
  he: {
    together: 'לשחק יחד',
    learn: 'ללמוד',
    studio: 'לצייר',
    class: 'לראות את הכיתה',
    sample:
      'זו כיתה לדוגמה: מי השתמשו בעבודה של מי, וכמה נקודות קיבלו. כדי לפתוח כיתה אמיתית עם גלריה, המורה מריץ או מריצה',
  },
};
