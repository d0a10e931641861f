import type { Course, Language } from '../model.ts';

/** For the levels that a new class starts with. The Persian and Hebrew are model-made. */
const LEVELS = new Map<string, Record<Language, string>>([
  ['tutorials', { en: 'Tutorials', fa: 'آموزش‌ها', he: 'מדריכים' }],
  ['core', { en: 'Game logic', fa: 'منطق بازی', he: 'לוגיקת משחק' }],
  ['art', { en: 'Art', fa: 'هنر', he: 'אמנות' }],
  ['plugins', { en: 'Renderers and bots', fa: 'نمایشگرها و ربات‌ها', he: 'תצוגות ובוטים' }],
  ['final', { en: 'Games', fa: 'بازی‌ها', he: 'משחקים' }],
]);

/** Levels and times as students read them, in the gallery and everywhere else. */
export function createNaming(course: Pick<Course, 'timeZone' | 'calendar'>, language: Language) {
  const zone = { timeZone: course.timeZone, calendar: course.calendar === 'persian' ? 'persian' : 'gregory' };
  const locale = language === 'en' ? 'en-GB' : language;
  const days = new Intl.DateTimeFormat(locale, { ...zone, dateStyle: 'long' });
  const clock = new Intl.DateTimeFormat(locale, {
    ...zone,
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  return {
    levelName: (id: string) => LEVELS.get(id)?.[language] ?? id.charAt(0).toUpperCase() + id.slice(1),
    day: (time: number) => days.format(time),
    /** In the course's calendar and zone. Midnight at the `end` of something is 24:00, as the teacher wrote it. */
    moment(time: number, end = false) {
      const lastDay = days.format(end ? time - 1 : time);
      const isMidnight = lastDay !== days.format(time);
      const hour = isMidnight
        ? clock.format(time).replace(/^../, (24).toLocaleString(language))
        : clock.format(time);
      return `${lastDay}${language === 'fa' ? '،' : ','} ${hour}`;
    },
  };
}
