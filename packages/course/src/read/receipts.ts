import { at, InputError } from '../errors.ts';
import type { Receipt } from '../model.ts';
import { readMoment, type Zone } from './dates.ts';
import { readTable } from './table.ts';
import { asId } from './typed.ts';

const HEADINGS = { package: ['package name'], version: [], time: ['received', 'date'] };

/** Oldest first. */
export async function readReceipts(file: string, zone: Zone): Promise<Receipt[]> {
  const rows = await readTable(file, HEADINGS, ['package', 'version', 'time']);
  return rows
    .map((row) => {
      if (!row.package || !row.version) {
        throw new InputError(
          file,
          row.line,
          'a receipt needs a package, a version and a time. Fill in the row.',
        );
      }
      const time = at(file, row.line, () => readMoment(row.time, zone));
      return { package: asId(row.package), version: asId(row.version).replace(/^v/, ''), time };
    })
    .sort((a, b) => a.time - b.time);
}
