import { Buffer } from 'buffer/index.js';
import * as git from 'isomorphic-git';
import {
  ancestry,
  type Commit,
  type Files,
  isRemote,
  NO_FILES,
  type Pending,
  type Snapshot,
} from './history.ts';
import { type Disk, memoryFs } from './memory-fs.ts';

const refOf = (name: string) => `refs/${isRemote(name) ? 'remotes' : 'heads'}/${name}`;

/** A real git repository in memory. Its working files stay off the disk until it is downloaded. */
export class Repository implements Snapshot {
  branch?: string;
  head?: Commit;
  tips = new Map<string, Commit>();
  working = NO_FILES;
  pending?: Pending;
  private readonly commits = new Map<string, Commit>();
  private readonly place: { fs: git.PromiseFsClient; gitdir: string };

  private constructor(
    disk: Disk,
    gitdir: string,
    private readonly author: string,
  ) {
    this.place = { fs: memoryFs(disk), gitdir };
  }

  /** Without an author, the repository is a bare one, as on a server. */
  static async create(disk: Disk, gitdir: string, author = ''): Promise<Repository> {
    // isomorphic-git expects Node's global.
    (globalThis as { Buffer?: unknown }).Buffer ??= Buffer;
    const repository = new Repository(disk, gitdir, author);
    await git.init({ ...repository.place, dir: gitdir, bare: !author, defaultBranch: 'main' });
    await repository.refresh();
    return repository;
  }

  snapshot(): Snapshot {
    const { branch, head, tips, working, pending } = this;
    return { branch, head, tips, working, pending };
  }

  private async read(id: string): Promise<Commit> {
    const known = this.commits.get(id);
    if (known) return known;
    const { commit } = await git.readCommit({ ...this.place, oid: id });
    const files = new Map<string, string>();
    for (const { path, oid } of (await git.readTree({ ...this.place, oid: commit.tree })).tree) {
      const { blob } = await git.readBlob({ ...this.place, oid });
      files.set(path, new TextDecoder('utf-8', { ignoreBOM: true }).decode(blob));
    }
    const parents: Commit[] = [];
    for (const parent of commit.parent) parents.push(await this.read(parent));
    const { name, timestamp } = commit.author;
    const read = { id, message: commit.message.trim(), author: name, time: timestamp, parents, files };
    this.commits.set(id, read);
    return read;
  }

  /** What is shown and judged is always read back from git's own files. */
  private async refresh(): Promise<void> {
    const resolve = async (ref: string) => this.read(await git.resolveRef({ ...this.place, ref }));
    const remote = await git.listBranches({ ...this.place, remote: 'origin' });
    const tips = new Map<string, Commit>();
    for (const name of [...(await git.listBranches(this.place)), ...remote.map((name) => `origin/${name}`)]) {
      tips.set(name, await resolve(refOf(name)));
    }
    this.tips = tips;
    this.branch = (await git.currentBranch(this.place)) || undefined;
    this.head = this.branch ? tips.get(this.branch) : await resolve('HEAD');
  }

  async setTip(name: string, { id }: Commit): Promise<void> {
    await git.writeRef({ ...this.place, ref: refOf(name), value: id, force: true });
    await this.refresh();
  }

  /** Moves to a branch or a lone commit. The working files are the caller's to change. */
  async setHead(to: string | Commit): Promise<void> {
    const symbolic = typeof to === 'string';
    await git.writeRef({
      ...this.place,
      ref: 'HEAD',
      value: symbolic ? refOf(to) : to.id,
      symbolic,
      force: true,
    });
    await this.refresh();
  }

  async commit(files: Files, message: string, time: number): Promise<void> {
    const entries: git.TreeEntry[] = [];
    for (const [path, text] of files) {
      const oid = await git.writeBlob({ ...this.place, blob: new TextEncoder().encode(text) });
      entries.push({ mode: '100644', path, oid, type: 'blob' });
    }
    const email = `${this.author.toLowerCase()}@example.invalid`;
    const author = { name: this.author, email, timestamp: time, timezoneOffset: 0 };
    const parent = [this.head, this.pending?.merging].flatMap((commit) => commit?.id ?? []);
    const tree = await git.writeTree({ ...this.place, tree: entries });
    const commit = { message: `${message}\n`, tree, parent, author, committer: author };
    const id = await git.writeCommit({ ...this.place, commit });
    this.pending = undefined;
    await this.setTip(this.branch ?? '', await this.read(id));
  }

  /** Copies the objects that this repository lacks, as a fetch or a push does, and names their tip. */
  async receive(from: Repository, tip: Commit, name: string): Promise<void> {
    const copy = async (oid: string) => {
      const { object } = await git.readObject({ ...from.place, oid, format: 'deflated' });
      await git.writeObject({ ...this.place, oid, object: object as Uint8Array, format: 'deflated' });
    };
    for (const { id } of ancestry(tip).filter(({ id }) => !this.commits.has(id))) {
      const { oid, tree } = await git.readTree({ ...from.place, oid: id });
      for (const each of [id, oid, ...tree.map((entry) => entry.oid)]) await copy(each);
    }
    await this.setTip(name, tip);
  }
}
