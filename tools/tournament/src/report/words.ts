import { type Catalogues, createTranslator, type Params } from '@manyhands/core';
import type { Tournament } from '../types.ts';

export const LANGUAGES = { en: 'English', fa: 'فارسی', he: 'עברית' };

/** The Persian and Hebrew are model-made. */
const messages: Catalogues = {
  en: {
    title: 'Tournament: {game}',
    duel: 'Castle duel',
    island: 'Island',
    'tic-tac-toe': 'Tic-tac-toe',
    summary: 'Games: {games}. Seed: {seed}.',
    bot: 'Bot',
    rating: 'Rating',
    games: 'Games',
    wins: 'Won',
    draws: 'Drawn',
    losses: 'Lost',
    unfinished: 'Unfinished',
    forfeits: 'Forfeited',
    'left-out': 'Left out',
    replays: 'Replays',
    scale:
      'The mean rating is 1000, and 200 points more wins about three games in four. ± is the 95% interval: where two overlap, the order is not certain.',
    minutes: 'A game is unfinished after {count} minutes of play, and then changes no rating.',
    turns: 'A game is unfinished after {count} turns, and then changes no rating.',
    actions: 'A game is unfinished after {count} moves, and then changes no rating.',
    threw: 'Error',
    illegal: 'Illegal move',
    stalled: 'No move',
    time: 'Out of time',
    memory: 'Out of memory',
    offline: 'To watch the replays, serve this folder:',
  },
  fa: {
    title: 'مسابقه: {game}',
    duel: 'دوئل قلعه‌ها',
    island: 'جزیره',
    'tic-tac-toe': 'دوز',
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
  },
  he: {
    title: 'טורניר: {game}',
    duel: 'קרב הטירות',
    island: 'האי',
    'tic-tac-toe': 'איקס עיגול',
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
  },
};

export const COLUMNS = ['games', 'wins', 'draws', 'losses', 'unfinished', 'forfeits'] as const;

/** A bot's own words must not move a terminal's cursor. */
export const harmless = (text: string) => text.replace(/\p{Cc}/gu, ' ');

export function wordsFor({ game, rules, games, seed, cap }: Tournament, language: string) {
  const translate = createTranslator(language, messages);
  const say = (key: string, params?: Params) => translate({ key, params });
  return {
    say,
    number: (value: number) => value.toLocaleString(language, { useGrouping: false }),
    title: say('title', { game: { key: game } }) + (rules ? ` (${rules})` : ''),
    summary: say('summary', { games: games.length, seed }),
    small: [say('scale'), say(cap.unit, { count: cap.count })],
  };
}

/** Each bot's forfeits by kind, with the first reason of each. */
export function forfeitsOf({ games }: Tournament) {
  const groups = new Map<
    string,
    { name: string; kind: string; reason: string; number: number; count: number }
  >();
  for (const { number, bots, forfeit } of games) {
    if (!forfeit) continue;
    const { kind, reason, seat } = forfeit;
    const name = bots[seat] ?? '';
    const group = groups.get(`${kind} ${name}`) ?? { name, kind, reason, number, count: 0 };
    groups.set(`${kind} ${name}`, { ...group, count: group.count + 1 });
  }
  return [...groups.values()];
}
