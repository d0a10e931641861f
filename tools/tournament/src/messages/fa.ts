import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  title: 'مسابقه: {game}',
  summary: 'تعداد بازی‌ها: {games}. بذر: {seed}.',
  bot: 'ربات',
  rating: 'امتیاز',
  games: 'بازی',
  wins: 'برد',
  draws: 'مساوی',
  losses: 'باخت',
  unfinished: 'ناتمام',
  forfeits: 'باخت فنی',
  'left-out': 'کنار گذاشته‌ها',
  replays: 'بازپخش‌ها',
  scale:
    'میانگین امتیاز ۱۰۰۰ است و رباتی که ۲۰۰ امتیاز بیشتر دارد از هر چهار بازی حدود سه تا را می‌برد. ± بازهٔ اطمینان ۹۵٪ است: اگر دو بازه هم‌پوشانی داشته باشند، ترتیب قطعی نیست.',
  minutes: 'بازی پس از {count} دقیقه ناتمام حساب می‌شود و امتیازی را تغییر نمی‌دهد.',
  turns: 'بازی پس از {count} نوبت ناتمام حساب می‌شود و امتیازی را تغییر نمی‌دهد.',
  actions: 'بازی پس از {count} حرکت ناتمام حساب می‌شود و امتیازی را تغییر نمی‌دهد.',
  threw: 'خطا',
  illegal: 'حرکت غیرمجاز',
  stalled: 'حرکت نکرد',
  time: 'وقتش تمام شد',
  memory: 'حافظه‌اش تمام شد',
  offline: 'برای دیدن بازپخش‌ها این دستور را اجرا کن:',
};
