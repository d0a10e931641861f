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
  /** Calls back, in order, once all that has been added is on the disk. A flush that fails gives a `WriteError`. */
  whenFlushed(done: (error?: unknown) => void): void;
  close(): void;
}

/** Opens a log, and makes it if it is missing. With `flush: false`, entries are flushed together, in the background. */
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

  type Waiting = ((error?: unknown) => void)[];
  /** Who waits for the flush that is under way, and who for the one after it. */
  let [current, next]: (Waiting | undefined)[] = [];
  let isClosed = false;

  function flushSoon(): void {
    if (current) next ??= [];
    else flushFor([]);
  }

  function flushFor(waiting: Waiting): void {
    [current, next] = [waiting, undefined];
    fdatasync(handle, (error) => {
      for (const done of waiting) done(error ? refusal(file, error) : undefined);
      current = undefined;
      if (next) flushFor(next);
      else if (isClosed) closeSync(handle);
    });
  }

  // The last writer may have been killed before its flush.
  if (!flush) flushSoon();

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
        else flushSoon();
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
    whenFlushed(done) {
      if (current) (next ?? current).push(done);
      else done();
    },
    close() {
      isClosed = true;
      if (!current) closeSync(handle);
    },
  };
}
