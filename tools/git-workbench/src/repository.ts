import * as git from 'isomorphic-git';
import {
  ancestry,
  type Commit,
  type Files,
  incomingOf,
  isRemote,
  load,
  NO_FILES,
  type Pending,
  type Snapshot,
} from './history.ts';
import type { Disk } from './memory-fs.ts';
import { type Memory, newMemory, Objects } from './objects.ts';

const refOf = (name: string) => `refs/${isRemote(name) ? 'remotes' : 'heads'}/${name}`;

export interface Author {
  name: string;
  email: string;
  /** In minutes, as `Date` gives it. */
  timezoneOffset: number;
}

/** What push and pull need of a shared repository. */
export interface Remote {
  readonly tips: ReadonlyMap<string, { id: string }>;
  /** Takes the commits up to `tip`, and moves its branch there. */
  accept(from: Repository, tip: Commit, branch: string): Promise<void>;
  /** Gives the objects of all its branches. */
  sendTo(repository: Repository): Promise<void>;
}

/** A real git repository in memory. Its working files stay off the disk, and it has no index until it is downloaded. */
export class Repository implements Snapshot, Remote {
  branch?: string;
  head?: Commit;
  tips = new Map<string, Commit>();
  working = NO_FILES;
  pending?: Pending;
  readonly objects: Objects;
  private readonly place: Objects['place'];

  private constructor(
    private readonly disk: Disk,
    gitdir: string,
    private readonly author?: Author,
    private readonly memory?: Memory,
  ) {
    this.objects = new Objects(disk, gitdir, memory ?? newMemory());
    this.place = this.objects.place;
  }

  /**
   * Opens the repository on the disk, or begins one. Without an author, it is a bare one, as on a server.
   * With a `memory`, the history may be long: only the head's files are read, and others wait for `load`.
   */
  static async open(disk: Disk, gitdir: string, author?: Author, memory?: Memory): Promise<Repository> {
    const repository = new Repository(disk, gitdir, author, memory);
    await git.init({ ...repository.place, dir: gitdir, bare: !author, defaultBranch: 'main' });
    await repository.refresh();
    await repository.readPending();
    return repository;
  }

  snapshot(): Snapshot {
    const { branch, head, tips, working, pending } = this;
    return { branch, head, tips, working, pending };
  }

  /** What is shown and judged is always read back from git's own files. */
  private async refresh(): Promise<void> {
    const resolve = async (ref: string) => this.objects.commit(await git.resolveRef({ ...this.place, ref }));
    const remote = await git.listBranches({ ...this.place, remote: 'origin' });
    const seen = remote.filter((name) => name !== 'HEAD').map((name) => `origin/${name}`);
    const tips = new Map<string, Commit>();
    for (const name of [...(await git.listBranches(this.place)), ...seen])
      tips.set(name, await resolve(refOf(name)));
    this.tips = tips;
    this.branch = (await git.currentBranch(this.place)) || undefined;
    this.head = this.branch ? tips.get(this.branch) : await resolve('HEAD');
    await load(this.head, ...(this.memory ? [] : ancestry(...tips.values())));
  }

  private async readPending(): Promise<void> {
    const text = (name: string) =>
      new TextDecoder().decode(this.disk.get(`${this.place.gitdir}/${name}`) ?? undefined);
    const named = (name: string) => (text(name) ? this.objects.commit(text(name).slice(0, 40)) : undefined);
    const [merging, reverting] = [await named('MERGE_HEAD'), await named('REVERT_HEAD')];
    if (!merging && !reverting) return;
    const [message = '', ...rest] = text('MERGE_MSG').split(/\r?\n/);
    const conflicts = rest.flatMap((line) => /^#\t(.+)/.exec(line)?.[1] ?? []);
    this.pending = { message, merging, reverting, conflicts };
    await load(incomingOf(this.pending));
  }

  /** It is kept in the files where real git keeps it. */
  setPending(pending?: Pending): void {
    this.pending = pending;
    const listed = pending?.conflicts.map((file) => `\n#\t${file}`).join('');
    const texts = {
      MERGE_HEAD: pending?.merging?.id,
      REVERT_HEAD: pending?.reverting?.id,
      MERGE_MSG: pending && `${pending.message}\n\n# Conflicts:${listed}`,
    };
    for (const [name, text] of Object.entries(texts))
      if (text) this.disk.set(`${this.place.gitdir}/${name}`, new TextEncoder().encode(`${text}\n`));
      else this.disk.delete(`${this.place.gitdir}/${name}`);
  }

  async setTip(name: string, { id }: { id: string }): Promise<void> {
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
    if (!this.author) throw new TypeError('Nobody commits in a bare repository.');
    const author = { ...this.author, timestamp: time };
    const parents = [this.head, this.pending?.merging].filter((commit) => commit !== undefined);
    const tree = await this.objects.writeTree(files, parents);
    const parent = parents.map(({ id }) => id);
    const commit = { message: `${message}\n`, tree, parent, author, committer: author };
    const id = await git.writeCommit({ ...this.place, commit });
    this.setPending(undefined);
    await this.setTip(this.branch ?? '', { id });
  }

  async accept(from: Repository, tip: Commit, branch: string): Promise<void> {
    await this.objects.add(await from.objects.missing(tip, [...this.tips.values()]));
    await this.setTip(branch, tip);
  }

  async sendTo({ objects, tips }: Repository): Promise<void> {
    for (const tip of this.tips.values())
      await objects.add(await this.objects.missing(tip, [...tips.values()]));
  }

  /** Readies the repository for real git, with the shared one at `url`. */
  async handOver(url?: string): Promise<void> {
    const place = { ...this.place, dir: this.place.gitdir, cache: {} };
    // The index must hold the last commit, or git would report every file as changed.
    for (const [filepath, { oid, mode }] of this.head ? await this.objects.entriesOf(this.head.id) : [])
      await git.updateIndex({
        ...place,
        filepath,
        oid,
        mode: Number.parseInt(mode, 8),
        add: true,
      });
    if (!url) return;
    await git.addRemote({ ...place, remote: 'origin', url });
    for (const name of this.tips.keys()) {
      if (isRemote(name) || !this.tips.has(`origin/${name}`)) continue;
      await git.setConfig({ ...place, path: `branch.${name}.remote`, value: 'origin' });
      await git.setConfig({ ...place, path: `branch.${name}.merge`, value: `refs/heads/${name}` });
    }
  }
}
