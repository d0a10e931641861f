import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  'load-failed': '{folder} هنگام بارگذاری خطا داد. {reason}',
  hung: 'بارگذاری {folder} هیچ‌وقت تمام نشد. ببین فایل‌هایش هنگام import چه کاری انجام می‌دهند.',
  misshapen: '{folder} چیزی export می‌کند که در {part} درست نیست. manyhands check را روی آن اجرا کن.',
  'too-much-art': '{folder} بیش از {most} مگابایت تصویر و صدا دارد. بزرگ‌ترین‌هایشان را کوچک‌تر کن.',
};
