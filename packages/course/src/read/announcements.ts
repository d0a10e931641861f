import { at, InputError } from '../errors.ts';
import type { Course } from '../model.ts';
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

/** Reads `announcements.md`, newest first. Each starts at a heading with a date; a title may stand above them. */
export function readAnnouncements(folder: string, course: Course): Announcement[] {
  const file = findEntry(folder, 'announcements.md');
  if (!file) return [];
  const lines = readText(file, 'Save it again with the encoding UTF-8.')
    .replace(/^[^\S\n]*<!--[\s\S]*?-->/gm, (comment) => comment.replace(/[^\n]/g, ''))
    .split('\n');
  const found: Announcement[] = [];
  let inCode = false;
  lines.forEach((raw, index) => {
    const line = tidy(raw);
    if (/^(```|~~~)/.test(line)) inCode = !inCode;
    const [, date, title = ''] = (!inCode && HEADING.exec(line)) || [];
    const current = found[0];
    if (date) {
      found.unshift({ time: at(file, index + 1, () => readMoment(date, course, 'start')), title, body: '' });
    } else if (current && (inCode || !/^##[^#]/.test(line))) {
      current.body += `${raw}\n`;
    } else if (line && (current || !/^#[^#]/.test(line))) {
      const example = course.calendar === 'persian' ? '1405/07/20' : '2026-10-12';
      const mend = `Start each announcement with a line like "## ${example} Its title".`;
      throw new InputError(file, index + 1, `this has no date. ${mend}`);
    }
  });
  return found.map((item) => ({ ...item, body: item.body.trim() })).sort((a, b) => b.time - a.time);
}
