import type { Catalogues } from '@manyhands/core';

/** The Persian and Hebrew are model-made. */
export const messages: Catalogues = {
  en: {
    commands: 'Enter: next · back · 12 · +5 · end · as 1 · chances · suggest · play · quit',
    'saved commands': 'Enter: next · back · 12 · +5 · end · play (go on with the saved game) · quit',
    'sealed commands': 'Enter: next · back · 12 · +5 · end · quit',
    sealed: 'This match is not over, so you see only what a spectator sees.',
    'move of': 'Move {at} of {all}',
    'second of': 'Second {at} of {all}',
    chances: 'Chances to win, from the start to the end ({playouts} playouts a point)',
    'would play': 'The board shows the strong bot’s move for {name}.',
    'would wait': 'The strong bot would wait here, in the place of {name}.',
    'match over': 'The match is over here. Go back first.',
  },
  fa: {
    commands: 'Enter: بعدی · back · 12 · +5 · end · as 1 · chances · suggest · play · quit',
    'saved commands': 'Enter: بعدی · back · 12 · +5 · end · play (ادامهٔ بازی ذخیره‌شده) · quit',
    'sealed commands': 'Enter: بعدی · back · 12 · +5 · end · quit',
    sealed: 'این بازی هنوز تمام نشده، پس فقط چیزی را می‌بینی که تماشاگر می‌بیند.',
    'move of': 'حرکت {at} از {all}',
    'second of': 'ثانیهٔ {at} از {all}',
    chances: 'شانس برد، از آغاز تا پایان ({playouts} بازی آزمایشی برای هر نقطه)',
    'would play': 'صفحه حرکت ربات قوی را برای {name} نشان می‌دهد.',
    'would wait': 'ربات قوی اگر جای {name} بود، اینجا صبر می‌کرد.',
    'match over': 'بازی اینجا تمام شده. اول به عقب برگرد.',
  },
  he: {
    commands: 'Enter: הבא · back · 12 · +5 · end · as 1 · chances · suggest · play · quit',
    'saved commands': 'Enter: הבא · back · 12 · +5 · end · play (המשך המשחק השמור) · quit',
    'sealed commands': 'Enter: הבא · back · 12 · +5 · end · quit',
    sealed: 'המשחק עוד לא נגמר, ולכן רואים רק את מה שצופה רואה.',
    'move of': 'מהלך {at} מתוך {all}',
    'second of': 'שנייה {at} מתוך {all}',
    chances: 'סיכויי ניצחון, מההתחלה ועד הסוף ({playouts} משחקי ניסיון לכל נקודה)',
    'would play': 'הלוח מראה את המהלך של הבוט החזק בשביל {name}.',
    'would wait': 'במקום {name}, הבוט החזק היה מחכה כאן.',
    'match over': 'כאן המשחק כבר נגמר. חזרו קודם אחורה.',
  },
};
