import { InputError } from '@manyhands/languages';
import { at } from '../errors.ts';
import type { Course } from '../model.ts';
import { phrase } from '../phrase.ts';
import { readMoment } from './dates.ts';
import { findEntry } from './setup.ts';
import { readText, tidy } from './typed.ts';

export interface Announcement {
  time: number;
  title: string;
  /** Markdown. */
  body: string;
}

const D = String.raw`\p{Nd}`;
const DATE = `${D}{1,4} ?[-/.] ?${D}{1,2} ?[-/.] ?${D}{1,4}`;
const TIME = `${D}{1,2}[:.]${D}{2}(?::${D}{2})?(?: ?[ap]m\\b|Z\\b)?`;
const HEADING = new RegExp(`^#{1,6} ?(${DATE}(?:(?:T|,? | - )${TIME})?)[\\s:,،.–—-]*(.*?)[ #]*$`, 'iu');

const refuse = (error: Error): void => {
  throw error;
};

function readLines(folder: string) {
  const file = findEntry(folder, 'announcements.md');
  const text = file ? readText(file, phrase('file.save-utf8')) : '';
  const lines = text
    .replace(/^[^\S\n]*<!--[\s\S]*?-->/gm, (comment) => comment.replace(/[^\n]/g, ''))
    .split('\n');
  return { file: file ?? '', lines };
}

/**
 * Reads `announcements.md`, newest first. Each starts at a heading with a date; a title may stand above them.
 * With `onFault`, one that has a fault is left out, since it may be meant for later, and the others are read.
 */
export function readAnnouncements(folder: string, course: Course, onFault = refuse): Announcement[] {
  const attempt = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void onFault(error);
    }
  };
  const { file = '', lines = [] } = attempt(() => readLines(folder)) ?? {};
  const found: (Omit<Announcement, 'time'> & { time?: number })[] = [];
  let inCode = false;
  lines.forEach((raw, index) => {
    const line = tidy(raw);
    if (/^(```|~~~)/.test(line)) inCode = !inCode;
    const [, date, title = ''] = (!inCode && HEADING.exec(line)) || [];
    const current = found[0];
    if (date) {
      const time = attempt(() => at(file, index + 1, () => readMoment(date, course, 'start')));
      found.unshift({ time, title, body: '' });
    } else if (current && (inCode || !/^##[^#]/.test(line))) {
      current.body += `${raw}\n`;
    } else if (line && (current || !/^#[^#]/.test(line))) {
      const example = course.calendar === 'persian' ? '1405/07/20' : '2026-10-12';
      onFault(new InputError(phrase('announcement.no-date', { example }), { file, line: index + 1 }));
      found.unshift({ title: '', body: '' });
    }
  });
  return found
    .flatMap(({ time, title, body }) => (time === undefined ? [] : { time, title, body: body.trim() }))
    .sort((a, b) => b.time - a.time);
}
