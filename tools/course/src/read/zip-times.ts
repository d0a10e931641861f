// A script's import cannot ask the teacher whose zip it is. It takes the zip's times on trust, and the question waits here.
import { scopeOf } from '@manyhands/package-format';
import { groupBy } from '../lists.ts';
import type { Notes, Receipt, Ruling } from '../model.ts';
import { createDocket } from '../rules/docket.ts';
import { windowFor } from '../rules/windows.ts';
import { raise } from './notes.ts';
import type { Upload } from './uploads.ts';
import { isWithdrawn, type Setup } from './versions.ts';

/** What a tarball's name says of a receipt that rests on a zip's word. */
export interface Trust {
  /** The zip's name and a few digits, as a ruling names it. */
  zip: string;
  time: number;
  imported: number;
}

const TRUSTED = /\+imported-([\d-]+T[\d.-]+Z)-from-([\w-]+)\+([\d-]+T[\d.-]+Z)\.tgz$/;
const MOST_NAMED = 12;

const timeIn = (text: string) => Date.parse(text.replace(/T.*/, (clock) => clock.replaceAll('-', ':')));

export function trustIn(path: string): Trust | undefined {
  const [, imported = '', zip, time = ''] = TRUSTED.exec(path) ?? [];
  return zip ? { zip, time: timeIn(time), imported: timeIn(imported) } : undefined;
}

/** Whether a receipt is on time only by its zip's word. One that the teacher has edited is their own. */
export const hangsOnZip = ({ time, imported }: Trust, received: number, closes: number): boolean =>
  Math.abs(received - time) < 1000 && received <= closes && closes < imported;

export const isZipDenied = ({ zip }: Trust, rulings: Ruling[]): boolean =>
  createDocket(rulings).verdictOn({ rule: 'zip-time', package: zip })?.action === 'confirm';

/** Raises one finding for each zip on whose word some work is on time. If the teacher denies it, that work came at its import. */
export function weighZipTimes(
  receipts: Receipt[],
  uploads: Upload[],
  { course, students, rulings }: Setup,
  notes: Notes,
): Receipt[] {
  const receiptsOf = groupBy(receipts, (receipt) => `${receipt.package} ${receipt.version}`);
  const atStake = uploads.flatMap((upload) => {
    const { name, version, kind = '' } = upload.manifest;
    const trust = trustIn(upload.place);
    const level = course.levels.find(({ kinds }) => kinds.includes(kind));
    const owner = trust && students.find(({ id, team }) => [id, team].includes(scopeOf(name)));
    if (!trust || !level || !owner) return [];
    const { closes } = windowFor(level, owner.team, rulings);
    return (receiptsOf.get(`${name} ${version}`) ?? [])
      .filter(({ time }) => hangsOnZip(trust, time, closes))
      .map((receipt) => ({ receipt, trust, upload }));
  });

  const asked = atStake.filter(({ upload, trust }) => !isWithdrawn(upload) || isZipDenied(trust, rulings));
  for (const [zip, ofZip] of groupBy(asked, ({ trust }) => trust.zip)) {
    const names = [...new Set(ofZip.map(({ receipt }) => receipt.package))].sort();
    raise(notes, 'zip-time', zip, {
      zip: zip.replace(/-\w+$/, ''),
      time: Math.max(...ofZip.map(({ trust: { imported } }) => imported - (imported % 1000))),
      count: names.length,
      names: names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ', …' : ''),
    });
  }
  const denied = atStake.filter(({ trust }) => isZipDenied(trust, rulings));
  const times = new Map(denied.map(({ receipt, trust }) => [receipt, trust.imported]));
  return receipts
    .map((receipt) => ({ ...receipt, time: times.get(receipt) ?? receipt.time }))
    .sort((a, b) => a.time - b.time);
}
