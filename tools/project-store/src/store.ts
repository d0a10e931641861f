import { InputError } from '@manyhands/languages';
import { aboutOf, type Files, randomName, sizeOf } from './files.ts';
import { checkRoom } from './limits.ts';
import { COPY, isNote, type Note, notesIn } from './notes.ts';
import type { Outbox, Unsent } from './outbox.ts';
import { phrase } from './phrase.ts';
import { checkChange, type OpenProject, projectOf } from './project.ts';
import { type Keeper, Replica } from './replica.ts';
import { Refused, type Server } from './server.ts';
import type { Listing, Summary } from './wire.ts';

/** Changes to one project that the server has yet to confirm. */
export interface Waiting {
  /** What they were made from. It changes as long as saves get through. */
  revision: string;
  paths: string[];
  /** Why the last try failed, if it did. */
  fault?: unknown;
  /** The server answers, but has no room. */
  isRefused: boolean;
  /** If the browser did not take them either, they are in this tab alone. */
  isKept: boolean;
}

interface State {
  changed?: number;
  fault?: unknown;
  refused?: { time: number; size: number };
  isLost?: boolean;
  shown?: ReturnType<typeof projectOf>;
}

/** What was refused may be large, so it is not sent at every keystroke. */
const AFTER_REFUSAL_MS = 20_000;

