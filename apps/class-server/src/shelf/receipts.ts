import { type Course, type Ledger, openLedger } from '@manyhands/course/folder';
import { messageOf, type Wording } from '@manyhands/languages';
import { reasonOf } from '../errors.ts';
import { phrase } from '../phrase.ts';
import { coalesce, createQueue } from '../tasks.ts';
import type { Stored } from './shelf.ts';

const keyOf = (name: string, version: string) => `${name} ${version}`.toLowerCase();

/**
 * Sees to it that received.csv has a row for each stored tarball. A row goes missing when the server is
 * killed, or when a spreadsheet saves an older copy. A row that is there is the teacher's, and is left alone.
 */
export function keepReceipts(
  folder: string,
  source: { course(): Course; stored(): Stored[]; warn(message: Wording): void },
) {
  const inTurn = createQueue();
  let received = new Map<string, number>();
  let fault: string | undefined;

  async function open(): Promise<Ledger> {
    const ledger = await openLedger(folder, source.course());
    // Of two rows for one version, the earlier counts.
    const rows = ledger.receipts.toReversed();
    received = new Map(rows.map((receipt) => [keyOf(receipt.package, receipt.version), receipt.time]));
    return ledger;
  }

  async function addMissing(): Promise<void> {
    try {
      const ledger = await open();
      const missing = source
        .stored()
        .filter(({ name, version }) => !received.has(keyOf(name, version)))
        .map(({ name, version, time }) => ({ package: name, version, time }))
        .sort((a, b) => a.time - b.time);
      if (missing.length > 0) await ledger.add(missing);
      for (const receipt of missing) received.set(keyOf(receipt.package, receipt.version), receipt.time);
      if (fault) source.warn(phrase('log.receipts-updated'));
      fault = undefined;
    } catch (error) {
      // Windows locks a file that is open in Excel, and that must not make a student late.
      const now = (error as NodeJS.ErrnoException).code ?? messageOf(error);
      if (now !== fault) source.warn(phrase('log.receipts-behind', { reason: reasonOf(error) }));
      fault = now;
    }
  }

  return {
    sync: coalesce(() => inTurn(addMissing)),
    /** Reads the rows, and writes none. */
    read: () => inTurn(open),
    /** Changes the times that the server itself wrote. */
    correct: (changes: Parameters<Ledger['correct']>[0]) =>
      inTurn(async () => {
        await (await open()).correct(changes);
        await open();
      }),
    isBehind: () => fault !== undefined,
    has: (name: string, version: string) => received.has(keyOf(name, version)),
    timeOf: (name: string, version: string) => received.get(keyOf(name, version)),
  };
}

export type Receipts = ReturnType<typeof keepReceipts>;
