import { rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from './errors.ts';
import { dataFolder, readRecord, writeRecord } from './storage.ts';

const BEAT_MS = 500;
const PATIENCE_MS = 4000;

const lockFile = (folder: string) => join(dataFolder(folder), 'running.json');
const readLock = (folder: string) => readRecord<{ pid: number; url?: string }>(lockFile(folder));

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The address of the server that is running over this folder, if one is. */
export function runningAt(folder: string): string | undefined {
  const lock = readLock(folder);
  return lock && isAlive(lock.pid) ? lock.url : undefined;
}

/** Keeps a second server off the folder. A process id may have been reused, so only a heartbeat proves life. */
export async function lockFolder(folder: string) {
  const file = lockFile(folder);
  const other = readLock(folder);
  const beat = () => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const first = beat();
  for (let waited = 0; other && isAlive(other.pid) && waited < PATIENCE_MS; waited += BEAT_MS) {
    await sleep(BEAT_MS);
    if ((beat() ?? first) === first) continue;
    const where = other.url ? ` at ${other.url}` : '';
    throw new InputError(`This class is already being served${where}. Stop that server first.`);
  }
  writeRecord(file, { pid: process.pid });
  const timer = setInterval(() => {
    try {
      utimesSync(file, new Date(), new Date());
    } catch {}
  }, BEAT_MS).unref();
  return {
    announce: (url: string) => writeRecord(file, { pid: process.pid, url }),
    release() {
      clearInterval(timer);
      rmSync(file, { force: true });
    },
  };
}
