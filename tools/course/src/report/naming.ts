import { createTranslator } from '@manyhands/core';
import { withoutIsolates } from '@manyhands/languages';
import { messages } from '../messages/index.ts';
import type { Course, Language } from '../model.ts';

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
  const translate = createTranslator(language, messages);
  return {
    /** The levels that a new class starts with have names in each language. */
    levelName: (id: string) =>
      `level.${id}` in messages.en
        ? translate({ key: `level.${id}` })
        : id.charAt(0).toUpperCase() + id.slice(1),
    day: (time: number) => days.format(time),
    /** In the course's calendar and zone. Midnight at the `end` of something is 24:00, as the teacher wrote it. */
    moment(time: number, end = false) {
      const lastDay = days.format(end ? time - 1 : time);
      const isMidnight = lastDay !== days.format(time);
      const hour = isMidnight
        ? clock.format(time).replace(/^../, (24).toLocaleString(language))
        : clock.format(time);
      return withoutIsolates(translate({ key: 'day and hour', params: { day: lastDay, hour } }));
    },
  };
}
