import { type Changes, changesBetween, type Files, isSame, randomName, withChanges } from './files.ts';
import { isObject, merge, movesGit } from './merge.ts';
import { COPY, isNote, noteFile } from './notes.ts';
import type { Unsent } from './outbox.ts';
import { Refused, type Server } from './server.ts';

export interface Keeper {
  server: Server;
  /** The files, or what is unsent of them, are no longer as they were. */
  onChange(replica: Replica, paths: string[]): void;
  /** Makes a new project of a version that could not be merged, and gives its id. A page that only reads makes none. */
  keepApart(files: Files): string | undefined;
}

/** While another computer keeps getting in first, the rest waits for the next turn. */
const MOST_TRIES = 5;

/** One project as one tab has it. */
export class Replica {
  /** With the notes. */
  files: Files = new Map();
  revision = '';
  /** The server's files at `revision`. */
  #base: Files = this.files;
  /** It is sent again, unchanged, until the server says what became of it. */
  #sent?: { id: string; files: Files; isDeleted?: boolean };
  /** Set while only some of the files are here: those that a closed tab has left. */
  #part?: { paths: Set<string>; isWhole: boolean };
  #turn?: Promise<unknown>;
  readonly #writer = randomName();
  #saves = 0;

  /** Without `unsent`, it is a new project. */
  constructor(
    readonly id: string,
    readonly key: string,
    private readonly keeper: Keeper,
    unsent?: Unsent,
  ) {
    if (!unsent) return;
    const version = (at: number) =>
      withChanges(
        new Map(),
        unsent.files.map(([path, versions]) => [path, versions[at]]),
      );
    [this.#base, this.files, this.revision] = [version(0), version(2), unsent.revision];
    if (unsent.sent) this.#sent = { id: unsent.sent, files: version(1) };
    if (unsent.revision)
      this.#part = { paths: new Set(unsent.files.map(([path]) => path)), isWhole: unsent.isWhole };
  }

  get isLoaded(): boolean {
    return !this.#part;
  }

  get changes(): Changes {
    return changesBetween(this.#base, this.files);
  }

  get isSaved(): boolean {
    return !this.#sent && this.changes.length === 0;
  }

  change(changes: Changes): void {
    const real = changes.filter(([path, bytes]) => !isSame(this.files.get(path), bytes));
    if (real.length > 0) this.#apply(real);
  }

  /** What the browser must keep, if anything. */
  unsent(): Unsent | undefined {
    if (this.isSaved) return undefined;
    const versions = [this.#base, this.#sent?.files ?? this.#base, this.files];
    const changes = versions.flatMap((files) => changesBetween(this.#base, files));
    const isWhole = this.#part?.isWhole ?? movesGit(changes);
    const paths = new Set(this.#part?.paths ?? changes.map(([path]) => path));
    if (isWhole) for (const path of this.#base.keys()) if (!isObject(path)) paths.add(path);
    return {
      format: 1,
      project: this.id,
      revision: this.revision,
      sent: this.#sent?.id,
      isWhole,
      files: [...paths].map((path) => [path, versions.map((files) => files.get(path))]),
    };
  }

  /** Takes what is new on the server. */
  pull(): Promise<void> {
    return this.#inTurn(async () => {
      // News could hold a save of our own, which would look like someone else's.
      if (this.#sent)
        await this.#send().catch((error) => (error instanceof Refused ? undefined : Promise.reject(error)));
      await this.#pull();
    });
  }

  /** Sends what is new here. With `mark`, it also deletes the project or brings it back. Gives whether it got through. */
  push(mark?: { isDeleted: boolean }): Promise<boolean> {
    return this.#inTurn(async () => {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const isEarlier = !!this.#sent;
        if (!mark && this.isSaved) return true;
        if (!isEarlier) {
          this.#sent = { id: `${this.#writer}-${++this.#saves}`, files: this.files, ...mark };
          this.keeper.onChange(this, []);
        }
        if (!(await this.#send())) await this.#pull();
        else if (!isEarlier) return true;
      }
      return false;
    });
  }

  /** It starts at once if it can, since a tab that is closing gets no later turn. */
  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.#turn ? this.#turn.then(task) : task();
    const turn = result
      .catch(() => {})
      .then(() => {
        if (this.#turn === turn) this.#turn = undefined;
      });
    this.#turn = turn;
    return result;
  }

  async #send(): Promise<boolean> {
    if (!this.#sent) return true;
    const { files, ...save } = this.#sent;
    const settle = (revision?: string) => {
      if (revision) [this.#base, this.revision] = [files, revision];
      this.#sent = undefined;
      this.keeper.onChange(this, []);
      return !!revision;
    };
    try {
      const changes = changesBetween(this.#base, files);
      return settle(await this.keeper.server.save(this.id, { ...save, over: this.revision }, changes));
    } catch (error) {
      if (error instanceof Refused) settle();
      throw error;
    }
  }

  async #pull(): Promise<void> {
    const { head, changes } = await this.keeper.server.news(this.id, this.#part ? '' : this.revision);
    const theirs = withChanges(head.isWhole ? new Map() : this.#base, changes);
    if (this.#part) {
      const { paths, isWhole } = this.#part;
      const rest = [...theirs].filter(([path]) => !paths.has(path) && (!isWhole || isObject(path)));
      [this.#base, this.files] = [withChanges(this.#base, rest), withChanges(this.files, rest)];
      this.#part = undefined;
    }
    const files = head.revision ? this.#mergeWith(theirs, head.hasLost) : this.files;
    // Bytes that are as they were stay the very same, which is how a page tells.
    for (const [path, bytes] of this.files) if (isSame(bytes, theirs.get(path))) theirs.set(path, bytes);
    [this.#base, this.revision] = [theirs, head.revision];
    this.#apply(changesBetween(this.files, files));
  }

  #mergeWith(theirs: Files, hasLost: boolean): Files {
    const own = [...this.files].filter(([path]) => !isNote(path));
    const isOnlyHere = hasLost && changesBetween(theirs, new Map(own)).some(([, bytes]) => bytes);
    const merged = !isOnlyHere && merge(this.#base, this.files, theirs);
    if (merged) return merged;
    const copy = this.keeper.keepApart(new Map([...own, [COPY, new Uint8Array()]]));
    return copy ? withChanges(theirs, [noteFile({ about: 'project', copy })]) : theirs;
  }

  #apply(changes: Changes): void {
    if (changes.length > 0) this.files = withChanges(this.files, changes);
    this.keeper.onChange(
      this,
      changes.map(([path]) => path),
    );
  }
}
