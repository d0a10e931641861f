import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dataFolder, readRecord, writeRecord } from '../storage.ts';

/**
 * When the class was last served without encryption, if it ever was. Browsers may then hold work at its old address.
 * Call it before the classroom is opened: only a server makes `cache`, and those before HTTPS left no other mark.
 */
export function lastPlainTime(classFolder: string, isPlainNow: boolean): number | undefined {
  const folder = dataFolder(classFolder);
  const file = join(folder, 'plain.json');
  type Known = { isPlain: boolean; until?: number };
  let known: Known | undefined;
  try {
    known = readRecord<Known>(file, ({ isPlain }) => typeof isPlain === 'boolean');
  } catch {}
  const wasPlain = known?.isPlain ?? existsSync(join(folder, 'cache'));
  const until = wasPlain ? Date.now() : known?.until;
  try {
    if (known?.isPlain !== isPlainNow) writeRecord(file, { isPlain: isPlainNow, until });
  } catch {
    // A full disk must not keep the class from starting.
  }
  return until;
}
