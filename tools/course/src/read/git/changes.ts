import type { Repository } from './repository.ts';

/** A file that differs between two trees, with the ids of its contents. */
export interface Change {
  path: string;
  was?: string;
  is?: string;
}

const MAX_DEPTH = 64;
const MAX_CHANGES = 200_000;

export function changesBetween(repository: Repository, before: string | undefined, after: string): Change[] {
  const found: Change[] = [];
  function compare(oldId: string | undefined, newId: string | undefined, prefix: string, depth: number) {
    if (depth > MAX_DEPTH) throw new Error(`a commit is more than ${MAX_DEPTH} folders deep`);
    const [old, now] = [repository.tree(oldId), repository.tree(newId)];
    for (const name of new Set([...old.keys(), ...now.keys()])) {
      const sides = [old.get(name), now.get(name)];
      if (sides[0]?.id === sides[1]?.id || name === 'node_modules') continue;
      const [was, is] = sides.map((side) => (side?.isFolder ? undefined : side?.id));
      const [from, to] = sides.map((side) => (side?.isFolder ? side.id : undefined));
      if (was ?? is) found.push({ path: prefix + name, was, is });
      if (found.length > MAX_CHANGES) throw new Error('a commit changes more than 200,000 files');
      if (from ?? to) compare(from, to, `${prefix}${name}/`, depth + 1);
    }
  }
  compare(before, after, '', 0);
  return found;
}

/** Every commit that the tips lead to, each before its parents. */
export function newestFirst(repository: Repository): string[] {
  const parentsOf = new Map<string, string[]>();
  const children = new Map<string, number>();
  const found = new Set(repository.tips);
  for (const id of found) {
    const { parents } = repository.commit(id);
    parentsOf.set(id, parents);
    for (const parent of parents) {
      found.add(parent);
      children.set(parent, (children.get(parent) ?? 0) + 1);
    }
  }
  const order = repository.tips.filter((id) => !children.has(id));
  for (const id of order) {
    for (const parent of parentsOf.get(id) ?? []) {
      const waiting = (children.get(parent) ?? 0) - 1;
      children.set(parent, waiting);
      if (waiting === 0) order.push(parent);
    }
  }
  return order;
}

/** The id of the folder or file at a path. */
export function idAt(
  repository: Repository,
  tree: string,
  path: string,
  isFolder = true,
): string | undefined {
  let entry: { id: string; isFolder: boolean } | undefined = { id: tree, isFolder: true };
  for (const name of path.split('/').filter(Boolean))
    entry = entry?.isFolder ? repository.tree(entry.id).get(name) : undefined;
  return entry?.isFolder === isFolder ? entry.id : undefined;
}
