import { hash } from 'node:crypto';
import { closeSync, fdatasyncSync, openSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { dataFolder } from '../storage.ts';

/** Empty lines for 400 entries. They take their room at the start, since an entry is needed just when there is none. */
const RESERVE = '\n'.repeat(32_000);

/**
 * When hand-ins first came that the server could not store. Only the very same bytes get that time, so nothing that
 * was made later can pass for it.
 */
export function keepArrivals(folder: string) {
  const file = join(dataFolder(folder), 'arrivals.log');
  const times = new Map<string, number>();
  /** Where the next entry goes. */
  let end = 0;
  try {
    const text = readFileSync(file, 'latin1');
    for (const [, key = '', time] of text.matchAll(/^([\da-f]{64}) (\d{13})$/gm))
      times.set(key, Number(time));
    end = text.trimEnd().length;
  } catch {
    // There is none before the first start.
  }
  try {
    const entries = [...times].map(([key, time]) => `\n${key} ${time}`).join('');
    writeWholeSync(file, entries + RESERVE, { mode: 0o600 });
    end = entries.length;
  } catch {
    // The last start's reserve is still there.
  }

  const keyOf = (team: string, digest: string) => hash('sha256', `${team} ${digest}`);
  return {
    first: (team: string, digest: string) => times.get(keyOf(team, digest)),
    keep(team: string, digest: string, time: number): void {
      const key = keyOf(team, digest);
      if (times.has(key)) return;
      times.set(key, time);
      try {
        // Writing in place needs neither room nor a rename, and either may be the very thing that failed.
        const handle = openSync(file, 'r+');
        try {
          end += writeSync(handle, `\n${key} ${time}`, end);
          fdatasyncSync(handle);
        } finally {
          closeSync(handle);
        }
      } catch {
        // If even this is refused, the time is kept for as long as the server runs.
      }
    },
  };
}
