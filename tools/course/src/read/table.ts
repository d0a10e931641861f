import { InputError, messageOf } from '@manyhands/languages';
import { load } from '../load.ts';
import { phrase } from '../phrase.ts';
import { asKey, readText, tidy } from './typed.ts';

const Papa: typeof import('papaparse') = load('papaparse');

export interface Row {
  line: number;
  cells: string[];
}

/** For each column, the headings that it may have. */
type Headings<K extends string> = Record<K, string[]>;

const SAVE_AS_UTF8 = phrase('table.save-utf8');

/** Every way to split the file. The right one is the one that shows the header, even under a title. */
export function* csvReadings(file: string, text: string): Iterable<Row[] | InputError> {
  for (const delimiter of [',', ';', '\t', '|', '،', '؛']) {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    let line = 1;
    const rows = data.map((cells) => {
      const row = { line, cells };
      line += cells.join('').split('\n').length;
      return row;
    });
    const [error] = errors;
    if (!error) yield rows;
    else if (rows.slice(0, error.row).some(({ cells }) => cells.length > 2)) {
      yield new InputError(phrase('table.open-quote'), {
        file,
        line: rows[error.row ?? 0]?.line,
      });
    }
  }
}

async function xlsxReadings(file: string): Promise<Row[][]> {
  const { default: excel } = await import('exceljs');
  const book = await new excel.Workbook().xlsx.readFile(file).catch((error) => {
    throw new InputError(phrase('table.bad-xlsx', { reason: messageOf(error) }), { file });
  });
  return book.worksheets.map((sheet) => {
    const rows: Row[] = [];
    sheet.eachRow((row, line) => {
      const cells = Array.from({ length: row.cellCount }, (_, index) => {
        const cell = row.getCell(index + 1);
        // The text of a link, as a spreadsheet makes of an email address, may itself be formatted.
        const text = (cell.value === null ? '' : cell.text) as string | { richText: { text: string }[] };
        return typeof text === 'string' ? text : text.richText.map((run) => run.text).join('');
      });
      rows.push({ line, cells });
    });
    return rows;
  });
}

/**
 * The header, wherever that is, and the rows under it. `tests` tell a header, the surest first.
 * `encoding` is given only where the user can choose it.
 */
export async function readRows(
  file: string,
  tests: ((cells: string[]) => boolean)[],
  encoding?: string,
): Promise<{ header: Row; rows: Row[] } | undefined> {
  const fix = encoding ? phrase('table.save-or-name') : SAVE_AS_UTF8;
  const isBook = /\.xlsx$/i.test(file);
  const readings = isBook ? await xlsxReadings(file) : [...csvReadings(file, readText(file, fix, encoding))];
  for (const isHeader of tests) {
    for (const all of readings.filter((reading) => Array.isArray(reading))) {
      const header = all.find(({ cells }) => isHeader(cells));
      if (!header) continue;
      const rows = all.filter(
        ({ line, cells }) => line > header.line && cells.join() !== header.cells.join(),
      );
      const long = !isBook && rows.find(({ cells }) => cells.slice(header.cells.length).some(tidy));
      if (long)
        throw new InputError(phrase('table.extra-cells'), {
          file,
          line: long.line,
        });
      return { header, rows: rows.map(({ line, cells }) => ({ line, cells: cells.map(tidy) })) };
    }
  }
  const error = readings.find((reading) => reading instanceof InputError);
  if (error) throw error;
  return undefined;
}

/** The rows that have something in one of the columns. */
export async function readTable<K extends string>(
  file: string,
  headings: Headings<K>,
  required: NoInfer<K>[],
  encoding?: string,
): Promise<({ line: number } & Record<K, string>)[]> {
  const columns = Object.keys(headings) as K[];
  const columnOf = (cell: string) =>
    columns.find((key) => [key, ...headings[key]].map(asKey).includes(asKey(cell)));
  const isHeader = (cells: string[]) => required.every((key) => cells.map(columnOf).includes(key));
  const { header, rows = [] } = (await readRows(file, [isHeader], encoding)) ?? {};
  if (!header) {
    throw new InputError(
      phrase('table.no-columns', { required: required.join(', '), columns: columns.join(',') }),
      { file, line: 1 },
    );
  }
  const order = header.cells.map(columnOf);
  const twice = order.find((key, index) => key && order.indexOf(key) !== index);
  if (twice)
    throw new InputError(phrase('table.column-twice', { meaning: twice }), { file, line: header.line });
  return rows.flatMap(({ line, cells }) => {
    const values = columns.map((key) => [key, cells[order.indexOf(key)] ?? '']);
    return values.some(([, value]) => value) ? [{ line, ...Object.fromEntries(values) }] : [];
  });
}
