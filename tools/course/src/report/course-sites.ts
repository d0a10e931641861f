// The totals, in the columns that course sites import.
import { load } from '../load.ts';
import { HEADER_TESTS, readColumns } from '../read/roster/columns.ts';
import { readPerson } from '../read/roster/people.ts';
import { needEntry } from '../read/setup.ts';
import { readRows } from '../read/table.ts';
import type { Scores } from '../rules/apply-rules.ts';

const Papa: typeof import('papaparse') = load('papaparse');

/** Canvas skips a column whose heading has words such as "Final Score", which a course's title might. */
const COLUMN = 'Manyhands';

/** Each student's total, with what the roster calls them, exactly as the course site wrote it there. */
async function withSiteNames({ students }: Scores, folder: string, encoding = 'utf-8') {
  const file = needEntry(folder, 'roster.csv', 'roster.xlsx');
  const { header = { line: 1, cells: [] }, rows = [] } = (await readRows(file, HEADER_TESTS, encoding)) ?? {};
  const columns = readColumns(file, header, rows);
  const rowOf = new Map(rows.map((row) => [readPerson(row, columns)?.id, row]));
  const isCanvas = header.cells.some((heading) => /^SIS (User|Login) ID$/i.test(heading));
  return students.map(({ id, name, email, total }) => {
    const row = rowOf.get(id);
    const cell = (meaning: 'id' | 'number' | 'login' | 'email') =>
      (row && columns.cellsOf(row, meaning)[0]) ?? '';
    return {
      name,
      total,
      // Older Moodles tell capital letters from small ones.
      email: cell('email').toLowerCase() === email ? cell('email') : email,
      login: cell('login'),
      number: cell('number'),
      // Any other number in this column would give the grade to whoever has that number in Canvas.
      canvasId: isCanvas && /^\d+$/.test(cell('id')) ? cell('id') : '',
      sisId: isCanvas ? cell('number') : '',
    };
  });
}

const asCsv = (rows: (string | number)[][]) => `\ufeff${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;

/** For Moodle's grade import, where the teacher maps "Email address" to `useremail`. */
export async function toMoodle(scores: Scores, folder: string, encoding?: string): Promise<string> {
  const students = await withSiteNames(scores, folder, encoding);
  return asCsv([
    ['Email address', 'Username', 'ID number', 'Full name', COLUMN],
    ...students.map(({ email, login, number, name, total }) => [email, login, number, name, total]),
  ]);
}

/** Canvas needs these five columns in this order. It finds a student by the first of the ids that it knows, or by name. */
export async function toCanvas(scores: Scores, folder: string, encoding?: string): Promise<string> {
  const students = await withSiteNames(scores, folder, encoding);
  return asCsv([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', COLUMN],
    ...students.map((one) => [one.name, one.canvasId, one.sisId, one.login || one.email, '', one.total]),
  ]);
}
