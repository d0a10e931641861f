import { join } from 'node:path';
import { openLog, writeWhole } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import Papa from 'papaparse';
import type { Course, Receipt } from '../model.ts';
import { phrase } from '../phrase.ts';
import { readReceipts } from './receipts.ts';
import { findEntry } from './setup.ts';
import { asKey, readBytes } from './typed.ts';

/** `received.csv` as it was when it was opened. */
export interface Ledger {
  /** Oldest first. */
  receipts: Receipt[];
  /** Adds rows in the file's own separator and order of columns, and changes nothing that is there. */
  add(receipts: Receipt[]): Promise<void>;
  /** Gives another time to rows that `add` wrote with the time `from`. */
  correct(receipts: (Receipt & { from: number })[]): Promise<void>;
}

const HEADER = 'package,version,time\r\n';
const COLUMNS: Record<string, keyof Receipt | undefined> = {
  package: 'package',
  packagename: 'package',
  version: 'version',
  time: 'time',
  received: 'time',
  date: 'time',
};

/** How a spreadsheet last saved the file. */
function layoutOf(file: string, text: string) {
  for (const delimiter of [',', ';', '\t', '|', '،', '؛']) {
    const columns = Papa.parse<string[]>(text, { delimiter, preview: 100 })
      .data.map((cells) => cells.map((cell) => COLUMNS[asKey(cell)]))
      .find((keys) => new Set(keys.filter(Boolean)).size === 3);
    if (columns) return { delimiter, columns };
  }
  throw new InputError(phrase('table.no-header', { header: HEADER.trim() }), { file, line: 1 });
}

export async function openLedger(folder: string, course: Course): Promise<Ledger> {
  const found = findEntry(folder, 'received.csv');
  const file = found ?? join(folder, 'received.csv');
  const saved = found ? readBytes(file).toString() : '';
  const text = saved.trim() ? saved : HEADER;
  return {
    receipts: saved.trim() ? await readReceipts(file, course) : [],
    async add(receipts) {
      const { delimiter, columns } = layoutOf(file, text);
      const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\r\n';
      const rows = receipts.map((receipt) => {
        const cells = { ...receipt, time: new Date(receipt.time).toISOString() };
        return columns.map((key) => (key ? cells[key] : '')).join(delimiter) + newline;
      });
      const added = (/[\r\n]$/.test(text) ? '' : newline) + rows.join('');
      if (text !== saved) return writeWhole(file, text + added);
      // Replacing the file could undo an edit that the teacher is saving at this moment.
      const log = openLog(file);
      try {
        log.append(added);
      } finally {
        log.close();
      }
    },
    async correct(receipts) {
      const inIso = (time: number) => new Date(time).toISOString();
      const corrected = text.replace(/[^\r\n]+/g, (row) => {
        const receipt = receipts.find(
          ({ package: name, from }) => row.includes(name) && row.includes(inIso(from)),
        );
        return receipt ? row.replace(inIso(receipt.from), inIso(receipt.time)) : row;
      });
      if (corrected === text) return;
      // Windows refuses this at once for a file that is open in Excel, where a rename would wait for it to close.
      openLog(file).close();
      await writeWhole(file, corrected);
    },
  };
}
