import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  together: 'بازی گروهی',
  learn: 'یادگیری',
  studio: 'طراحی',
  class: 'دیدن کلاس',
  'no game': 'این بازی باز نشد. برگرد و دوباره انتخابش کن.',
  stopped: 'کد بازی با خطا متوقف شد. این را به سازنده‌اش نشان بده:',
  sample:
    'این یک کلاس نمونه است: چه کسی از کار چه کسی استفاده کرده و هر کس چه امتیازی گرفته. معلم کلاس واقعی و نمایشگاهش را با این فرمان راه می‌اندازد:',
};
