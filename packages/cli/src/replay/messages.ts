import type { Catalogues } from '@manyhands/core';

/** The Persian and Hebrew are model-made. */
export const messages: Catalogues = {
  en: {
    commands: 'Enter: next · back · 12 · +5 · end · as 1 · chances · suggest · play · quit',
    'move of': 'Move {at} of {all}',
    'second of': 'Second {at} of {all}',
    chances: 'Chances to win, from the start to the end ({playouts} playouts a point)',
    'would play': 'The board shows the strong bot’s move for {name}.',
    'would wait': 'The strong bot would wait here, in the place of {name}.',
    'match over': 'The match is over here. Go back first.',
  },
  fa: {
    commands: 'Enter: بعدی · back · 12 · +5 · end · as 1 · chances · suggest · play · quit',
    'move of': 'حرکت {at} از {all}',
    'second of': 'ثانیهٔ {at} از {all}',
    chances: 'شانس برد، از آغاز تا پایان ({playouts} بازی آزمایشی برای هر نقطه)',
    'would play': 'صفحه حرکت ربات قوی را برای {name} نشان می‌دهد.',
    'would wait': 'ربات قوی اگر جای {name} بود، اینجا صبر می‌کرد.',
    'match over': 'بازی اینجا تمام شده. اول به عقب برگرد.',
  },
  he: {
    commands: 'Enter: הבא · back · 12 · +5 · end · as 1 · chances · suggest · play · quit',
    'move of': 'מהלך {at} מתוך {all}',
    'second of': 'שנייה {at} מתוך {all}',
    chances: 'סיכויי ניצחון, מההתחלה ועד הסוף ({playouts} משחקי ניסיון לכל נקודה)',
    'would play': 'הלוח מראה את המהלך של הבוט החזק בשביל {name}.',
    'would wait': 'במקום {name}, הבוט החזק היה מחכה כאן.',
    'match over': 'כאן המשחק כבר נגמר. חזרו קודם אחורה.',
  },
};
