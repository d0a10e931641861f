import { createCipheriv } from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** Bytes that do not compress, and are the same on every run. */
export const noise = (length: number): Buffer =>
  createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(Buffer.alloc(length));

/** The next renames to such a path fail with these codes, or pass for `undefined`. Gives the times of the failures. */
export function refuseRenames(target: RegExp, codes: (string | undefined)[]): number[] {
  const { renameSync } = fs;
  const times: number[] = [];
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    const code = target.test(`${to}`) && codes.shift();
    if (!code) return renameSync(from, to);
    times.push(Date.now());
    throw Object.assign(new Error(code), { code });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return times;
}
