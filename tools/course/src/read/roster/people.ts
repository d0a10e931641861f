import type { Row } from '../table.ts';
import { asId, asKey } from '../typed.ts';
import type { Columns } from './columns.ts';

/** What npm allows as a scope, since a package is named `@id/…`. */
export const SCOPE = /^[a-z0-9][a-z0-9._-]*$/;

/** An id or a team as the teacher typed it. */
export const typedId = (text: string): string => asId(text).replace(/^@|\.$/g, '');

/** "Zoë O'Neil" is `zoe-oneil`. Words in another alphabet give nothing. */
export function asScope(text: string): string {
  const plain = typedId(text)
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '');
  if (/\p{L}/u.test(plain.replace(/[a-z]/g, ''))) return '';
  return plain.replace(/[^a-z0-9._-]+/g, '-').replace(/^[._-]+|[.-]+$/g, '');
}

const NOTHING = new Set(
  [
    'solo, none, no, n/a, nil, null, alone, single, individual, individually, independent, on own, unassigned, unpaired, ungrouped, tbd',
    'no team, no pair, no partner, no group, no groups, not in a group, works alone, working alone',
    'تکی, تک, تک‌نفره, یک‌نفره, تنها, انفرادی, فردی, ندارد, هیچ, خیر, بدون گروه, بدون تیم',
    'לבד, יחיד, יחידה, יחידני, עצמאי, עצמאית, סולו, אין, ללא, לא, ללא קבוצה, ללא קבוצות, אין קבוצות, ללא צוות, ללא זוג',
  ]
    .flatMap((words) => words.split(','))
    .map(asKey),
);

/** Whether a cell says that there is none: `solo`, `none`, or only a dash or another sign. */
export const saysNothing = (text: string): boolean =>
  NOTHING.has(asKey(text)) || !/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text);

const emailsIn = (text: string) =>
  text
    .toLowerCase()
    .split(/mailto:|[\s,;،؛|/<>()"]+/)
    .filter((word) => /.@./.test(word));

/** The rows that gradebooks add under the header, and their pretend students. */
const NOBODY =
  /^(|pointspossible|manualposting|date|duedate|points|classaverage|average|overallaverage|total|تاریخ|امتیاز|نمره|میانگینکلاس|תאריך|נקודות|ממוצעכיתתי|ממוצעהכיתה)$/;
const PRETEND = /^(studenttest|teststudent)$|previewuser$/;
const STAFF =
  /teacher|instructor|owner|organi[sz]er|manager|assistant|grader|designer|builder|observer|^ta$|معلم|استاد|مدرس|مدیر|מורה|מרצה|מנהל|מתרגל/i;
const LEARNER = /student|دانش|شاگرد|תלמיד|סטודנט/i;

export interface Person {
  line: number;
  id: string;
  name: string;
  emails: string[];
  /** The cell that names the team or the groups. */
  groups: string;
  isStaff: boolean;
}

/** Nothing for a row that is not a person's. The id is empty if the row gives none. */
export function readPerson(row: Row, { id: idColumn, pairs, cellsOf }: Columns): Person | undefined {
  const cell = (meaning: Parameters<typeof cellsOf>[1]) => cellsOf(row, meaning)[0] ?? '';
  const [login, identifier, github, last] = [cell('login'), cell('identifier'), cell('github'), cell('last')];
  // In Persian and Hebrew, the heading of a first name is often just "name".
  const start = cell('name') || cell('first');
  const name = start.includes(last) && cell('name') ? start : `${start} ${last}`.trim();
  const listed = emailsIn(cellsOf(row, 'email').join(' '));
  // Git takes any word for an email.
  const isWord = listed.length === 0 && idColumn !== undefined && !saysNothing(cell('email'));
  const given = isWord ? [cell('email').toLowerCase()] : listed;
  // GitHub gives these addresses to those who keep their own private.
  const hidden = [cell('githubId') && `${cell('githubId')}+${github}`, github].flatMap((user) =>
    github && user ? `${user.toLowerCase()}@users.noreply.github.com` : [],
  );
  const emails = [...new Set([...given, ...emailsIn(`${login} ${identifier}`), ...hidden])];
  const groups = (pairs && row.cells[pairs.at]) || '';
  const person = { line: row.line, name, emails, groups, isStaff: false };
  const firstPart = (text = '') => asScope(text.replace(/(?<=.)@.*/, ''));

  if (idColumn !== undefined) {
    const id = typedId(row.cells[idColumn] ?? '');
    if (!id && !name && !groups && given.length === 0) return undefined;
    return { ...person, id: login && !SCOPE.test(id) ? firstPart(login) || id : id };
  }
  // A course site's own "ID" is a number that no student knows. One with letters was typed by the teacher.
  const typed = /^\d*$/.test(typedId(cell('id'))) ? '' : typedId(cell('id'));
  const found = [login, identifier, listed[0], github, cell('id'), cell('number')];
  const id = typed || found.map(firstPart).find(Boolean) || '';
  if (!id && !login && !identifier && NOBODY.test(asKey(name))) return undefined;
  if (PRETEND.test(asKey(name)) && emails.length === 0) return undefined;
  const isStaff = STAFF.test(cell('role')) && !LEARNER.test(cell('role'));
  return { ...person, id, name: name || (/\s/.test(identifier) ? identifier : ''), isStaff };
}
