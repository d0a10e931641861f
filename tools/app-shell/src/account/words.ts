import { chosenLanguage } from '../language.ts';

const LANGUAGES = ['en', 'fa', 'he'] as const;

const WORDS = {
  'signed out': ['You are not signed in', 'وارد نشده‌ای', 'לא נכנסתם לחשבון'],
  'signed out help': [
    'Sign in to see your work. This computer keeps each student’s work apart.',
    'وارد شو تا کارت را ببینی. این رایانه کار هر دانش‌آموز را جدا نگه می‌دارد.',
    'היכנסו כדי לראות את העבודה שלכם. המחשב הזה שומר את העבודה של כל תלמיד בנפרד.',
  ],
  'sign in': ['Sign in', 'ورود', 'כניסה'],
  silent: ['The class server does not answer', 'سرور کلاس پاسخ نمی‌دهد', 'שרת הכיתה לא עונה'],
  'silent help': [
    'Your work is safe. This page opens when the server is back.',
    'کارت سر جایش است. وقتی سرور برگردد، این صفحه باز می‌شود.',
    'העבודה שלכם שמורה. הדף ייפתח כשהשרת יחזור.',
  ],
  guest: ['Go on as a guest', 'ادامه به‌عنوان مهمان', 'להמשיך כאורחים'],
  'guest help': [
    'A guest’s work is lost when this tab is closed.',
    'کار مهمان با بستن این زبانه از بین می‌رود.',
    'עבודה של אורחים נמחקת כשסוגרים את הלשונית.',
  ],
  changed: ['{name} is signed in now', 'اکنون {name} وارد شده است', 'החשבון המחובר עכשיו: {name}'],
  'changed help': [
    'The work that was open in this tab has been put away.',
    'کاری که در این زبانه باز بود کنار گذاشته شد.',
    'העבודה שהייתה פתוחה בלשונית הזאת נשמרה בצד.',
  ],
  'go on as': ['Go on as {name}', 'ادامه با حساب {name}', 'להמשיך בתור {name}'],
  lessons: ['Did you do these lessons?', 'این درس‌ها را تو انجام داده‌ای؟', 'האם אתם עשיתם את השיעורים האלה?'],
  games: ['Did you play these games?', 'این بازی‌ها را تو کرده‌ای؟', 'האם אתם שיחקתם במשחקים האלה?'],
  room: ['Is this your seat in a room?', 'این جای تو در یک اتاق است؟', 'האם זה המקום שלכם בחדר?'],
  time: ['Last changed: {time}', 'آخرین تغییر: {time}', 'שינוי אחרון: {time}'],
  'whose help': [
    'Someone left this on this computer without an account. If it is not yours, leave it for them.',
    'کسی این را بدون حساب در این رایانه گذاشته است. اگر مال تو نیست، بگذار برای صاحبش بماند.',
    'מישהו השאיר את זה במחשב הזה בלי חשבון. אם זה לא שלכם, השאירו את זה.',
  ],
  mine: ['Yes, it is mine', 'بله، مال من است', 'כן, זה שלי'],
  'not mine': ['No, leave it', 'نه، بگذار بماند', 'לא, להשאיר'],
  'no room': [
    'This browser has no room to move all of it. The rest is still here, and nothing is lost.',
    'این مرورگر برای جابه‌جا کردن همهٔ آن جا ندارد. بقیه هنوز اینجاست و چیزی از بین نرفته است.',
    'אין בדפדפן מקום להעביר את הכול. השאר עדיין כאן, ושום דבר לא אבד.',
  ],
  unclaimed: ['Work left on this computer', 'کارهای مانده در این رایانه', 'עבודה שנשארה במחשב הזה'],
} satisfies Record<string, [en: string, fa: string, he: string]>;

export type Word = keyof typeof WORDS;

export function wordsIn(wanted: string = chosenLanguage(LANGUAGES)) {
  const language = LANGUAGES.find((tag) => tag === wanted) ?? 'en';
  // A name may run in the other direction than the sentence around it.
  const say = (word: Word, value = '') =>
    (WORDS[word][LANGUAGES.indexOf(language)] as string).replace(/\{\w+\}/, () => `\u2068${value}\u2069`);
  return { language, say };
}
