import { hash } from 'node:crypto';
import { InputError } from '@manyhands/languages';
import type { Course } from '../model.ts';
import { type Announcement, linesOf, partsOf, readPart } from '../read/announcements.ts';
import { type ContractFields, fieldsOfChange, writeChange } from '../read/contract.ts';
import { FENCE, splitBlocks } from '../read/contract-blocks.ts';
import { writeMoment } from '../read/dates.ts';
import { tidy } from '../read/typed.ts';
import { changedMeanwhile, type Edit, openText } from './edits.ts';
import { phrase } from './phrase.ts';

export interface AnnouncementDraft {
  time: number;
  title: string;
  /** Markdown, with the teacher's comments. */
  text: string;
  contract: ContractFields;
}

export interface WrittenAnnouncement extends AnnouncementDraft {
  /** It changes when the announcement does. */
  key: string;
  /** As students get it. */
  read: Announcement;
}

const FILE = 'announcements.md';

/** Those with a fault are left out. Each runs from the line with the index `start` to before `end`. */
function sectionsOf(text: string, course: Course) {
  const [lines, parts] = [text.split('\n'), partsOf(linesOf(text))];
  return parts.flatMap((part, index) => {
    const [start, end] = [part.line - 1, (parts[index + 1]?.line ?? lines.length + 1) - 1];
    try {
      const read = readPart(part, FILE, course);
      const { body, blocks } = splitBlocks(lines.slice(start + 1, end), FILE, start + 2);
      const key = hash('sha1', lines.slice(start, end).join('\n').trim()).slice(0, 16);
      const contract = read.change ? fieldsOfChange(read.change) : {};
      return { key, start, end, blocks, read, time: read.time, title: read.title, text: body, contract };
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** Newest first. */
export const listAnnouncements = (folder: string, course: Course): WrittenAnnouncement[] =>
  sectionsOf(openText(folder, FILE).text, course)
    .reverse()
    .sort((a, b) => b.time - a.time);

/** A heading of the first two ranks, or one with a date, would start another announcement. */
function asBody(text: string): string {
  let inCode = false;
  const lines = text.split(/\r\n?|\n/).map((line) => {
    if (FENCE.test(tidy(line))) inCode = !inCode;
    if (inCode) return line;
    if (partsOf([line])[0]?.date) return `**${tidy(line).replace(/^#+ ?| ?#+$/g, '')}**`;
    return /^##[^#]/.test(tidy(line)) ? `#${tidy(line)}` : line;
  });
  if (inCode) throw new InputError(phrase('open-fence'));
  return lines.join('\n').trim();
}

/** Adds a draft, or puts it in place of the announcement with the `key`. With no draft, that one is deleted. */
export function planAnnouncement(
  folder: string,
  course: Course,
  { key, draft }: { key?: string; draft?: AnnouncementDraft },
): { edits: Edit[]; read?: Announcement; all: Announcement[] } {
  const file = openText(folder, FILE);
  const sections = sectionsOf(file.text, course);
  const old = sections.find((section) => section.key === key);
  if (key && !old) throw changedMeanwhile(file.path);

  let [section, read]: [string[], Announcement?] = [[]];
  if (draft) {
    const change = writeChange(draft.contract).join('\n');
    // A block that stays the same keeps the teacher's own form and comments.
    const isSame = old && change === writeChange(old.contract).join('\n');
    const blocks = (isSame ? old.blocks.map(({ text }) => text) : [change]).filter(Boolean);
    const date = writeMoment(draft.time, course);
    // A title that starts with an hour must not be read as the hour.
    const heading = `## ${/^\p{Nd}/u.test(tidy(draft.title)) ? date : date.replace(/ 00:00$/, '')} ${tidy(draft.title)}`;
    const parts = [
      heading.trim(),
      asBody(draft.text),
      ...blocks.map((block) => `\`\`\`contract\n${block}\n\`\`\``),
    ];
    section = `${parts.filter(Boolean).join('\n\n')}\n`.split('\n');
    try {
      [read] = partsOf(linesOf(section.join('\n'))).map((part) => readPart(part, FILE, course));
    } catch (error) {
      // The teacher typed it into a form, where it has no file or line.
      throw error instanceof InputError ? new InputError(error.problem) : error;
    }
    const gist = (one?: Announcement) => JSON.stringify([one?.title, one?.body, one?.change]);
    const isTwin = (other: Announcement) =>
      gist(other) === gist(read) && Math.abs(other.time - draft.time) < 3_600_000;
    if (sections.some((other) => other !== old && isTwin(other.read)))
      throw new InputError(phrase('announced-already'));
  }

  const lines = file.text.split('\n');
  const text = old
    ? lines.toSpliced(old.start, old.end - old.start, ...section).join('\n')
    : [file.text.trimEnd(), section.join('\n')].filter(Boolean).join('\n\n');
  const after = sectionsOf(text, course);
  // A comment or a block of code that is left open elsewhere could swallow announcements.
  if (after.length !== sections.length + (draft ? 1 : 0) - (old ? 1 : 0))
    throw new InputError(phrase('by-hand', { file: file.path }));
  const all = after.map((one) => one.read).reverse();
  return { edits: file.edit(text), read, all: all.sort((a, b) => b.time - a.time) };
}
