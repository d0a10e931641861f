import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLog } from '@manyhands/files';
import { dataFolder } from '../storage.ts';

/**
 * When hand-ins first came that the server could not store. Only the very same bytes get that time, so nothing that
 * was made later can pass for it.
 */
export function keepArrivals(folder: string) {
  const file = join(dataFolder(folder), 'arrivals.log');
  const times = new Map<string, number>();
  try {
    for (const [, key = '', time] of readFileSync(file, 'utf8').matchAll(/^([\da-f]{64}) (\d{13})$/gm))
      times.set(key, Number(time));
  } catch {
    // There is none until a hand-in fails.
  }
  const keyOf = (team: string, digest: string) => hash('sha256', `${team} ${digest}`);
  return {
    first: (team: string, digest: string) => times.get(keyOf(team, digest)),
    keep(team: string, digest: string, time: number): void {
      const key = keyOf(team, digest);
      if (times.has(key)) return;
      times.set(key, time);
      try {
        // A log needs no rename, which may be the very thing that failed.
        const log = openLog(file, { mode: 0o600 });
        try {
          log.append(`${key} ${time}\n`);
        } finally {
          log.close();
        }
      } catch {
        // With no room even for this, the time is kept for as long as the server runs.
      }
    },
  };
}
