import { load } from '../load.ts';
import type { Scores } from '../rules/apply-rules.ts';
import { product, rounded, sum } from '../rules/exact.ts';
import { createWords, type ReportOptions } from './words.ts';

const Papa: typeof import('papaparse') = load('papaparse');

/** A heading row, then a row for each student in the roster's order. */
function gradebook(
  { course, students, submissions }: Scores,
  options?: ReportOptions,
): (string | number)[][] {
  const { say } = createWords(course, options);
  const levels = course.levels.map(({ id }) => id);
  const held = submissions.filter(({ heldBy }) => heldBy.length > 0);
  return [
    [
      ...['id', 'name', 'email', 'team', 'total'].map((key) => say(key)),
      ...levels,
      say('added'),
      say('held'),
    ],
    ...students.map(({ id, name, email, team, total, levels: points, lines }) => [
      id,
      name,
      email,
      team === id ? '' : team,
      total,
      ...levels.map((level) => points[level] ?? 0),
      rounded(sum(lines.filter(({ rule }) => rule === 'added').map(({ base }) => product(base, 1)))),
      held
        .filter((entry) => entry.team === team)
        .map(({ level, heldBy }) => `${level.id}: ${heldBy.join(', ')}`)
        .join('; '),
    ]),
  ];
}

/** The byte-order mark makes Excel read it as UTF-8. A cell that would be a formula starts with an apostrophe. */
export const toCsv = (scores: Scores, options?: ReportOptions): string =>
  `\ufeff${Papa.unparse(gradebook(scores, options), { escapeFormulae: true })}\r\n`;

/** Fixed dates, so that the same scores give the same bytes. */
const NO_DATE = new Date(Date.UTC(2000, 0, 1));

export async function toXlsx(scores: Scores, options?: ReportOptions): Promise<Uint8Array> {
  const [{ default: excel }, { default: Zip }] = await Promise.all([import('exceljs'), import('jszip')]);
  const { language, say } = createWords(scores.course, options);
  const book = Object.assign(new excel.Workbook(), { created: NO_DATE, modified: NO_DATE });
  const sheet = book.addWorksheet(say('students'), {
    views: [{ state: 'frozen', ySplit: 1, rightToLeft: language !== 'en' }],
  });
  const rows = gradebook(scores, options);
  sheet.addRows(rows);
  sheet.getRow(1).font = { bold: true };
  sheet.columns.forEach((column, index) => {
    column.width = Math.min(
      40,
      rows.reduce((most, row) => Math.max(most, String(row[index]).length + 2), 8),
    );
    column.numFmt = typeof rows[1]?.[index] === 'number' ? '0.00' : '@';
  });
  const zip = await Zip.loadAsync(await book.xlsx.writeBuffer());
  for (const file of Object.values(zip.files)) file.date = NO_DATE;
  return zip.generateAsync({ type: 'uint8array', compression: 'DEFLATE' });
}
