import { Buffer } from 'buffer/index.js';
import { zlibSync } from 'fflate';
import * as git from 'isomorphic-git';
import { ancestry, type Commit, type Files, OPAQUE } from './history.ts';
import { type Disk, memoryFs } from './memory-fs.ts';
import { refuse } from './refusal.ts';

/** Files by path, as a commit's trees list them. */
type Entries = Map<string, { mode: string; oid: string }>;

/** A longer file is not compared line by line. */
const LONGEST_TEXT = 200_000;
const SUBMODULE = '160000';
/** These are never checked out, and so the next commit is rid of them. */
const LEFT_OUT = /^(\.\.?|\.git|node_modules)$/i;

/** What has been read. An id always names the same thing, so each opening of a repository can share it. */
export const newMemory = () => ({
  commits: new Map<string, Commit>(),
  entries: new Map<string, Entries>(),
  contents: new Map<string, string>(),
  working: new WeakMap<Uint8Array, string>(),
  cache: {},
});
export type Memory = ReturnType<typeof newMemory>;

function asText(bytes: Uint8Array): string | undefined {
  if (bytes.length > LONGEST_TEXT) return undefined;
  try {
    return new TextDecoder('utf-8', { ignoreBOM: true, fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A repository's commits, trees and blobs, loose or in packs. */
export class Objects {
  readonly place: { fs: git.PromiseFsClient; gitdir: string; cache: object };
  /** The bytes of working files that are not text. */
  private readonly opaque = new Map<string, Uint8Array>();

  constructor(
    private readonly disk: Disk,
    gitdir: string,
    private readonly memory: Memory,
  ) {
    // isomorphic-git expects Node's global.
    (globalThis as { Buffer?: unknown }).Buffer ??= Buffer;
    this.place = { fs: memoryFs(disk), gitdir, cache: memory.cache };
  }

  /** A working file as `Files` holds it. */
  async contentOf(bytes: Uint8Array): Promise<string> {
    const content =
      this.memory.working.get(bytes) ?? asText(bytes) ?? OPAQUE + (await git.hashBlob({ object: bytes })).oid;
    this.memory.working.set(bytes, content);
    if (content.startsWith(OPAQUE)) this.opaque.set(content, bytes);
    return content;
  }

  async bytesOf(content: string): Promise<Uint8Array> {
    if (!content.startsWith(OPAQUE)) return new TextEncoder().encode(content);
    return this.opaque.get(content) ?? this.blob(content.slice(OPAQUE.length));
  }

  private async blob(oid: string): Promise<Uint8Array> {
    return new Uint8Array((await git.readBlob({ ...this.place, oid })).blob);
  }

  /** With its ancestors, but with nobody's files. */
  async commit(id: string): Promise<Commit> {
    const known = this.memory.commits.get(id);
    if (known) return known;
    const { commit } = await git.readCommit({ ...this.place, oid: id });
    const shallow = new TextDecoder().decode(this.disk.get(`${this.place.gitdir}/shallow`) ?? undefined);
    const parents: Commit[] = [];
    for (const parent of shallow.includes(id) ? [] : commit.parent) parents.push(await this.commit(parent));
    let files: Files | undefined;
    const read: Commit = {
      id,
      message: commit.message.trim().split('\n')[0] ?? '',
      author: commit.author.name,
      time: Math.max(commit.author.timestamp || 0, ...parents.map(({ time }) => time + 0.001)),
      parents,
      get files() {
        if (!files) throw new Error(`The files of the commit ${id} are not loaded.`);
        return files;
      },
      load: async () => {
        files ??= await this.filesOf(id);
      },
    };
    if (!this.memory.commits.has(id)) this.memory.commits.set(id, read);
    return this.commit(id);
  }

  async entriesOf(id: string): Promise<Entries> {
    const known = this.memory.entries.get(id);
    if (known) return known;
    const entries: Entries = new Map();
    const visit = async (tree: string, prefix: string) => {
      for (const { path, type, mode, oid } of (await git.readTree({ ...this.place, oid: tree })).tree) {
        if (LEFT_OUT.test(path)) continue;
        if (type === 'tree') await visit(oid, `${prefix}${path}/`);
        else entries.set(prefix + path, { mode, oid });
      }
    };
    await visit(id, '');
    this.memory.entries.set(id, entries);
    return entries;
  }

  private async filesOf(id: string): Promise<Files> {
    const { contents } = this.memory;
    const files = new Map<string, string>();
    for (const [path, { mode, oid }] of await this.entriesOf(id)) {
      if (mode === SUBMODULE) continue;
      const content = contents.get(oid) ?? asText(await this.blob(oid)) ?? OPAQUE + oid;
      contents.set(oid, content);
      files.set(path, content);
    }
    return files;
  }

  /** A file keeps the mode that it has in a parent, such as being executable. */
  async writeTree(files: Files, parents: Commit[]): Promise<string> {
    const before: Entries = new Map();
    for (const { id } of [...parents].reverse())
      for (const [path, entry] of await this.entriesOf(id)) before.set(path, entry);
    const entries = new Map([...before].filter(([, { mode }]) => mode === SUBMODULE));
    for (const [path, content] of files) {
      const old = before.get(path);
      const oid =
        old && this.memory.contents.get(old.oid) === content
          ? old.oid
          : await git.writeBlob({ ...this.place, blob: await this.bytesOf(content) });
      entries.set(path, { oid, mode: old && old.mode !== SUBMODULE ? old.mode : '100644' });
    }
    return this.writeFolder([...entries], '');
  }

  private async writeFolder(entries: [string, { mode: string; oid: string }][], at: string): Promise<string> {
    const nameOf = (path: string) => path.slice(at.length).split('/')[0] ?? '';
    const tree: git.TreeEntry[] = [];
    for (const path of new Set(entries.map(([whole]) => nameOf(whole)))) {
      const within = entries.filter(([whole]) => `${whole}/`.startsWith(`${at}${path}/`));
      const [, file] = within.find(([whole]) => whole === at + path) ?? [];
      if (file && within.length > 1) refuse('file-and-folder', { file: at + path });
      if (file) tree.push({ ...file, path, type: file.mode === SUBMODULE ? 'commit' : 'blob' });
      else
        tree.push({
          path,
          type: 'tree',
          mode: '040000',
          oid: await this.writeFolder(within, `${at}${path}/`),
        });
    }
    return git.writeTree({ ...this.place, tree });
  }

  private async collect(treeish: string, found: Set<string>): Promise<void> {
    const { oid, tree } = await git.readTree({ ...this.place, oid: treeish });
    found.add(oid);
    for (const entry of tree.filter(({ type, oid }) => type !== 'commit' && !found.has(oid)))
      if (entry.type === 'tree') await this.collect(entry.oid, found);
      else found.add(entry.oid);
  }

  /** By id, the loose files of what a repository lacks of `tip`, if it has the commits `had`. */
  async missing(tip: Commit, had: Commit[]): Promise<Map<string, Uint8Array>> {
    const old = new Set(ancestry(...had).map(({ id }) => id));
    const commits = ancestry(tip).filter(({ id }) => !old.has(id));
    const found = new Set<string>();
    for (const { id } of commits.flatMap(({ parents }) => parents))
      if (old.has(id)) await this.collect(id, found);
    const known = found.size;
    for (const { id } of commits) await this.collect(id, found.add(id));
    const loose = new Map<string, Uint8Array>();
    for (const id of [...found].slice(known)) loose.set(id, await this.looseFile(id));
    return loose;
  }

  private async looseFile(oid: string): Promise<Uint8Array> {
    const loose = this.disk.get(`${this.place.gitdir}/objects/${oid.slice(0, 2)}/${oid.slice(2)}`);
    if (loose) return loose;
    const { type, object } = await git.readObject({ ...this.place, oid, format: 'content' });
    const body = object as Uint8Array;
    return zlibSync(Buffer.concat([Buffer.from(`${type} ${body.length}\0`), Buffer.from(body)]));
  }

  async add(loose: Iterable<[id: string, file: Uint8Array]>): Promise<void> {
    for (const [oid, object] of loose)
      await git.writeObject({ ...this.place, oid, object, format: 'deflated' });
  }

  /** Makes one pack of the loose objects, if there are more than `most`. */
  async pack(most: number): Promise<void> {
    const { gitdir } = this.place;
    const loose = [...this.disk.keys()].filter(
      (path) => path.startsWith(`${gitdir}/objects/`) && /\/[\da-f]{2}\/[\da-f]{38}$/.test(path),
    );
    // A large file gains nothing there, and would make the pack too large to save.
    const small = loose.filter((path) => (this.disk.get(path)?.length ?? 0) < 10_000);
    if (small.length <= most) return;
    const oids = small.map((path) => path.slice(-41).replace('/', ''));
    const { filename } = await git.packObjects({ ...this.place, oids, write: true });
    await git.indexPack({ ...this.place, dir: gitdir, filepath: `objects/pack/${filename}` });
    for (const path of small) this.disk.delete(path);
  }
}
