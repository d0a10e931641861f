import { randomBytes } from 'node:crypto';
import { chmodSync, chownSync, closeSync, openSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { WriteError } from './error.ts';

export type Content = string | Uint8Array;

export interface WriteOptions {
  /** Such as `0o600`. Without it, a file that is replaced keeps its mode. */
  mode?: number;
  /** `false` refuses with the code `EEXIST` if the file is there, even when two programs ask at once. */
  replace?: boolean;
  /** `false` does not wait for the disk, which suits a file that can be made again. */
  flush?: boolean;
}

function quietly(act: () => void): void {
  try {
    act();
  } catch {}
}

/** Plans a file beside the real one, which takes its place once it is whole. */
export function planDraft(file: string, { mode, replace = true, flush = true }: WriteOptions) {
  const before = statSync(file, { throwIfNoEntry: false });
  if (before && !replace) throw new WriteError(file, 'EEXIST');
  if (before?.isDirectory()) throw new WriteError(file, 'EISDIR');
  // A device or a pipe, such as /dev/stdout, is written to and never replaced.
  if (before && !before.isFile()) return { path: file, settings: {}, finish() {}, discard() {} };

  // A link stays a link.
  const target = before ? realpathSync(file) : file;
  const path = join(dirname(target), `.${randomBytes(8).toString('hex')}.tmp`);
  const wanted = mode ?? (before && before.mode & 0o777);
  let isClaimed = false;
  return {
    path,
    target,
    settings: { flag: 'wx', mode: wanted, flush },
    finish(): void {
      // Only root may give a file away, and a memory stick has no modes.
      if (before) quietly(() => chownSync(path, before.uid, before.gid));
      if (wanted !== undefined) quietly(() => chmodSync(path, wanted));
      if (replace) return;
      closeSync(openSync(target, 'wx', wanted));
      isClaimed = true;
    },
    /** A failure here must not hide the one that led to it. */
    discard(): void {
      quietly(() => rmSync(path, { force: true }));
      if (isClaimed) quietly(() => rmSync(target));
    },
  };
}

export type Draft = ReturnType<typeof planDraft>;
