// The worker's disk: plain files and folders by their whole paths, with no links.
import { dirname } from 'pathe';

export interface Entry {
  /** A file's. They are never changed in place. */
  readonly bytes?: Uint8Array;
  /** A folder's. */
  readonly names?: Set<string>;
  readonly time: number;
  readonly id: number;
}

const entries = new Map<string, Entry>([['/', { names: new Set(), time: 0, id: 0 }]]);
let lastId = 0;

const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

export const entryAt = (path: string): Entry | undefined => entries.get(path);

/** Puts a file there, or with no bytes a folder, and the folders that lead to it. What is in the way goes. */
export function put(path: string, bytes?: Uint8Array): void {
  if (entries.get(path)?.names) {
    if (!bytes) return;
    remove(path);
  }
  const above = dirname(path);
  put(above);
  entries.get(above)?.names?.add(nameOf(path));
  entries.set(path, { ...(bytes ? { bytes } : { names: new Set() }), time: Date.now(), id: ++lastId });
}

export function remove(path: string): void {
  for (const name of entries.get(path)?.names ?? []) remove(`${path}/${name}`);
  entries.delete(path);
  entries.get(dirname(path))?.names?.delete(nameOf(path));
}

/** Everything below a folder, by its path from there. A folder comes before what is in it. */
export function* below(folder: string, start = ''): Generator<[path: string, entry: Entry]> {
  for (const name of [...(entries.get(folder)?.names ?? [])].sort()) {
    const path = `${folder === '/' ? '' : folder}/${name}`;
    const entry = entries.get(path);
    if (!entry) continue;
    yield [start + name, entry];
    if (entry.names) yield* below(path, `${start}${name}/`);
  }
}
