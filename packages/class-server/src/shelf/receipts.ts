import { type Course, openLedger } from '@manyhands/course/folder';
import { messageOf } from '../errors.ts';
import { coalesce } from '../tasks.ts';
import type { Release } from './release.ts';

const keyOf = (name: string, version: string) => `${name} ${version}`.toLowerCase();

/**
 * Sees to it that received.csv has a row for each published tarball. A row goes missing when the server is
 * killed, or when a spreadsheet saves an older copy. A row that is there is the teacher's, and is left alone.
 */
export function keepReceipts(
  folder: string,
  source: { course(): Course; published(): Release[]; warn(message: string): void },
) {
  let received = new Set<string>();
  let fault: string | undefined;
  const sync = coalesce(async () => {
    try {
      const ledger = await openLedger(folder, source.course());
      received = new Set(ledger.receipts.map((receipt) => keyOf(receipt.package, receipt.version)));
      const missing = source
        .published()
        .filter(({ name, version }) => !received.has(keyOf(name, version)))
        .map(({ name, version, time = 0 }) => ({ package: name, version, time }))
        .sort((a, b) => a.time - b.time);
      if (missing.length > 0) await ledger.add(missing);
      for (const receipt of missing) received.add(keyOf(receipt.package, receipt.version));
      if (fault) source.warn('received.csv is up to date again.');
      fault = undefined;
    } catch (error) {
      // Windows locks a file that is open in Excel, and that must not make a student late.
      const now = (error as NodeJS.ErrnoException).code ?? messageOf(error);
      const mend = 'Close or mend it before you score. Packages are still accepted, and no receipt is lost.';
      if (now !== fault) source.warn(`received.csv cannot be updated: ${messageOf(error)} ${mend}`);
      fault = now;
    }
  });
  return {
    sync,
    isBehind: () => fault !== undefined,
    has: (name: string, version: string) => received.has(keyOf(name, version)),
  };
}
