// A roster as text: one that was pasted with no headings, and changes to the cells of one that has them.
import { load } from '../load.ts';
import type { Student } from '../model.ts';
import { HEADER_TESTS, readColumns } from '../read/roster/columns.ts';
import { asScope, readPerson, SCOPE } from '../read/roster/people.ts';
import { asKey, tidy } from '../read/typed.ts';

const Papa: typeof import('papaparse') = load('papaparse');

const DELIMITERS = [',', ';', '\t', '|', '،', '؛'];
const LONE_HEADING = /^(names?|fullname|students?|studentname|نام|نامونامخانوادگی|שם|שםמלא)$/;

function tableOf(text: string) {
  for (const isHeader of HEADER_TESTS) {
    for (const delimiter of DELIMITERS) {
      const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
      const top = errors.length > 0 ? -1 : data.findIndex(isHeader);
      if (top >= 0) return { data, top, delimiter };
    }
  }
}

/** In the kit's own form. The byte-order mark makes Excel keep the file in UTF-8. */
export const plainRoster = (students: Student[]): string =>
  `\ufeff${Papa.unparse([
    ['id', 'name', 'email', 'team'],
    ...students.map(({ id, name, emails, team }) => [id, name, emails.join(';'), team === id ? '' : team]),
  ])}\r\n`;

/** A list with no headings has a student on each line: perhaps an id, then a name, perhaps emails and a team. */
export function withHeadings(text: string, known: Student[], wasUsed: (id: string) => boolean): string {
  if (tableOf(text)) return text;
  const rows = text.split('\n').flatMap((line, index) => {
    const cells = line
      .split(/[,;\t،؛<>"]|\s(?=\S+@)/)
      .map(tidy)
      .filter(Boolean);
    return cells.length === 0 || (index === 0 && LONE_HEADING.test(asKey(cells[0] ?? ''))) ? [] : [cells];
  });
  const taken = new Set(['manyhands']);
  const students = rows.map((cells): Student => {
    const isEmail = (cell: string) => /.@./.test(cell);
    const emails = cells.filter(isEmail);
    const split = cells.findIndex(isEmail) > 0 ? cells.findIndex(isEmail) : cells.length;
    const words = cells.slice(0, split).filter((cell) => !isEmail(cell));
    // A short number is the row's, and a long one the student's.
    if (words.length > 1 && /^\p{Nd}{1,3}\.?$/u.test(words[0] ?? '')) words.shift();
    const typed = words.length > 1 && SCOPE.test(words[0] ?? '') ? words.shift() : undefined;
    const name = words.join(' ');
    // Whoever is on the roster keeps their id, and with it their account and their packages.
    const same = known.find(
      (one) =>
        !taken.has(one.id) && (emails[0] ? one.emails.includes(emails[0].toLowerCase()) : one.name === name),
    );
    const start = asScope(emails[0]?.split('@')[0] ?? '') || asScope(name) || 'student';
    let id = typed ?? same?.id ?? (start === 'student' ? 'student-1' : start);
    const isTaken = () =>
      taken.has(id) ||
      (emails.length === 0 && wasUsed(id)) ||
      known.some((one) => one.id === id && one.name !== name);
    for (let count = 2; !typed && !same && isTaken(); count++) id = `${start}-${count}`;
    taken.add(id);
    return {
      id,
      name: name || id,
      email: '',
      emails,
      team: cells.slice(split).find((cell) => !isEmail(cell)) ?? id,
    };
  });
  return plainRoster(students).slice(1).replaceAll('\r\n', '\n');
}

/** Changes only the cells and rows in which the two lists differ. The caller must check how the result is read. */
export function withStudents(text: string, before: Student[], after: Student[]): string | undefined {
  const table = tableOf(text);
  if (!table) return undefined;
  const { data, top, delimiter } = table;
  const header = data[top] as string[];
  const asRow = (cells: string[]) => ({ line: 0, cells: cells.map(tidy) });
  const columns = readColumns('roster.csv', asRow(header), data.slice(top + 1).map(asRow));
  const places = asRow(header.map((_, at) => `${at}`));
  const added = new Map<string, number>();
  function columnOf(
    ...meanings: [Parameters<typeof columns.cellsOf>[1], ...Parameters<typeof columns.cellsOf>[1][]]
  ) {
    const [found] = meanings.flatMap((meaning) => columns.cellsOf(places, meaning));
    if (found === undefined && !added.has(meanings[0])) added.set(meanings[0], header.push(meanings[0]) - 1);
    return Number(found ?? added.get(meanings[0]));
  }
  function fill(cells: string[], student: Student, old?: Student): string[] {
    const team = student.team === student.id ? '' : student.team;
    if (!old) cells[columns.id ?? columnOf('login', 'identifier', 'id')] = student.id;
    if (student.name !== old?.name) {
      for (const last of columns.cellsOf(places, 'last')) cells[Number(last)] = '';
      cells[columnOf('name', 'first')] = student.name;
    }
    if (`${student.emails}` !== `${old?.emails ?? ''}`)
      cells[columnOf('email')] = student.emails.join(delimiter === ';' ? ' ' : ';');
    if (student.team !== (old?.team ?? student.id)) cells[columns.pairs?.at ?? columnOf('team')] = team;
    return cells;
  }

  const [was, wanted] = [before, after].map((list) => new Map(list.map((one) => [one.id, one])));
  const rows = data.slice(top + 1).flatMap((cells) => {
    const old = was?.get(readPerson(asRow(cells), columns)?.id ?? '');
    const student = old && wanted?.get(old.id);
    return !old ? [cells] : student ? [fill(cells, student, old)] : [];
  });
  while (rows.at(-1)?.join('') === '') rows.pop();
  rows.push(...after.filter(({ id }) => !was?.has(id)).map((student) => fill([], student)));
  const whole = (cells: string[]) =>
    cells.join('')
      ? Array.from({ length: Math.max(header.length, cells.length) }, (_, at) => cells[at] ?? '')
      : cells;
  return `\ufeff${Papa.unparse([...data.slice(0, top + 1), ...rows.map(whole)], { delimiter })}\r\n`;
}
