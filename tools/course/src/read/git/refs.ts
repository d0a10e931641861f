import { Refusal } from '../../errors.ts';
import { phrase } from '../../phrase.ts';
import type { Folder } from '../tree.ts';
import { Cursor, fileIn, folderIn, textIn } from './bytes.ts';

export const ID = /^([\da-f]{40}|[\da-f]{64})$/;
const BRANCH = 'refs/heads/';
/** The longest name that a file system would hold. */
const MAX_NAME = 4096;

/** Each name's id, or `ref: ` and the name that it stands for. */
type Refs = Map<string, string>;

/** Lays one table over the older ones. The format is in git's Documentation/technical/reftable. */
function readReftable(table: Buffer, refs: Refs): void {
  if (table.toString('latin1', 0, 4) !== 'REFT') throw new Error('a reftable is missing');
  const isFirstVersion = table.readUInt8(4) === 1;
  const idBytes = !isFirstVersion && table.toString('latin1', 24, 28) === 's256' ? 32 : 20;
  const cursor = new Cursor(table, isFirstVersion ? 24 : 28);
  // The length of the first block includes the file's header.
  for (let start = 0; cursor.take(1).toString() === 'r'; start = cursor.at) {
    const end = start + cursor.take(3).readUIntBE(0, 3);
    if (end < cursor.at) throw new Error('a reftable has an empty block');
    const recordsEnd = end - 2 - 3 * table.readUInt16BE(end - 2);
    for (let name = Buffer.alloc(0); cursor.at < recordsEnd; ) {
      const [shared, lengthAndType] = [cursor.varint(), cursor.varint()];
      name = Buffer.concat([name.subarray(0, shared), cursor.take(Math.floor(lengthAndType / 8))]);
      if (name.length > MAX_NAME) throw new Error('a branch’s name is too long');
      cursor.varint();
      const type = lengthAndType % 8;
      if (type === 0) refs.delete(`${name}`);
      else if (type === 3) refs.set(`${name}`, `ref: ${cursor.take(cursor.varint())}`);
      else refs.set(`${name}`, cursor.take(type * idBytes).toString('hex', 0, idBytes));
    }
    cursor.at = end;
    while (table[cursor.at] === 0) cursor.at++;
  }
}

function readLoose(folder: Folder | undefined, prefix: string, refs: Refs): void {
  for (const [name, node] of folder?.entries() ?? []) {
    if (node.type === 'folder') readLoose(node, `${prefix}${name}/`, refs);
    else if (folder && !/^\.|\.(lock|ini|db)$/.test(name)) refs.set(prefix + name, textIn(folder, name));
  }
}

function readRefs(git: Folder): Refs {
  const refs: Refs = new Map();
  if (fileIn(git, 'reftable/tables.list')) {
    for (const name of new Set(textIn(git, 'reftable/tables.list').split('\n').filter(Boolean)))
      readReftable(fileIn(git, `reftable/${name}`) ?? Buffer.alloc(0), refs);
    return refs;
  }
  for (const [, id = '', name = ''] of textIn(git, 'packed-refs').matchAll(/^([^#^\s]+) (.+)$/gm))
    refs.set(name, id);
  readLoose(folderIn(git, 'refs/heads'), BRANCH, refs);
  if (fileIn(git, 'HEAD')) refs.set('HEAD', textIn(git, 'HEAD'));
  return refs;
}

/** The commit that is checked out, if there is one, and then the last of each branch. */
export function readTips(own: Folder, common: Folder): string[] {
  const refs = readRefs(common);
  const head = (own === common ? refs : readRefs(own)).get('HEAD') ?? '';
  const branches = [...refs].filter(([name]) => name.startsWith(BRANCH)).map(([, value]) => value);
  const values = [refs.get(head.replace(/^ref: /, '')) ?? head, ...branches];
  const tips = [...new Set(values.filter((value) => ID.test(value)))];
  // A repository with no commit yet has a HEAD that names a branch, and no branches.
  if (tips.length === 0 && !values.every((value) => value.startsWith('ref: ')))
    throw new Refusal(phrase('git.no-head'));
  return tips;
}
