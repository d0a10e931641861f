// The backup and the class may each have the newer of a student's files.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import type { Account } from '../../accounts/files.ts';
import type { Request } from '../../requests.ts';
import { writeRecord } from '../../storage.ts';
import type { Entry } from '../../work/store.ts';
import type { Appeal } from '../appeals.ts';

export const isSaved = (path: string): boolean => /^server\/work\/@[^/]+\/\w+\.json$/.test(path);
export const isAccount = (path: string): boolean => /^server\/accounts\/@[^/]+\.json$/.test(path);

/** Nothing for a file that is missing or damaged. A record from before they had times goes by its file's. */
function recordIn<T>(folder: string, path: string) {
  try {
    const file = join(folder, path);
    const record: Partial<T> & { format?: number; time?: number } = JSON.parse(readFileSync(file, 'utf8'));
    return record.format ? { ...record, time: record.time ?? statSync(file).mtimeMs } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the class's lesson, pack or game should replace the backup's. One that loses to other work is kept beside it. */
export function hasNewerSave(folder: string, backup: string, path: string): boolean {
  const [now, then] = [recordIn<Entry>(folder, path), recordIn<Entry>(backup, path)];
  if (!now || !then) return !then;
  if (now.revision === then.revision) return true;
  const follows = (one: Partial<Entry>, other: Partial<Entry>) =>
    !!one.earlier?.includes(`${other.revision}`);
  // Two computers' clocks may differ, so they decide only what the revisions do not.
  const isNewer = follows(now, then) === follows(then, now) ? now.time >= then.time : follows(now, then);
  const [newer, older] = isNewer ? [now, then] : [then, now];
  const aside = join(backup, `${path}.${Math.round(older.time)}.older`);
  if (older.text && !follows(newer, older) && !existsSync(aside))
    writeWholeSync(aside, JSON.stringify(older), { mode: 0o600 });
  return isNewer;
}

/** Signing in with an old password writes the file too, and that must not make the password new. */
export function hasNewerAccount(folder: string, backup: string, path: string): boolean {
  const [now, then] = [recordIn<Account>(folder, path), recordIn<Account>(backup, path)];
  if (!now || !then) return !then;
  if (now.code === then.code && !now.password !== !then.password) return !!now.password;
  const isSame = now.code === then.code && now.password?.hash === then.password?.hash;
  return isSame ? now.time >= then.time : (now.since ?? now.time) >= (then.since ?? then.time);
}

function joinList<T extends { time: number }>(
  [folder, backup]: [string, string],
  name: string,
  keyOf: (one: T) => unknown,
): string[] {
  const path = `server/${name}.json`;
  const [now, then] = [folder, backup].map((place) => recordIn<Record<string, T[]>>(place, path));
  const [ours, theirs] = [now?.[name], then?.[name]];
  if (!Array.isArray(theirs)) return [];
  if (!Array.isArray(ours)) return [path];
  if (now?.format !== then?.format) return [];
  const all = new Map<string, T>();
  for (const one of [...theirs, ...ours]) {
    const key = JSON.stringify(keyOf({ ...one }));
    all.set(key, { ...all.get(key), ...one });
  }
  writeRecord(join(backup, path), { [name]: [...all.values()].sort((a, b) => a.time - b.time) });
  return [path];
}

/** Adds the class's appeals and requests to the backup's, and gives the paths that are settled by that. */
export const joinLists = (folder: string, backup: string): string[] => [
  ...joinList<Appeal>([folder, backup], 'appeals', ({ id }) => id),
  ...joinList<Request>([folder, backup], 'requests', (one) => [one.what, one.name, one.team]),
];
