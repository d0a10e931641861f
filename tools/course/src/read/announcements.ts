import { type Contract, STANDARD_CONTRACT } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { at } from '../errors.ts';
import type { Course } from '../model.ts';
import { phrase } from '../phrase.ts';
import { amend, readChange } from './contract.ts';
import { FENCE, splitBlocks } from './contract-blocks.ts';
import { readMoment } from './dates.ts';
import { findEntry } from './setup.ts';
import { readText, tidy } from './typed.ts';

export interface Announcement {
  time: number;
  title: string;
  /** Markdown. */
  body: string;
  /** What its `contract` blocks set. They are no part of the `body`. */
  change?: Contract;
}

/** The whole contract, from an announcement's time until the next one's. */
export interface AnnouncedContract extends Contract {
  since: number;
  title: string;
}

const D = String.raw`\p{Nd}`;
const DATE = `${D}{1,4} ?[-/.] ?${D}{1,2} ?[-/.] ?${D}{1,4}`;
const TIME = `${D}{1,2}[:.]${D}{2}(?::${D}{2})?(?: ?[ap]m\\b|Z\\b)?`;
const HEADING = new RegExp(`^#{1,6} ?(${DATE}(?:(?:T|,? | - )${TIME})?)[\\s:,،.–—-]*(.*?)[ #]*$`, 'iu');
/** A heading that was typed in bold, or with no sign at all. */
const STARTS_WITH_DATE = new RegExp(`^[*_> ]*${DATE}`, 'u');
const OPENS_BLOCK = /^(```|~~~).*contract|^(duel|require)\s*:/i;

const refuse = (error: Error): void => {
  throw error;
};

/** With each comment blanked out. */
export const linesOf = (text: string): string[] =>
  text.replace(/^[^\S\n]*<!--[\s\S]*?-->/gm, (comment) => comment.replace(/[^\n]/g, '')).split('\n');

function readLines(folder: string) {
  const file = findEntry(folder, 'announcements.md');
  const text = file ? readText(file, phrase('file.save-utf8')) : '';
  return { file: file ?? '', lines: linesOf(text) };
}

/** The lines under one heading. It has no `date` if the heading lacks one. */
interface Part {
  date?: string;
  /** It starts with a date that is no heading. */
  isUnmarked?: boolean;
  title: string;
  line: number;
  lines: string[];
}

/** Whether a `contract` block comes after a line, before the next heading. */
function leadsToBlock(lines: string[], index: number): boolean {
  const next = lines
    .slice(index + 1)
    .map(tidy)
    .find((line) => HEADING.test(line) || OPENS_BLOCK.test(line));
  return OPENS_BLOCK.test(next ?? '');
}

export function partsOf(lines: string[]): Part[] {
  const parts: Part[] = [];
  let inCode = false;
  lines.forEach((raw, index) => {
    const line = tidy(raw);
    if (FENCE.test(line)) inCode = !inCode;
    const [, date, title = ''] = (!inCode && HEADING.exec(line)) || [];
    const current = parts.at(-1);
    if (date) parts.push({ date, title, line: index + 1, lines: [] });
    // Its block may be meant for that date, so it must not come into force under the heading above.
    else if (current?.date && !inCode && STARTS_WITH_DATE.test(line) && leadsToBlock(lines, index))
      parts.push({ title, line: index + 1, lines: [raw], isUnmarked: true });
    else if (current && (inCode || !/^##[^#]/.test(line))) current.lines.push(raw);
    else if (line && (current || !/^#[^#]/.test(line))) parts.push({ title, line: index + 1, lines: [raw] });
  });
  return parts;
}

export function readPart(
  { date, title, line, lines, isUnmarked }: Part,
  file: string,
  course: Course,
): Announcement {
  const example = course.calendar === 'persian' ? '1405/07/20' : '2026-10-12';
  if (isUnmarked) throw new InputError(phrase('announcement.unmarked', { example }), { file, line });
  if (!date) throw new InputError(phrase('announcement.no-date', { example }), { file, line });
  const time = at(file, line, () => readMoment(date, course, 'start'));
  const { body, blocks } = splitBlocks(lines, file, line + 1);
  const changes = blocks.map((block) => readChange(block, file));
  return { time, title, body, ...(changes.length > 0 && { change: changes.reduce(amend) }) };
}

/**
 * Reads `announcements.md`, newest first. Each starts at a heading with a date; a title may stand above them.
 * With `onFault`, one that has a fault is left out, since it may be meant for later, and the others are read.
 * `onFault` is told whether the fault may have cost a change to the contract.
 */
export function readAnnouncements(
  folder: string,
  course: Course,
  onFault: (error: Error, isOfContract: boolean) => void = refuse,
): Announcement[] {
  const attempt = <T>(read: () => T, isOfContract: boolean): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void onFault(error, isOfContract);
    }
  };
  const { file = '', lines = [] } = attempt(() => readLines(folder), true) ?? {};
  const mayChange = (part: Part) =>
    part.lines.some((line) => /(```|~~~).*contract|\b(duel|require)\s*:/i.test(line));
  return partsOf(lines)
    .flatMap((part) => attempt(() => readPart(part, file, course), mayChange(part)) ?? [])
    .reverse()
    .sort((a, b) => b.time - a.time);
}

/** Each contract that has come into force by a time, oldest first. Before the first, the standard one holds. */
export function contractsUntil(announcements: readonly Announcement[], until: number): AnnouncedContract[] {
  const contracts: AnnouncedContract[] = [];
  for (const { time, title, change } of announcements.toReversed()) {
    if (change && time <= until)
      contracts.push({ since: time, title, ...amend(contracts.at(-1) ?? STANDARD_CONTRACT, change) });
  }
  return contracts;
}
