import { rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@manyhands/languages';
import { phrase } from './phrase.ts';
import type { Reachable } from './secure/reachable.ts';
import { dataFolder, readRecord, writeRecord } from './storage.ts';

const BEAT_MS = 500;
const PATIENCE_MS = 4000;

const lockFile = (folder: string) => join(dataFolder(folder), 'running.json');

/** A file that cannot be read may still be a running server's, which its heartbeat will show. */
function readLock(folder: string): ({ pid?: number } & Partial<Reachable>) | undefined {
  try {
    return readRecord<{ pid: number }>(lockFile(folder), ({ pid = 0 }) => Number.isInteger(pid) && pid > 0);
  } catch {
    return {};
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** How students reach the server that is running over this folder, if one is. */
export function runningAt(folder: string): Reachable | undefined {
  const { pid, url, certificate } = readLock(folder) ?? {};
  return pid && url && isAlive(pid) ? { url, certificate } : undefined;
}

/** Keeps a second server off the folder. A process id may have been reused, so only a heartbeat proves life. */
export async function lockFolder(folder: string) {
  const file = lockFile(folder);
  const other = readLock(folder);
  const beat = () => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const first = beat();
  const mayRun = () => (other?.pid ? isAlive(other.pid) : Math.abs(Date.now() - (first ?? 0)) < PATIENCE_MS);
  for (let waited = 0; other && mayRun() && waited < PATIENCE_MS; waited += BEAT_MS) {
    await sleep(BEAT_MS);
    if ((beat() ?? first) === first) continue;
    const where = other.url ? phrase('teacher.served-at', { url: other.url }) : '';
    throw new InputError(phrase('teacher.served', { where }));
  }
  if (other && !other.pid) rmSync(file, { recursive: true, force: true });
  writeRecord(file, { pid: process.pid });
  const timer = setInterval(() => {
    try {
      utimesSync(file, new Date(), new Date());
    } catch {}
  }, BEAT_MS).unref();
  return {
    announce: (reachable: Reachable) => writeRecord(file, { pid: process.pid, ...reachable }),
    release() {
      clearInterval(timer);
      rmSync(file, { force: true });
    },
  };
}
