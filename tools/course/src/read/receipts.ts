import { InputError } from '@manyhands/languages';
import { at } from '../errors.ts';
import type { Receipt } from '../model.ts';
import { phrase } from '../phrase.ts';
import { readMoment, type Zone } from './dates.ts';
import { readTable } from './table.ts';
import { asId } from './typed.ts';
import type { Upload } from './uploads.ts';

const HEADINGS = { package: ['package name'], version: [], time: ['received', 'date'] };

/** Oldest first. */
export async function readReceipts(file: string, zone: Zone): Promise<Receipt[]> {
  const rows = await readTable(file, HEADINGS, ['package', 'version', 'time']);
  return rows
    .map((row) => {
      if (!row.package || !row.version) {
        throw new InputError(phrase('receipt.incomplete'), {
          file,
          line: row.line,
        });
      }
      const time = at(file, row.line, () => readMoment(row.time, zone));
      return { package: asId(row.package), version: asId(row.version).replace(/^v/, ''), time };
    })
    .sort((a, b) => a.time - b.time);
}

/** When a hand-in file was taken into the class, which its name has before its receipt. */
export function importedAt({ place }: Upload): number | undefined {
  const [, day, clock] = /^\w+\/[^/]+\+imported-([\d-]+T)([\d.-]+Z)[\w-]*\+[^/+]+\.tgz$/.exec(place) ?? [];
  return Date.parse(`${day}${clock?.replaceAll('-', ':')}`) || undefined;
}

/** The class server puts the time into a tarball's name first, and into received.csv when that can be written. */
export function withNamedReceipts(rows: Receipt[], uploads: Upload[]): Receipt[] {
  const listed = new Set(rows.map((row) => `${row.package} ${row.version}`));
  const named = uploads.flatMap(({ place, manifest: { name, version } }) => {
    const [, day, clock] = /^\w+\/[^/]+\+([\d-]+T)([\d.-]+Z)\.tgz$/.exec(place) ?? [];
    const time = Date.parse(`${day}${clock?.replaceAll('-', ':')}`);
    return Number.isNaN(time) || listed.has(`${name} ${version}`) ? [] : [{ package: name, version, time }];
  });
  return [...rows, ...named].sort((a, b) => a.time - b.time);
}
