import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { refusal } from './error.ts';

/** Windows answers with these while a virus scanner, an indexer or a backup has either file open. */
const PASSING = ['EPERM', 'EBUSY', 'EACCES'];
/** In milliseconds: about three seconds in all. */
const PAUSES = [10, 20, 40, 80, 150, 300, 400, 500, 500, 500, 500];

/** Makes a rename outlast a power cut. */
function syncFolder(folder: string): void {
  let handle: number | undefined;
  try {
    handle = openSync(folder, 'r');
    fsyncSync(handle);
  } catch {
    // Windows and some network disks cannot do this. The file is in place, so its writer is not told otherwise.
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** Tries the rename, and yields how long to wait before each further try. */
function* tries(from: string, to: string, flush: boolean): Generator<number> {
  for (const pause of [...PAUSES, undefined]) {
    try {
      renameSync(from, to);
      return flush && syncFolder(dirname(to));
    } catch (error) {
      if (!pause || !PASSING.includes((error as NodeJS.ErrnoException).code ?? '')) throw refusal(to, error);
      yield pause;
    }
  }
}

/** Renames a file or a folder on one disk. A rename that Windows refuses is tried again for three seconds. */
export async function move(from: string, to: string, { flush = true } = {}): Promise<void> {
  for (const pause of tries(from, to, flush)) await setTimeout(pause);
}

/** As `move`. */
export function moveSync(from: string, to: string, { flush = true } = {}): void {
  for (const pause of tries(from, to, flush))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
}
