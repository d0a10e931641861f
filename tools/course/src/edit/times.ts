import { InputError } from '@manyhands/languages';
import { Refusal } from '../errors.ts';
import { readMoment, writeMoment, type Zone } from '../read/dates.ts';
import { type Edit, openText } from './edits.ts';

/** Reads a date of either calendar, whichever the course has. With no hour it is the `start` or `end` of its day. */
export function readTime(typed: string, { timeZone }: Zone, wholeDay: 'start' | 'end'): number {
  try {
    return readMoment(typed, { timeZone, calendar: 'persian' }, wholeDay);
  } catch (error) {
    throw error instanceof Refusal ? new InputError(error.wording) : error;
  }
}

const DATE = String.raw`(?<!\p{Nd})\p{Nd}{1,4} ?[-/.] ?\p{Nd}{1,2} ?[-/.] ?\p{Nd}{1,4}`;
const IN_YAML = String.raw`\b(?:opens|closes|until)["']?\s*:\s*(?:&\S+\s+)?["'“‘]?\p{Cf}*`;

function withGregorianDates(text: string, lead: string): string {
  const utc: Zone = { timeZone: 'UTC', calendar: 'gregorian' };
  return text.replace(new RegExp(`(${lead})(${DATE})`, 'gimu'), (whole, start: string, date: string) => {
    try {
      readMoment(date, utc, 'start');
      return whole;
    } catch {
      // It is a Solar Hijri date, or no date at all.
    }
    try {
      return start + writeMoment(readTime(date, utc, 'start'), utc).split(' ')[0];
    } catch {
      return whole;
    }
  });
}

export const yamlInGregorian = (text: string) => withGregorianDates(text, IN_YAML);

/** A Gregorian course refuses Solar Hijri dates, so those in the other files change with the calendar. */
export const planGregorian = (folder: string): Edit[] =>
  (
    [
      [openText(folder, 'rulings.yaml', 'rulings.yml'), IN_YAML],
      [openText(folder, 'announcements.md'), String.raw`^\s*#{1,6}[ \p{Cf}]*`],
      [openText(folder, 'received.csv'), String.raw`(?:^|[,;|\t،؛])[" \p{Cf}]*`],
    ] as const
  ).flatMap(([file, lead]) => file.edit(withGregorianDates(file.text, lead)));
