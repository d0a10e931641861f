// A backup and the class may each have the newer version of a project, so their files are compared by their saves.
import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { COPY } from '@manyhands/project-store/format';
import { addLines, noContents } from './contents.ts';
import { lineOf } from './lines.ts';
import { PROJECT_ID } from './store.ts';

const PROJECT_FILE = new RegExp(`^server/projects/@[^/]+/${PROJECT_ID}\\.log$`);

export const isProjectFile = (path: string): boolean => PROJECT_FILE.test(path);

function versionIn(folder: string, path: string) {
  const content = existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : Buffer.alloc(0);
  const contents = noContents();
  const { isLater } = addLines(contents, content);
  return { ...contents, content, isLater };
}

type Version = ReturnType<typeof versionIn>;

/** Whether `one` has all the saves of `other`. A file that was written anew remembers only each writer's last save. */
function follows(one: Version, { last }: Version): boolean {
  const [writer, count] = last.save.split('-');
  return (
    last.number === 0 ||
    one.saves.get(last.save) === last.number ||
    [...one.saves].some(([save, number]) => {
      const [by, later] = save.split('-');
      return by === writer && number <= one.floor && number > last.number && Number(later) > Number(count);
    })
  );
}

const isLive = ({ last }: Version) => last.number > 0 && !last.deleted;

export const countProjects = (folder: string, paths: string[]): number =>
  paths.filter((path) => isProjectFile(path) && isLive(versionIn(folder, path))).length;

/** How many of the class's projects have work that the backup lacks. */
export const countNewer = (folder: string, backup: string, paths: string[]): number =>
  paths.filter(isProjectFile).filter((path) => {
    const now = versionIn(folder, path);
    return isLive(now) && !follows(versionIn(backup, path), now);
  }).length;

/** Its id comes from its last save, so restoring one backup twice makes one copy. */
function keepApart(backup: string, path: string, { last, content, length }: Version): void {
  const id = hash('sha1', `${path} ${last.save}`).slice(0, 12);
  const file = join(backup, dirname(path), `${id}.log`);
  if (existsSync(file)) return;
  const head = { ...last, save: `restore-${id}`, number: last.number + 1, files: 1 };
  const lines = [content.subarray(0, length), lineOf(head), lineOf({ path: COPY, size: 0 })];
  writeWholeSync(file, Buffer.concat(lines), { mode: 0o600 });
}

/**
 * Tells whether the class's file should replace the backup's. If each has work that the other lacks,
 * the backup's first becomes a project of its own.
 */
export function makeWayFor(folder: string, backup: string, path: string): boolean {
  if (!existsSync(join(backup, path))) return true;
  const [now, then] = [versionIn(folder, path), versionIn(backup, path)];
  if (now.isLater || follows(now, then)) return true;
  if (follows(then, now)) return false;
  if (!then.isLater) keepApart(backup, path, then);
  return true;
}
