import {
  closeSync,
  fdatasync,
  fdatasyncSync,
  fstatSync,
  openSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import type { Content, WriteOptions } from './draft.ts';
import { refusal } from './error.ts';

/** A file that only grows, and has one writer. */
export interface Log {
  /** In bytes, as it is on the disk now. */
  size(): number;
  /** Adds all of it, or throws a `WriteError` and adds none of it. */
  append(content: Content): void;
  close(): void;
}

/** Opens a log, and makes it if it is missing. With `flush: false`, the disk is waited for in the background. */
export function openLog(file: string, { mode, flush = true }: Omit<WriteOptions, 'replace'> = {}): Log {
  let handle: number;
  try {
    handle = openSync(file, 'a', mode);
  } catch (error) {
    throw refusal(file, error);
  }
  const size = () => fstatSync(handle).size;
  /** Where an entry starts that is not known to be whole. */
  let tornAt: number | undefined;

  let [isSyncing, isBehind, isClosed] = [false, false, false];

  function syncSoon(): void {
    isBehind = isSyncing;
    if (isSyncing) return;
    isSyncing = true;
    fdatasync(handle, () => {
      isSyncing = false;
      if (isBehind) syncSoon();
      else if (isClosed) closeSync(handle);
    });
  }

  function cutTorn(): void {
    // By its path, since Windows cannot shorten a file through a handle that appends.
    if (tornAt !== undefined) truncateSync(file, tornAt);
    tornAt = undefined;
  }

  return {
    size,
    append(content) {
      try {
        cutTorn();
        tornAt = size();
        writeFileSync(handle, content);
        if (flush) fdatasyncSync(handle);
        else syncSoon();
        tornAt = undefined;
      } catch (error) {
        try {
          cutTorn();
        } catch {
          // The next entry tries again, and is refused until the torn one is gone.
        }
        throw refusal(file, error);
      }
    },
    close() {
      isClosed = true;
      if (!isSyncing) closeSync(handle);
    },
  };
}
