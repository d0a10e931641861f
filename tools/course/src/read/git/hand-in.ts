import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '../../errors.ts';
import type { Effort } from '../../model.ts';
import { phrase } from '../../phrase.ts';
import { diskFolder } from '../tree.ts';
import { gitFileTarget, textIn } from './bytes.ts';
import { changesBetween, idAt, newestFirst } from './changes.ts';
import { effortHeader, effortMeter } from './effort.ts';
import { type GitObject, hashFor, writePack } from './pack.ts';
import { coAuthorLines, committedMailmap, type Person, peopleOf, readMailmap } from './people.ts';
import { type GitFolders, openRepository, type Repository, refusingDamage } from './repository.ts';

export interface PackedHistory {
  /** Under `.git/`. */
  files: Map<string, Buffer>;
  /** Of the authors and co-authors, before and after .mailmap, in lower case. */
  emails: string[];
}

/** With a `.git` that holds no commit to start from, the teacher gets a finding and can give the points. */
export const UNREADABLE_HISTORY: ReadonlyMap<string, Buffer> = new Map([
  ['.git/packed-refs', Buffer.from('unreadable refs/heads/line-1\n')],
]);

/** On the student's own computer, a repository may lie anywhere. */
function locateOnDisk(root: string): GitFolders {
  const entry = join(root, '.git');
  const path = statSync(entry).isFile()
    ? resolve(root, gitFileTarget(readFileSync(entry, 'utf8').trim()))
    : entry;
  if (!existsSync(path)) throw new Refusal(phrase('git.moved', { path }));
  const own = diskFolder(path);
  const commonPath = resolve(path, textIn(own, 'commondir'));
  const common = commonPath === path ? own : diskFolder(commonPath);
  const borrowed = textIn(common, 'objects/info/alternates')
    .split('\n')
    .filter(Boolean)
    .map((line) => resolve(commonPath, 'objects', line))
    .filter((folder) => existsSync(folder));
  return { own, common, borrowed: borrowed.map((folder) => diskFolder(folder)) };
}

/** Where the package's folder was in a parent commit, if this commit moved it. */
function earlierPrefix(repository: Repository, parentTree: string, tree: string, prefix: string): string {
  const has = (id: string) => idAt(repository, id, `${prefix}package.json`, false);
  if (has(parentTree) || !has(tree)) return prefix;
  const changes = changesBetween(repository, parentTree, tree);
  const [added, removed] = [changes.filter(({ was }) => !was), changes.filter(({ is }) => !is)];
  const arrived = new Map(added.map(({ path, is }) => [path, is]));
  const moved = removed
    .filter(({ path }) => /(^|\/)package\.json$/.test(path))
    .map(({ path }) => path.slice(0, -'package.json'.length))
    .find((from) =>
      removed.some(
        ({ path, was }) => path.startsWith(from) && arrived.get(prefix + path.slice(from.length)) === was,
      ),
    );
  return moved ?? prefix;
}

