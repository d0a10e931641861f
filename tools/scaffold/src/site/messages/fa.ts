import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  credits: 'دست‌اندرکاران',
  back: 'بازگشت به بازی',
  packages: 'بسته‌ها',
  tutorials: 'آموزش‌های دنبال‌شده',
  art: 'تصویرها، صداها و جلوه‌ها',
  package: 'بسته',
  kind: 'نوع',
  author: 'سازنده',
  licence: 'مجوز',
  source: 'منبع',
  pieces: 'تعداد',
  patched: '(ویرایش‌شده)',
};
