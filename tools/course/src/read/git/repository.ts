// Git's own program obeys a repository's config, which can name programs to run, and an old one cannot read
// a new repository. So the few files that tell who changed what are read here, the same on every computer.

import { messageOf } from '@manyhands/languages';
import { Refusal } from '../../errors.ts';
import { phrase } from '../../phrase.ts';
import { type Folder, lookUp, MEGABYTE } from '../tree.ts';
import { fileIn, folderIn, inflate, textIn } from './bytes.ts';
import { findInIndex, type GitObject, readPacked } from './pack.ts';
import { ID, readTips } from './refs.ts';

/** The folders of a repository. Only in a worktree is `own`, which holds HEAD, not `common`. */
export interface GitFolders {
  own: Folder;
  common: Folder;
  /** Other folders of objects. A submission never has any. */
  borrowed?: Folder[];
}

export interface Commit {
  tree: string;
  /** None where a shallow clone ends. */
  parents: string[];
  header: string;
  message: string;
}

export type Tree = Map<string, { id: string; isFolder: boolean }>;

export interface Repository {
  tips: string[];
  /** The commits whose parents a shallow clone left out. */
  cutOff: Set<string>;
  find(id: string): GitObject | undefined;
  read(id: string, type: string): Buffer;
  commit(id: string): Commit;
  tree(id: string | undefined): Tree;
}

const MAX_PACK_BYTES = 1024 * MEGABYTE;
const MAX_UNPACKED_BYTES = 1024 * MEGABYTE;
/** What reading an object costs besides its bytes, so that countless tiny ones reach the limit too. */
const BYTES_PER_READ = 1024;
const TOO_LONG = phrase('git.too-long');

/** Gives whatever goes wrong in a damaged repository as a `Refusal`. */
export function refusingDamage<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(phrase('git.damaged', { reason: messageOf(error) }));
  }
}

function openObjects(objects: Folder, spend: (bytes: number) => void): Repository['find'] {
  const packs = [...(folderIn(objects, 'pack')?.entries() ?? [])].flatMap(([name, index]) => {
    const file = lookUp(objects, `pack/${name.replace(/\.idx$/, '.pack')}`);
    if (!/^\w.*\.idx$/.test(name) || file?.type !== 'file' || index.type !== 'file') return [];
    if (file.size() + index.size() > MAX_PACK_BYTES) throw new Refusal(TOO_LONG);
    return [{ index: index.read(), file, bytes: undefined as Buffer | undefined }];
  });
  return (id) => {
    const loose = fileIn(objects, `${id.slice(0, 2)}/${id.slice(2)}`);
    if (loose) {
      const bytes = inflate(loose);
      spend(bytes.length);
      return {
        type: bytes.toString('latin1', 0, bytes.indexOf(' ')),
        body: bytes.subarray(bytes.indexOf(0) + 1),
      };
    }
    const pack = packs.find(({ index }) => findInIndex(index, id) !== undefined);
    if (!pack) return undefined;
    pack.bytes ??= pack.file.read();
    return readPacked(pack.bytes, pack.index, id, spend);
  };
}

function parseTree(body: Buffer, idBytes: number): Tree {
  const tree: Tree = new Map();
  for (let at = 0; at < body.length; ) {
    const [space, end] = [body.indexOf(' ', at), body.indexOf(0, at)];
    if (space < 0 || end < space) throw new Error('a list of files ends too soon');
    const isFolder = /^0?40000$/.test(body.toString('latin1', at, space));
    at = end + 1 + idBytes;
    tree.set(body.toString('utf8', space + 1, end), { id: body.toString('hex', end + 1, at), isFolder });
  }
  return tree;
}

export function openRepository({ own, common, borrowed = [] }: GitFolders): Repository {
  let unpacked = 0;
  const spend = (bytes: number) => {
    unpacked += bytes + BYTES_PER_READ;
    if (unpacked > MAX_UNPACKED_BYTES) throw new Refusal(TOO_LONG);
  };
  const stores = [folderIn(common, 'objects') ?? [], borrowed].flat().map((one) => openObjects(one, spend));
  const cutOff = new Set(textIn(common, 'shallow').split('\n').filter(Boolean));
  const find = (id: string) =>
    stores.reduce<GitObject | undefined>((found, store) => found ?? store(id), undefined);

  function read(id: string, type: string): Buffer {
    const object = ID.test(id) ? find(id) : undefined;
    if (object?.type === type) return object.body;
    throw new Refusal(
      fileIn(common, 'objects/info/alternates') ? phrase('git.borrows') : phrase('git.part-missing'),
    );
  }

  return {
    tips: readTips(own, common),
    cutOff,
    find,
    read,
    tree: (id) => (id ? parseTree(read(id, 'tree'), id.length / 2) : new Map()),
    commit(id) {
      const text = `${read(id, 'commit')}\n\n`;
      const header = text.slice(0, text.indexOf('\n\n'));
      const values = (field: RegExp) => [...header.matchAll(field)].map(([, value = '']) => value);
      return {
        tree: values(/^tree (\w+)$/gm)[0] ?? 'none',
        parents: cutOff.has(id) ? [] : values(/^parent (\w+)$/gm),
        header,
        message: text.slice(header.length).trim(),
      };
    },
  };
}
