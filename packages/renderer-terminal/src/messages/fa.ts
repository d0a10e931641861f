import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const fa: Translation<typeof en> = {
  keys: 'یک کلید بزن، یا با پیکان‌ها و Enter انتخاب کن. خروج: Ctrl-C',
  'undo keys': 'یک کلید بزن. Backspace حرکت را پس می‌گیرد. خروج با Ctrl-C.',
  undo: 'undo (حرکت آخر را پس می‌گیرد)',
  'live keys': 'مکث: Space. خروج: Ctrl-C',
  paused: 'مکث. برای ادامه Space را بزن.',
  over: 'برای خروج Enter را بزن.',
  more: 'برای ادامه Enter را بزن.',
  back: 'برای دیدن صفحه Enter را بزن.',
  small: 'پنجره برای نمایش همه‌چیز کوچک است.',
  queued: 'بعدی: {lines}',
  choices: 'یکی از این‌ها را بنویس: {choices}',
  'no such choice': '«{line}» در میان گزینه‌ها نیست.',
  wait: 'wait 3 (سه ثانیه صبر)',
  'bad wait': 'از ۰ تا {most} ثانیه صبر کن، مثل: wait 3',
};