/** One student's projects, as one tab has them. It has no clock: call `push` and `pull`. With no outbox, it only reads. */
export class ProjectStore {
  #listing: Listing = { projects: [], used: 0, quota: Infinity };
  /** A project has more than one while what closed tabs left of it is on its way. */
  readonly #replicas = new Map<Replica, State>();
  readonly #listeners = new Set<() => void>();
  readonly #keeper: Keeper;
  #keeping: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly server: Server,
    private readonly outbox?: Outbox,
  ) {
    this.#keeper = {
      server,
      onChange: (replica, paths) => this.#hear(replica, paths),
      keepApart: (files) => outbox && this.#create(files).id,
    };
  }

  /** With the deleted ones. The one that was changed last comes first. */
  list(): Summary[] {
    const all = new Map(this.#listing.projects.map((one) => [one.id, one]));
    for (const [replica, { changed = 0 }] of this.#replicas) {
      const { id, files, revision, isLoaded } = replica;
      const listed = all.get(id);
      if (replica.isSaved && (listed ? countOf(listed.revision) >= countOf(revision) : !changed)) continue;
      all.set(id, {
        ...{ id, name: '', kind: '', revision, size: 0, isCopy: files.has(COPY), ...listed },
        ...(isLoaded && { size: sizeOf(files) }),
        ...aboutOf(files.get('package.json')),
        changed: Math.max(changed, listed?.changed ?? 0),
        isDeleted: false,
      });
    }
    return [...all.values()].sort((a, b) => b.changed - a.changed);
  }

  async open(id: string): Promise<OpenProject> {
    if (!this.#find(id) && !this.list().some((one) => one.id === id)) await this.#read();
    const replica = this.#replicaOf(id);
    if (!replica.isLoaded) await replica.pull();
    return this.#show(replica);
  }

  /** It needs no network. */
  async add(files: Files): Promise<OpenProject> {
    if (!this.outbox) throw new InputError(phrase('read-only'));
    checkChange(new Map(), files);
    const total = (list: Summary[]) => list.reduce((sum, one) => sum + (one.isDeleted ? 0 : one.size), 0);
    const { used, quota, projects } = this.#listing;
    checkRoom({
      projects: this.list().filter(({ isDeleted }) => !isDeleted).length + 1,
      used: used - total(projects) + total(this.list()) + sizeOf(files),
      quota,
    });
    const project = this.#show(this.#create(files));
    await this.#keeping;
    return project;
  }

  /** Deletes a project with all that is unsent of it, or brings it back. */
  async mark(id: string, isDeleted: boolean): Promise<void> {
    if (!this.outbox) throw new InputError(phrase('read-only'));
    this.#replicaOf(id);
    for (const replica of [...this.#replicas.keys()].filter((one) => one.id === id))
      if (!(await replica.push({ isDeleted }))) throw new InputError(phrase('away'));
    for (const state of this.#replicas.values()) state.refused = undefined;
    await this.#read();
  }

  /** Tells of any change in the list, the files or what is waiting. Gives a function that stops it. */
  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  waiting(): Waiting[] {
    return [...this.#replicas].flatMap(([replica, { fault, refused, isLost }]) => {
      if (replica.isSaved) return [];
      const paths = replica.changes.flatMap(([path]) => (isNote(path) ? [] : path));
      return { revision: replica.revision, paths, fault, isRefused: !!refused, isKept: !isLost };
    });
  }

  /** What the student has yet to be told about an open project. */
  notes(id: string): (Note & { dismiss(): void })[] {
    const replica = this.#find(id);
    if (!replica?.isLoaded || !this.outbox) return [];
    return [...notesIn(replica.files)].map(([path, note]) => ({
      ...note,
      dismiss: () => replica.change([[path, undefined]]),
    }));
  }

  /** Takes over what closed tabs have left in this browser. */
  async adopt(patienceMs: number): Promise<void> {
    const left = (await this.outbox?.adopt(patienceMs)) ?? new Map<string, Unsent>();
    for (const [key, unsent] of left)
      this.#replicas.set(new Replica(unsent.project, key, this.#keeper, unsent), { changed: Date.now() });
    if (left.size > 0) this.#tell();
  }

  /** Sends what is new here, and gives whether nothing is left. `insist` also sends what was refused a moment ago. */
  async push({ insist = false } = {}): Promise<boolean> {
    if (!this.outbox) return true;
    // A merge may add a project meanwhile, which gets its turn too.
    for (const [replica, state] of this.#replicas) {
      const [size, { refused }] = [sizeOf(replica.files), state];
      const isTooSoon = refused && size >= refused.size && Date.now() - refused.time < AFTER_REFUSAL_MS;
      if (replica.isSaved || (isTooSoon && !insist)) continue;
      try {
        await replica.push();
        Object.assign(state, { fault: undefined, refused: undefined });
      } catch (fault) {
        Object.assign(state, {
          fault,
          refused: fault instanceof Refused ? { time: Date.now(), size } : undefined,
        });
      }
      this.#tell();
    }
    await this.#keeping;
    return this.waiting().length === 0;
  }

  /** Takes what is new on the server. It throws if the server does not answer. */
  async pull(): Promise<void> {
    await this.#read();
    const pulls = [...this.#replicas].map(([replica, { shown }]) => {
      const listed = this.#listing.projects.find(({ id }) => id === replica.id);
      return shown && (listed?.revision ?? '') !== replica.revision && replica.pull();
    });
    await Promise.all(pulls);
  }

  async #read(): Promise<void> {
    const listing = await this.server.list();
    if (JSON.stringify(listing) === JSON.stringify(this.#listing)) return;
    this.#listing = listing;
    this.#tell();
  }

  #find(id: string): Replica | undefined {
    const all = [...this.#replicas].filter(([replica]) => replica.id === id);
    return (all.find(([, { shown }]) => shown) ?? all.find(([replica]) => !replica.isSaved) ?? all[0])?.[0];
  }

  #replicaOf(id: string): Replica {
    const known = this.#find(id);
    if (known) return known;
    const { revision } = this.#listing.projects.find((one) => one.id === id) ?? {};
    if (!revision) throw new InputError(phrase('no-project'));
    const nothingYet: Unsent = { format: 1, project: id, revision, isWhole: false, files: [] };
    const replica = new Replica(id, randomName(), this.#keeper, nothingYet);
    this.#replicas.set(replica, {});
    return replica;
  }

  #create(files: Files): Replica {
    const replica = new Replica(randomName(), randomName(), this.#keeper);
    this.#replicas.set(replica, {});
    replica.change([...files]);
    return replica;
  }

  #show(replica: Replica): OpenProject {
    const state = this.#replicas.get(replica) as State;
    state.shown ??= projectOf(replica, !this.outbox);
    this.#tell();
    return state.shown.project;
  }

  #hear(replica: Replica, paths: string[]): void {
    const state = this.#replicas.get(replica) as State;
    const unsent = replica.unsent();
    if (!unsent) Object.assign(state, { fault: undefined, refused: undefined });
    else if (paths.length > 0) state.changed = Date.now();
    const kept = this.outbox?.keep(replica.key, unsent).then((isKept) => {
      if (isKept === !state.isLost) return;
      state.isLost = !isKept;
      this.#tell();
    });
    this.#keeping = Promise.all([this.#keeping, kept]).then(() => {});
    state.shown?.tell(paths);
    this.#tell();
  }

  #tell(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}

/** A revision starts with the number of saves so far. */
const countOf = (revision: string) => Number.parseInt(revision, 10) || 0;