/** The commits that change one folder, with that folder as their root, and the lists of files that they have. */
function narrow(repository: Repository, prefix: string, isTutorial: boolean) {
  const order = newestFirst(repository);
  const prefixes = new Map<string, string>();
  for (const id of order) {
    const { tree, parents } = repository.commit(id);
    for (const parent of parents.filter((other) => !prefixes.has(other)))
      prefixes.set(
        parent,
        earlierPrefix(repository, repository.commit(parent).tree, tree, prefixes.get(id) ?? prefix),
      );
  }

  const objects = new Map<string, GitObject>();
  const people: Person[] = [];
  function keepTree(id: string): void {
    if (objects.has(id)) return;
    objects.set(id, { type: 'tree', body: repository.read(id, 'tree') });
    // An installed package that was committed by mistake tells nothing of who worked.
    for (const [name, entry] of repository.tree(id))
      if (entry.isFolder && name !== 'node_modules') keepTree(entry.id);
  }

  const treeOf = (id: string) => idAt(repository, repository.commit(id).tree, prefixes.get(id) ?? prefix);
  const measure = effortMeter(repository, isTutorial);
  const efforts = new Map<string, Effort>();
  for (const id of order.reverse()) {
    const commit = repository.commit(id);
    const [tree, [parent, merged]] = [treeOf(id), commit.parents];
    if (tree && !merged)
      efforts.set(id, measure(commit, changesBetween(repository, parent && treeOf(parent), tree)));
  }

  const kept = new Map<string, { id: string; tree: string } | undefined>();
  for (const id of order) {
    const commit = repository.commit(id);
    const tree = treeOf(id);
    const parents = [...new Set(commit.parents.flatMap((parent) => kept.get(parent) ?? []))];
    const [first, second] = parents;
    kept.set(id, first);
    if (!second && (!tree || tree === first?.tree)) continue;
    const shown = tree ?? first?.tree ?? '';
    const body = Buffer.from(
      [
        `tree ${shown}`,
        ...parents.map((parent) => `parent ${parent.id}`),
        ...commit.header.split('\n').filter((line) => /^(author|committer) /.test(line)),
        effortHeader(efforts.get(id)),
        '',
        commit.message.split('\n', 1)[0],
        '',
        ...coAuthorLines(commit.message),
        '',
      ].join('\n'),
    );
    const newId = hashFor(id).update(`commit ${body.length}\0`).update(body).digest('hex');
    objects.set(newId, { type: 'commit', body });
    keepTree(shown);
    kept.set(id, { id: newId, tree: shown });
    if (!second) people.push(...peopleOf(commit));
  }
  return { objects, people, tips: [...new Set(repository.tips.flatMap((id) => kept.get(id)?.id ?? []))] };
}

/**
 * The evidence for git points: commits and trees, which tell who changed which file, and how much. Old contents stay behind,
 * with any secret that was once committed, and so do the config, the hooks and the rest of a larger repository.
 * With no HEAD and no refs folder, git does not take it for a repository, so a classmate can patch or commit the
 * installed package as any other. Nothing if the folder has no commits; a `Refusal` if they cannot be read.
 */
export function packHistory(path: string): PackedHistory | undefined {
  const folder = realpathSync(path);
  let root = folder;
  while (!existsSync(join(root, '.git')) || isCarried(join(root, '.git'))) {
    if (dirname(root) === root) return undefined;
    root = dirname(root);
  }
  return refusingDamage(() => {
    const repository = openRepository(locateOnDisk(root));
    const prefix = root === folder ? '' : `${relative(root, folder).replaceAll(sep, '/')}/`;
    const isTutorial = /"kind"\s*:\s*"tutorial"/.test(textIn(diskFolder(folder), 'package.json'));
    const { objects, people, tips } = narrow(repository, prefix, isTutorial);
    if (tips.length === 0) return undefined;

    const mailmaps = [root, folder].map((place) => textIn(diskFolder(place), '.mailmap'));
    const properOf = readMailmap([committedMailmap(repository), ...mailmaps].join('\n'));
    const mapped = people.filter((person) => properOf(person) !== person.email);
    const { name, pack, index } = writePack(objects);
    const isShallow = repository.cutOff.size > 0;
    const lines = (all: string[]) => Buffer.from([...new Set(all)].map((line) => `${line}\n`).join(''));
    const files = new Map([
      ['.git/packed-refs', lines(tips.map((id, at) => `${id} refs/heads/line-${at + 1}`))],
      [`.git/objects/pack/${name}.pack`, pack],
      [`.git/objects/pack/${name}.idx`, index],
    ]);
    // The .mailmap of a larger repository is outside the package, so the lines that matter go along here.
    if (mapped.length > 0)
      files.set('.git/mailmap', lines(mapped.map((one) => `<${properOf(one)}> ${one.name} <${one.email}>`)));
    const roots = [...objects].filter(
      ([, { type, body }]) => type === 'commit' && !body.includes('\nparent '),
    );
    if (isShallow) files.set('.git/shallow', lines(roots.map(([id]) => id)));
    const emails = [...new Set(people.flatMap((person) => [person.email, properOf(person)]))].sort();
    return { files, emails };
  });
}

/** Whether a `.git` is what `packHistory` made, in a package that was downloaded and unpacked. */
const isCarried = (git: string) => statSync(git).isDirectory() && !existsSync(join(git, 'HEAD'));
