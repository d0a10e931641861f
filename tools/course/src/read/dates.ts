import { latinDigits } from '@manyhands/core';
import { Temporal } from 'temporal-polyfill/full';
import { Refusal } from '../errors.ts';
import type { Course } from '../model.ts';
import { phrase } from '../phrase.ts';
import { tidy } from './typed.ts';

export type Zone = Pick<Course, 'calendar' | 'timeZone'>;

const DATE = String.raw`(\d{1,4}) ?[-/.] ?(\d\d?) ?[-/.] ?(\d{1,4})`;
const TIME = String.raw`(\d\d?)[:.](\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([ap]m)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?`;
const MOMENT = new RegExp(`^${DATE}(?:(?:T|,? | - )${TIME})?$`, 'i');

/** No Solar Hijri year of a school is above this, and no Gregorian one below it. */
const FIRST_GREGORIAN_YEAR = 1700;

export function readTimeZone(name: string): string {
  try {
    return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name).timeZoneId;
  } catch {
    throw new Refusal(phrase('date.bad-zone', { name }));
  }
}

function readDay(text: string, [first = 0, second = 0, third = 0]: number[], zone: Zone): Temporal.PlainDate {
  const yearLast = third > 999;
  if (yearLast ? first <= 12 && second <= 12 && first !== second : first <= 999) {
    throw new Refusal(phrase('date.ambiguous', { text }));
  }
  const [year, month, day] = yearLast
    ? [third, Math.min(first, second), Math.max(first, second)]
    : [first, second, third];
  const persian = year < FIRST_GREGORIAN_YEAR;
  if (persian && zone.calendar !== 'persian') {
    throw new Refusal(phrase('date.solar-hijri', { text }));
  }
  try {
    const calendar = persian ? 'persian' : 'iso8601';
    return Temporal.PlainDate.from({ year, month, day, calendar }, { overflow: 'reject' }).withCalendar(
      'iso8601',
    );
  } catch {
    throw new Refusal(phrase('date.no-such-day', { text, year: `${year}` }));
  }
}

/** A date with no time stands for the `start` or the `end` of that day, or is refused. */
export function readMoment(typed: string, zone: Zone, wholeDay?: 'start' | 'end'): number {
  const text = tidy(typed);
  // The class server's own form needs no calendar, and a class has thousands of them.
  const written = /^2\d{3}-.*Z$/.test(text) ? new Date(text).toJSON() : undefined;
  if (written === text || written?.replace('.000', '') === text) return Date.parse(text);
  const example = zone.calendar === 'persian' ? '1404/07/15 20:00' : '2025-10-07 20:00';
  const parts = MOMENT.exec(latinDigits(text));
  if (!parts || !(parts[4] || wholeDay)) {
    throw new Refusal(phrase('date.unreadable', { text, example }));
  }
  const [hours = wholeDay === 'end' ? 24 : 0, minute = 0, second = 0, fraction = '', half, offset] =
    parts.slice(4);
  const hour = half && +hours <= 12 ? (+hours % 12) + (/p/i.test(half) ? 12 : 0) : +hours;
  const millisecond = Number(fraction.padEnd(3, '0').slice(0, 3));
  const sinceMidnight = ((hour * 60 + +minute) * 60 + +second) * 1000 + millisecond;
  if (+minute > 59 || +second > 59 || sinceMidnight > 86_400_000) {
    throw new Refusal(phrase('date.no-such-hour', { text }));
  }

  const day = readDay(text, parts.slice(1, 4).map(Number), zone);
  const timeZone = offset ? readTimeZone(/\d/.test(offset) ? offset : 'UTC') : zone.timeZone;
  if (sinceMidnight % 86_400_000 === 0) {
    return day.add({ days: hour / 24 }).toZonedDateTime(timeZone).epochMilliseconds;
  }
  const plainTime = { hour, minute: +minute, second: +second, millisecond };
  const moment = day.toZonedDateTime({ timeZone, plainTime });
  if (moment.hour !== hour) {
    throw new Refusal(phrase('date.skipped-hour', { text, timeZone }));
  }
  return moment.epochMilliseconds;
}

/** Writes a time as the teacher would type it. Midnight at the `end` of something is 24:00. */
export function writeMoment(time: number, { calendar, timeZone }: Zone, end = false): string {
  const moment = Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);
  const clock = moment.toPlainTime().toString().replace(/:00$/, '');
  const endOfDay = end && clock === '00:00';
  const { year, month, day } = moment
    .toPlainDate()
    .subtract({ days: endOfDay ? 1 : 0 })
    .withCalendar(calendar === 'persian' ? 'persian' : 'iso8601');
  const date = [year, month, day].map((part) => String(part).padStart(2, '0'));
  return `${date.join(calendar === 'persian' ? '/' : '-')} ${endOfDay ? '24:00' : clock}`;
}
