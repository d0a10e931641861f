// Git's loose objects. A page's are not trusted: each is unpacked within a limit, and must be what its id says.
import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import { Refusal } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';

export const ID = /^[\da-f]{40}$/;

/** Gives an object's file, if there is one. */
export type Source = (id: string) => Promise<Uint8Array | undefined>;

export const incomplete = () => new Refusal('bad-request', phrase('shared.incomplete'));

function* entriesOf(tree: Buffer): Generator<{ id: string; mode: string }> {
  for (let at = 0; at < tree.length; ) {
    const end = tree.indexOf(0, at);
    if (end < 0 || end + 21 > tree.length) throw incomplete();
    yield {
      mode: tree.toString('latin1', at, tree.indexOf(' ', at)),
      id: tree.toString('hex', end + 1, end + 21),
    };
    at = end + 21;
  }
}

/** Follows commits and trees through a source, for one request. */
export function walkerOf(source: Source) {
  const commits = new Map<string, { tree: string; parents: string[] }>();
  let unpacked = 0;

  async function read(id: string, type: string): Promise<Buffer> {
    const file = ID.test(id) && (await source(id));
    const bytes =
      file && (await promisify(inflate)(file, { maxOutputLength: LIMITS.workFile }).catch(() => {}));
    if (!bytes || hash('sha1', bytes) !== id) throw incomplete();
    unpacked += bytes.length;
    if (unpacked > LIMITS.sharedUnpacked) throw new Refusal('too-big', phrase('shared.too-long'));
    const body = bytes.subarray(bytes.indexOf(0) + 1);
    if (bytes.toString('latin1', 0, bytes.indexOf(0)) !== `${type} ${body.length}`) throw incomplete();
    return body;
  }

  async function commit(id: string) {
    const known = commits.get(id);
    if (known) return known;
    const [, tree = '', parents = ''] =
      /^tree (\w{40})\n((?:parent \w{40}\n)*)author /.exec(`${await read(id, 'commit')}`) ?? [];
    const links = { tree, parents: parents.match(/\w{40}/g) ?? [] };
    commits.set(id, links);
    return links;
  }

  /** These commits and all that led to them. */
  async function ancestry(tips: Iterable<string>): Promise<Set<string>> {
    const found = new Set(tips);
    for (const id of found) for (const parent of (await commit(id)).parents) found.add(parent);
    return found;
  }

  /** By id, the types of what leads to `tips` and not to `had`. The commits come last, and the first tip at the very end. */
  async function between(had: Iterable<string>, tips: Iterable<string>): Promise<Map<string, string>> {
    const old = await ancestry(had);
    const fresh = [...(await ancestry(tips))].filter((id) => !old.has(id));
    const found = new Map<string, string>();
    async function collect(root: string) {
      const trees = [root];
      for (const tree of trees) {
        if (found.get(tree) === 'tree') continue;
        found.set(tree, 'tree');
        for (const { id, mode } of entriesOf(await read(tree, 'tree')))
          if (/^0?40000$/.test(mode)) trees.push(id);
          else if (mode !== '160000' && !found.has(id)) found.set(id, 'blob');
      }
    }
    for (const id of fresh)
      for (const parent of (await commit(id)).parents)
        if (old.has(parent)) await collect((await commit(parent)).tree);
    const known = found.size;
    for (const id of fresh) await collect((await commit(id)).tree);
    return new Map([...[...found].slice(known), ...fresh.reverse().map((id) => [id, 'commit'] as const)]);
  }

  return { read, ancestry, between };
}
