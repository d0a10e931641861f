// Moodle's grading worksheet, which says who each participant is and when they last handed something in.
import { latinDigits } from '@manyhands/core';
import { InputError, LANGUAGES } from '@manyhands/languages';
import { at } from '../errors.ts';
import { phrase } from '../phrase.ts';
import { readMoment, type Zone } from './dates.ts';
import { csvReadings, type Row } from './table.ts';
import { asId, asKey, tidy } from './typed.ts';

export interface Participant {
  /** In lower case. Empty if the site hides it. */
  email: string;
  /** Nothing if they handed nothing in. It throws if the cell is no time. */
  time(): number | undefined;
}

/** By name, in each of the kit's languages and both calendars. The year tells which calendar is meant. */
function monthNumbers(): Map<string, number> {
  const months = new Map([['اسپند', 12]]);
  for (const language of LANGUAGES)
    for (const calendar of ['gregory', 'persian'])
      for (let month = 0; month < 12; month++) {
        const inWords = (locale: string, form: 'long' | 'short' | 'numeric') =>
          new Intl.DateTimeFormat(locale, { calendar, month: form }).format(Date.UTC(2025, month, 10));
        for (const form of ['long', 'short'] as const)
          months.set(asKey(inWords(language, form)), Number.parseInt(inWords('en', 'numeric'), 10));
      }
  return months;
}

/** "Sunday, 18 October 2026, 7:56 PM" is "2026-10-18 7:56 pm". What has no month's name is left as it is. */
function inNumbers(typed: string, months: Map<string, number>): string {
  const text = latinDigits(typed);
  const [clock] = /\d\d?:\d\d(:\d\d)?/.exec(text) ?? [];
  if (!clock) return text;
  const [date = '', after = ''] = text.split(clock);
  const half = /pm|عصر|بعدازظهر|بظ|אחהצ/.test(asKey(after))
    ? ' pm'
    : /am|صبح|قظ|לפנהצ/.test(asKey(after))
      ? ' am'
      : '';
  // Any other word there may change the hour.
  if (!half && asKey(after)) return text;
  const [numeric] = /\d+[-/.]\d+[-/.]\d+/.exec(date) ?? [];
  if (numeric) return `${numeric} ${clock}${half}`;
  // Hebrew writes "in" as the first letter of the month's name.
  const month = date
    .split(/[\s,،]+/)
    .map((word) => months.get(asKey(word)) ?? months.get(asKey(word).replace(/^ב/, '')))
    .findLast(Boolean);
  const [[year] = [], [day] = []] = [/\b\d{4}\b/.exec(date) ?? [], /\b\d\d?\b/.exec(date) ?? []];
  return month && year && day ? `${year}-${month}-${day} ${clock}${half}` : text;
}

/** In any language, "Last modified (submission)" is followed by "Last modified (grade)". */
function timeColumn(header: string[]): number {
  if (header.length < 3) return -1;
  const english = header.findIndex((heading) => asKey(heading) === 'lastmodifiedsubmission');
  const stems = header.map((heading) => /^([^(]+)\(.+\)$/.exec(heading)?.[1]);
  return english >= 0 ? english : stems.findIndex((stem, at) => stem && stems.lastIndexOf(stem) > at);
}

/** By the number that is also in the name of the participant's folder. Times are read in the class's time zone. */
export function readWorksheet(file: string, bytes: Uint8Array, zone: Zone): Map<string, Participant> {
  const readings = [...csvReadings(file, new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n'))];
  const isHeader = ({ cells }: Row) => timeColumn(cells.map(tidy)) >= 0;
  const table =
    readings.filter((reading) => Array.isArray(reading)).find((rows) => rows.some(isHeader)) ?? [];
  const [header, ...rows] = table.slice(table.findIndex(isHeader));
  if (!header)
    throw (
      readings.find((one) => one instanceof InputError) ??
      new InputError(phrase('worksheet.not-one'), { file })
    );
  const headings = header.cells.map(asKey);
  const column = timeColumn(header.cells.map(tidy));
  // In another language, the columns are known by Moodle's order. What students write comes after the time.
  const [numbers, emails] = [Math.max(0, headings.indexOf('identifier')), headings.indexOf('emailaddress')];
  const months = monthNumbers();
  const participants = new Map<string, Participant>();
  for (const { line, cells } of rows) {
    const [number] = /\d+$/.exec(asId(cells[numbers] ?? '')) ?? [];
    const cell = tidy(cells[column] ?? '');
    const email =
      cells[emails] ?? cells.slice(0, column).findLast((one) => /^\S+@\S+$/.test(tidy(one))) ?? '';
    const time = () =>
      asKey(cell) ? at(file, line, () => readMoment(inNumbers(cell, months), zone)) : undefined;
    if (number) participants.set(number, { email: tidy(email).toLowerCase(), time });
  }
  if (participants.size === 0) throw new InputError(phrase('worksheet.not-one'), { file });
  return participants;
}
