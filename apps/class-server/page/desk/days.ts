// Days of the two calendars. A day is its midnight in UTC, and the browser knows how each calendar names it.
import { latinDigits } from '@manyhands/core';

export type Calendar = 'gregorian' | 'persian';
export const DAY = 86_400_000;

const settings = (calendar: Calendar) => ({
  timeZone: 'UTC',
  calendar: calendar === 'persian' ? 'persian' : 'gregory',
});
const numeric = (calendar: Calendar, timeZone = 'UTC') =>
  new Intl.DateTimeFormat('en', {
    ...settings(calendar),
    timeZone,
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
  });
const NUMERIC = { gregorian: numeric('gregorian'), persian: numeric('persian') };

function partsBy(format: Intl.DateTimeFormat, time: number) {
  const parts = format.formatToParts(time);
  const part = (name: string) => Number.parseInt(parts.find(({ type }) => type === name)?.value ?? '', 10);
  return [part('year'), part('month'), part('day')] as const;
}

export const partsOf = (day: number, calendar: Calendar) => partsBy(NUMERIC[calendar], day);

export function today(timeZone: string): number {
  const [year, month, day] = partsBy(numeric('gregorian', timeZone), Date.now());
  return Date.UTC(year, month - 1, day);
}

export const writeDay = (day: number, calendar: Calendar): string =>
  partsOf(day, calendar)
    .map((part) => `${part}`.padStart(2, '0'))
    .join(calendar === 'persian' ? '/' : '-');

/** The year tells the calendar. Nothing for a day that does not exist. */
export function readDay(typed: string): number | undefined {
  const [year = 0, month = 0, day = 0] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(latinDigits(typed.trim()))?.slice(1).map(Number) ?? [];
  const calendar = year < 1700 ? 'persian' : 'gregorian';
  // The Solar Hijri year starts about 21 March. Its first six months have 31 days, and the next five have 30.
  const near =
    calendar === 'persian'
      ? Date.UTC(year + 621, 2, 20 + (month - 1) * 30 + Math.min(month - 1, 6) + day)
      : Date.UTC(year, month - 1, day);
  return [0, -1, 1, -2, 2]
    .map((off) => near + off * DAY)
    .find((one) => `${partsOf(one, calendar)}` === `${[year, month, day]}`);
}

export function monthOf(day: number, calendar: Calendar): number[] {
  const days = [day - (partsOf(day, calendar)[2] - 1) * DAY];
  for (let next = (days[0] as number) + DAY; partsOf(next, calendar)[2] > 1; next += DAY) days.push(next);
  return days;
}

/** The same day of the month before or after, or its last. */
export function monthsOn(day: number, step: 1 | -1, calendar: Calendar): number {
  const month = monthOf(day, calendar);
  const other = monthOf((month.at(step > 0 ? -1 : 0) as number) + step * DAY, calendar);
  return other[Math.min(month.indexOf(day), other.length - 1)] as number;
}

const { lang } = document.documentElement;

export const nameOf = (day: number, calendar: Calendar, parts: Intl.DateTimeFormatOptions): string =>
  new Intl.DateTimeFormat(lang === 'en' ? 'en-GB' : lang, { ...settings(calendar), ...parts }).format(day);

export const yearOf = (day: number, calendar: Calendar) =>
  partsOf(day, calendar)[0].toLocaleString(lang, { useGrouping: false });

/** Put together here, since browsers order a whole Solar Hijri date oddly. */
export const inWords = (day: number, calendar: Calendar): string =>
  `${nameOf(day, calendar, { weekday: 'long' })} ${nameOf(day, calendar, { day: 'numeric', month: 'long' })} ${yearOf(day, calendar)}`;
