import { InputError } from '@manyhands/languages';
import { phrase } from '../../phrase.ts';
import type { Row } from '../table.ts';
import { asKey } from '../typed.ts';

/** The headings of the kit's own roster. */
const OWN = {
  id: 'id, شناسه, מזהה',
  number: 'student id',
  login: 'username',
  name: 'name, full name, student name, نام, שם',
  email: 'email, email address, mail, ایمیل, דוא"ל, אימייל',
  team: 'team, team id, team name, pair, تیم, צוות',
  group: 'group, گروه',
};

/** Those that Moodle, Canvas, Google Classroom, GitHub Classroom, Teams and Blackboard add. */
const EXPORTED = {
  number:
    'id number, user id, sis user id, student number, شماره شناسایی, شماره دانش آموزی, کد دانش آموزی, מספר זיהוי, מספר מזהה',
  login: 'login, login id, sis login id, user principal name, upn, participant id, نام کاربری, שם משתמש',
  identifier: 'identifier, roster identifier',
  github: 'github username',
  githubId: 'github id',
  name: 'student, display name, user full name, first name / last name, first name / surname, نام کامل, نام و نام خانوادگی, نام دانش آموز, دانش آموز, שם מלא, שם התלמיד, שם התלמיד/ה, תלמיד, שם פרטי / שם משפחה',
  first: 'first name, given name, forename, نام کوچک, שם פרטי',
  last: 'last name, surname, family name, نام خانوادگی, שם משפחה',
  group:
    'groups, group name, group names, group title, teams, گروه‌ها, نام گروه, نام تیم, קבוצה, קבוצות, שם קבוצה, שם הקבוצה, שם הצוות, זוג',
  groupCode: 'group code, group id, canvas group id',
  role: 'role, roles, course role, نقش, نقش‌ها, תפקיד, תפקידים',
};

type Meaning = keyof typeof OWN | keyof typeof EXPORTED;

const byKey = (headings: Partial<Record<Meaning, string>>) =>
  new Map(
    Object.entries(headings).flatMap(([meaning, all]) =>
      all.split(',').map((heading) => [asKey(heading), meaning as Meaning] as const),
    ),
  );
const [own, exported] = [byKey(OWN), byKey(EXPORTED)];

const EMAIL = /email|ایمیل|رایانامه|پستالکترونیک|דואל|אימייל|מייל|דואראלקטרוני/;
const OTHERS_EMAIL = /parent|guardian|mother|father|teacher|partner|والد|اولیا|ولی|پدر|مادر|معلم|הור|מורה/;
const GROUPS = /group|team|pair|partner|گروه|تیم|קבוצ|צוות|זוג|שות[ףפ]/;
/** An assignment in a gradebook, such as "Group project (4512)". */
const MARKS = /\(\d+\)$|\[total pts|\b(score|points|grade|real|percentage)\b/i;

function meaningOf(heading: string): Meaning | undefined {
  const key = asKey(heading.replace(/\[[^[\]]*\]|\([^()]*\)/g, ''));
  const isEmail = EMAIL.test(key) && !OTHERS_EMAIL.test(key);
  if (MARKS.test(heading) || heading.includes('@')) return undefined;
  return own.get(asKey(heading)) ?? own.get(key) ?? exported.get(key) ?? (isEmail ? 'email' : undefined);
}

const IDS: Meaning[] = ['id', 'number', 'login'];
const has = (meanings: (Meaning | undefined)[], ...wanted: Meaning[]) =>
  meanings.some((meaning) => meaning && wanted.includes(meaning));
const ownMeanings = (cells: string[]) => cells.map((cell) => own.get(asKey(cell)));

/** The kit's own header, then an export's, then that of a list with no names. */
export const HEADER_TESTS = [
  (cells: string[]) => has(ownMeanings(cells), ...IDS) && has(ownMeanings(cells), 'name'),
  (cells: string[]) =>
    has(cells.map(meaningOf), ...IDS, 'identifier', 'email') &&
    has(cells.map(meaningOf), 'name', 'first', 'last'),
  (cells: string[]) => has(cells.map(meaningOf), 'login', 'identifier') || has(ownMeanings(cells), 'email'),
];

export interface Columns {
  /** In the kit's own form, the column that has the ids. An export has none. */
  id?: number;
  /** The one that pairs are read from. Only a group may have any size. */
  pairs?: { at: number; areGroups: boolean };
  /** The headings that look like groups too, and have something under them. */
  unread: string[];
  /** What a row has under the headings of one meaning, the kit's own heading first. */
  cellsOf(row: Row, meaning: Meaning): string[];
}

export function readColumns(file: string, header: Row, rows: Row[]): Columns {
  const [meanings, owns] = [header.cells.map(meaningOf), ownMeanings(header.cells)];
  const where = (all: (Meaning | undefined)[], ...wanted: Meaning[]) =>
    wanted.flatMap((meaning) => [...all.keys()].filter((at) => all[at] === meaning));
  for (const meaning of ['id', 'team'] as const) {
    if (where(owns, meaning).length > 1)
      throw new InputError(phrase('table.column-twice', { meaning }), {
        file,
        line: header.line,
      });
  }
  const ids = where(owns, ...IDS);
  const isOwn = ids.length === 1 && has(owns, 'name');
  const isFilled = (at: number) => rows.some(({ cells }) => cells[at]);
  const [at] = where(isOwn ? owns : meanings, 'team', 'group', 'groupCode').filter(isFilled);
  const isSameGroups = (other: number) =>
    other === at || (at !== undefined && meanings[other] === 'groupCode');
  return {
    id: isOwn ? ids[0] : undefined,
    pairs: at === undefined ? undefined : { at, areGroups: meanings[at] !== 'team' },
    unread: header.cells.filter(
      (heading, other) =>
        GROUPS.test(asKey(heading)) && !MARKS.test(heading) && isFilled(other) && !isSameGroups(other),
    ),
    cellsOf: ({ cells }, meaning) =>
      [...new Set([...where(owns, meaning), ...where(meanings, meaning)])].flatMap(
        (other) => cells[other] || [],
      ),
  };
}
