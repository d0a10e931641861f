// The repositories that a team's members push to and pull from. Each is a plain bare repository of loose objects.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeWhole } from '@manyhands/files';
import { Refusal } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { dataFolder } from '../storage.ts';
import { createQueue } from '../tasks.ts';
import { ID, type Source, walkerOf } from './objects.ts';

const NAME = /^[a-z\d][a-z\d._-]{0,99}$/;
/** What git-check-ref-format(1) forbids. */
const NO_BRANCH =
  /[\p{Cc}\s~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[/-]|[/.]$|^(head|origin)(\/|$)|^$/iu;

/** Whether a disk could not hold both branches as files. */
export const clash = (a: string, b: string) =>
  a !== b &&
  [`${a}/`, `${b}/`].some((one, at, both) => one.toLowerCase().startsWith(`${both[1 - at]}`.toLowerCase()));

/** A backup that was made during a push may name a commit that it lacks. The next push brings that branch back. */
export async function tipsIn(repository: string): Promise<Map<string, string>> {
  const file = join(repository, 'packed-refs');
  const has = (id: string) =>
    ID.test(id) && existsSync(join(repository, 'objects', id.slice(0, 2), id.slice(2)));
  const lines = (existsSync(file) ? await readFile(file, 'utf8') : '').matchAll(
    /^(\w+) refs\/heads\/(.+)$/gm,
  );
  return new Map([...lines].flatMap(([, id = '', branch = '']) => (has(id) ? [[branch, id]] : [])));
}

export const refsText = (tips: Map<string, string>): string =>
  [...tips].map(([branch, id]) => `${id} refs/heads/${branch}\n`).join('');

export function openShared(classFolder: string, team: string) {
  const home = dataFolder(classFolder, 'shared', `@${team}`);
  const inTurn = createQueue();
  let bytesKept: number | undefined;

  function folderOf(name: string): string {
    if (!NAME.test(name)) throw new Refusal('bad-request', phrase('shared.bad-name', { name }));
    return join(home, `${team}+${name}.git`);
  }
  const fileOf = (name: string, id: string) => join(folderOf(name), 'objects', id.slice(0, 2), id.slice(2));
  const has = (name: string, id: string) => ID.test(id) && existsSync(fileOf(name, id));
  const sourceOf =
    (name: string): Source =>
    async (id) =>
      has(name, id) ? readFile(fileOf(name, id)) : undefined;

  const tipsOf = async (name: string) => tipsIn(folderOf(name));

  async function list() {
    const names = (await readdir(home)).flatMap((entry) => /\+(.+)\.git$/.exec(entry)?.[1] ?? []);
    const all = names
      .filter((name) => NAME.test(name))
      .map(async (name) => ({ name, tips: Object.fromEntries(await tipsOf(name)) }));
    return (await Promise.all(all)).filter(({ tips }) => Object.keys(tips).length > 0);
  }

  async function measure(): Promise<number> {
    let sum = 0;
    for (const path of await readdir(home, { recursive: true })) sum += (await stat(join(home, path))).size;
    return sum;
  }

  async function makeRoom(name: string, branch: string, tips: Map<string, string>, bytes: number) {
    bytesKept ??= await measure();
    const { sharedBytes, sharedBranches: branches, teamPackages: projects } = LIMITS;
    if (
      bytesKept + bytes > sharedBytes ||
      (!tips.has(branch) && tips.size >= branches) ||
      (!tips.size && (await list()).length >= projects)
    )
      throw new Refusal(
        'too-big',
        phrase('shared.full', { size: inMegabytes(sharedBytes), projects, branches }),
      );
    bytesKept += bytes;
    if (tips.size) return;
    await mkdir(join(folderOf(name), 'refs'), { recursive: true });
    await writeWhole(
      join(folderOf(name), 'config'),
      '[core]\n\trepositoryformatversion = 0\n\tbare = true\n',
    );
    await writeWhole(join(folderOf(name), 'HEAD'), `ref: refs/heads/${branch}\n`);
  }

  return {
    list,
    tipsOf,

    /** The files of the objects that lead to `wanted`, for one who has the commits `had`. */
    async pull(name: string, wanted: string[], had: string[]): Promise<Map<string, Uint8Array>> {
      const walker = walkerOf(sourceOf(name));
      const history = await walker.ancestry(wanted);
      const known = had.filter((id) => history.has(id));
      const files = new Map<string, Uint8Array>();
      for (const id of (await walker.between(known, wanted)).keys())
        files.set(id, await readFile(fileOf(name, id)));
      return files;
    },

    /** Moves a branch forward, and only forward. Nothing is stored unless the history is whole. */
    push: (name: string, branch: string, tip: string, sent: Map<string, Uint8Array>) =>
      inTurn(async () => {
        const tips = await tipsOf(name);
        if (
          NO_BRANCH.test(branch) ||
          branch.length > 200 ||
          [...tips.keys()].some((one) => clash(one, branch))
        )
          throw new Refusal('bad-request', phrase('shared.bad-branch', { branch }));
        const walker = walkerOf(async (id) => (await sourceOf(name)(id)) ?? sent.get(id));
        const before = tips.get(branch);
        if (before && !(await walker.ancestry([tip])).has(before))
          throw new Refusal('behind', phrase('shared.behind'));

        const fresh = new Map<string, Uint8Array>();
        for (const [id, type] of await walker.between(tips.values(), [tip])) {
          if (type === 'blob') await walker.read(id, type);
          const file = has(name, id) ? undefined : sent.get(id);
          if (file) fresh.set(id, file);
        }
        await makeRoom(
          name,
          branch,
          tips,
          [...fresh.values()].reduce((sum, { length }) => sum + length, 0),
        );
        for (const [id, file] of fresh) {
          await mkdir(dirname(fileOf(name, id)), { recursive: true });
          await writeWhole(fileOf(name, id), file);
        }
        await writeWhole(join(folderOf(name), 'packed-refs'), refsText(tips.set(branch, tip)));
      }),
  };
}
