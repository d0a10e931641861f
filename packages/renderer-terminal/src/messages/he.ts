import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  keys: 'לחצו על מקש, או בחרו בחיצים וב־Enter. יציאה: Ctrl-C',
  'undo keys': 'לחצו על מקש. Backspace מבטל את המהלך. יציאה עם Ctrl-C.',
  undo: 'undo (מבטל את המהלך האחרון)',
  'live keys': 'השהיה: רווח. יציאה: Ctrl-C',
  paused: 'מושהה. לחצו על רווח כדי להמשיך.',
  over: 'לחצו Enter כדי לצאת.',
  more: 'לחצו Enter להמשך.',
  back: 'לחצו Enter כדי לחזור ללוח.',
  small: 'החלון קטן מכדי להציג הכול.',
  queued: 'הבא: {lines}',
  choices: 'הקלידו אחד מאלה: {choices}',
  'no such choice': '„{line}” אינו אחת האפשרויות.',
  wait: 'wait 3 (המתנה של 3 שניות)',
  'bad wait': 'אפשר להמתין מ־0 עד {most} שניות, למשל: wait 3',
};
