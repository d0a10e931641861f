import {
  type Author,
  changedFiles,
  type Disk,
  incomingOf,
  type Memory,
  Repository,
} from '@manyhands/git-workbench/engine';
import { InputError } from '@manyhands/languages';
import { type Files, isGits } from '../../files.ts';
import { configOf, linkOf } from '../shared.ts';
import { phrase } from '../words.ts';
import { ignoredIn } from './ignored.ts';

export type Checkout = Awaited<ReturnType<typeof checkOut>>;

function diskOf(files: Files): Disk {
  const disk: Disk = new Map([
    ['/.git/objects/pack', null],
    ['/.git/objects', null],
  ]);
  for (const [path, bytes] of files) {
    if (!isGits(path)) continue;
    for (const { index } of path.matchAll(/\//g)) disk.set(`/${path.slice(0, index)}`, null);
    disk.set(`/${path}`, bytes);
  }
  return disk.set('/.git', null);
}

/** A project's files at one moment, as a repository to act on. The project stays as it is. */
export async function checkOut(files: Files, author: Author, memory: Memory) {
  const disk = diskOf(files);
  const repository = await Repository.open(disk, '/.git', author, memory).catch((cause) => {
    throw new InputError(phrase('damaged'), { cause });
  });
  const { head, pending } = repository;
  const isIgnored = ignoredIn(files);
  const isTracked = (path: string) =>
    head?.files.has(path) || (pending && incomingOf(pending)?.files.has(path));
  const working = new Map<string, string>();
  for (const [path, bytes] of files)
    if (!isGits(path) && (isTracked(path) || !isIgnored(path)))
      working.set(path, await repository.objects.contentOf(bytes));
  repository.working = working;

  /** What has been done to the repository, as changes to the project. `link` names its shared repository. */
  async function changes(link?: string): Promise<Map<string, Uint8Array | undefined>> {
    const all = new Map<string, Uint8Array | undefined>();
    for (const path of changedFiles(working, repository.working)) {
      const [content, old] = [repository.working.get(path), files.get(path)];
      if (old && !working.has(path) && (await repository.objects.contentOf(old)) !== content)
        throw new InputError(phrase('ignored-in-the-way', { file: path }));
      all.set(path, content === undefined ? undefined : await repository.objects.bytesOf(content));
    }
    // A project gets its `.git` with its first commit.
    if (!repository.tips.size && !repository.head) return all;
    if (!files.has('.git/config') || (link && link !== linkOf(files)))
      disk.set('/.git/config', configOf(link));
    for (const [path, bytes] of disk)
      if (bytes && bytes !== files.get(path.slice(1))) all.set(path.slice(1), bytes);
    for (const path of files.keys()) if (isGits(path) && !disk.has(`/${path}`)) all.set(path, undefined);
    return all;
  }

  return { repository, disk, changes };
}
