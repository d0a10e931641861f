import type { Translation } from '@manyhands/core';
import type { en } from './en.ts';

export const he: Translation<typeof en> = {
  title: 'טורניר: {game}',
  summary: 'משחקים: {games}. גרעין: {seed}.',
  bot: 'בוט',
  rating: 'דירוג',
  games: 'משחקים',
  wins: 'ניצחון',
  draws: 'תיקו',
  losses: 'הפסד',
  unfinished: 'לא הסתיים',
  forfeits: 'הפסד טכני',
  'left-out': 'לא השתתפו',
  replays: 'שידורים חוזרים',
  scale:
    'הדירוג הממוצע הוא 1000, ובוט עם 200 נקודות יותר מנצח בערך בשלושה מכל ארבעה משחקים. ± הוא רווח סמך של 95%: כששני טווחים חופפים, הסדר אינו ודאי.',
  minutes: 'אחרי {count} דקות המשחק נחשב כמשחק שלא הסתיים, ואינו משנה דירוג.',
  turns: 'אחרי {count} תורות המשחק נחשב כמשחק שלא הסתיים, ואינו משנה דירוג.',
  actions: 'אחרי {count} מהלכים המשחק נחשב כמשחק שלא הסתיים, ואינו משנה דירוג.',
  threw: 'שגיאה',
  illegal: 'מהלך לא חוקי',
  stalled: 'לא שיחק',
  time: 'נגמר הזמן',
  memory: 'נגמר הזיכרון',
  offline: 'כדי לצפות בשידורים החוזרים, הריצו:',
};
