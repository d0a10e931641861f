import { delMany, get, type UseStore } from 'idb-keyval';
import { type Change, readChange, revisionOf, writeChange } from './change.ts';
import { prefixOf, type Shelf, shelfInMemory, shelfOf } from './shelf.ts';
import { waitingFiles } from './waiting-files.ts';
import { type WorkServer, workServer } from './work-server.ts';

/** The work that one page keeps for its student. */
export interface Keeping {
  /** How its keys start. */
  under: string[];
  /**
   * Settles a key that another computer has changed too, and may put one of the two texts under another key.
   * With no answer, the key waits for a page that has one.
   */
  merge(key: string, ours: string, theirs: string, locker: Locker): string | undefined;
  /** What a student calls it. Settings have no name, and the student is not told about them. */
  nameOf?(key: string, text: string): string | undefined;
}

const [EVERY_MS, SOONEST_MS] = [3000, 1000];

/**
 * A student's shelf in the class folder. The browser stores only the changes that the server has yet to confirm.
 * All else is in this page's memory, so the next student finds none of it.
 */
export class Locker implements Shelf {
  /** Why changes are waiting: the server does not answer, or it has no room. */
  trouble?: 'away' | 'full';
  /** The names of work that another computer had changed too. */
  readonly merged = new Set<string>();
  /** Gives a file that a text names. A page that holds some in memory looks there first. */
  findFile = (name: string): Promise<Uint8Array | undefined> => get(name, this.#files).catch(() => undefined);

  readonly server: WorkServer;
  readonly #outbox: Shelf;
  readonly #files: UseStore;
  readonly #confirmed = new Map<string, { text: string; revision: string }>();
  /** Keys that another tab has just changed. It sends them itself, and could lose a keystroke if this one did. */
  readonly #elsewhere = new Set<string>();
  readonly #events = new EventTarget();
  #syncing: Promise<unknown> = Promise.resolve();
  #wake = () => {};

  constructor(
    api: URL,
    readonly account: string,
    private readonly keeping: Keeping,
  ) {
    this.server = workServer(api, account);
    this.#files = waitingFiles(account);
    // A game in the gallery's sandbox has no storage.
    this.#outbox = origin === 'null' ? shelfInMemory() : shelfOf(account);
  }

  get(key: string): string | undefined {
    return (this.#change(key) ?? this.#confirmed.get(key))?.text || undefined;
  }

  /** The server takes the text only once it has these `files`. */
  set(key: string, text: string, files: string[] = []): boolean {
    if (text === (this.get(key) ?? '')) return true;
    const last = this.#change(key);
    const over = last ? [...last.over, last.revision] : [this.#confirmed.get(key)?.revision ?? ''];
    this.#elsewhere.delete(key);
    this.#wake();
    return this.#outbox.set(key, writeChange({ over, key, text, files }));
  }

  remove(key: string): void {
    this.set(key, '');
  }

  keys(): string[] {
    return [...new Set([...this.#confirmed.keys(), ...this.#outbox.keys()])].filter((key) => this.get(key));
  }

  watch(hear: () => void, signal: AbortSignal): void {
    this.#events.addEventListener('change', hear, { signal });
  }

  /** The names of this page's work that is in this browser alone. */
  get unsent(): string[] {
    const changes = this.#changes().filter(({ key }) => this.#isOwn(key));
    return [...new Set(changes.flatMap(({ key, text }) => this.keeping.nameOf?.(key, text) ?? []))];
  }

  /** Takes what is new on the server, and sends what is new here. Gives whether the server could be read. */
  sync(): Promise<boolean> {
    const synced = this.#syncing.then(() => this.#sync());
    this.#syncing = synced;
    return synced;
  }

  /** Keeps in step with the server until the signal, and then forgets the student's work. */
  follow(signal: AbortSignal): void {
    const prefix = prefixOf(this.account);
    const hearOtherTab = ({ key: stored, oldValue, newValue }: StorageEvent) => {
      if (!stored?.startsWith(prefix)) return;
      const key = stored.slice(prefix.length);
      // A change leaves the browser only once the server has it.
      if (newValue === null && oldValue !== null) this.#confirmed.set(key, readChange(key, oldValue));
      else this.#elsewhere.add(key);
      this.#tell();
    };
    const sendAtOnce = () => {
      for (const change of this.#changes()) this.server.save(change, { keepalive: true }).catch(() => {});
    };
    addEventListener('storage', hearOtherTab, { signal });
    addEventListener('pagehide', sendAtOnce, { signal });
    signal.addEventListener('abort', () => this.#confirmed.clear());

    const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
    void (async () => {
      const woken = () => new Promise<void>((resolve) => (this.#wake = resolve));
      for (let change = woken(); ; await pause(SOONEST_MS)) {
        await Promise.race([change, pause(EVERY_MS - SOONEST_MS)]);
        if (signal.aborted) return;
        change = woken();
        await this.sync();
      }
    })();
  }

  #tell() {
    this.#events.dispatchEvent(new Event('change'));
  }

  #isOwn(key: string) {
    return this.keeping.under.some((start) => key.startsWith(start));
  }

  #change(key: string): Change | undefined {
    const stored = this.#outbox.get(key);
    return stored === undefined ? undefined : readChange(key, stored);
  }

  #changes(): Change[] {
    return this.#outbox.keys().flatMap((key) => this.#change(key) ?? []);
  }

  async #sync(): Promise<boolean> {
    let [isRead, isNews] = [false, false];
    let trouble: Locker['trouble'];
    try {
      await this.#read();
      isRead = true;
      for (const key of this.#outbox.keys()) {
        if (this.#elsewhere.delete(key)) continue;
        isNews = true;
        if (!(await this.#send(key))) trouble = 'full';
      }
    } catch {
      trouble = 'away';
    }
    isNews ||= !!(trouble ?? this.trouble);
    this.trouble = trouble;
    if (isNews) this.#tell();
    return isRead;
  }

  async #read(): Promise<void> {
    const before = new Map(this.#confirmed);
    const has = Object.fromEntries([...before].map(([key, { revision }]) => [key, revision]));
    const news = await this.server.news(this.keeping.under, has);
    // Another tab may have had a later one confirmed meanwhile.
    const fresh = Object.entries(news).filter(([key]) => this.#confirmed.get(key) === before.get(key));
    for (const [key, text] of fresh) this.#confirmed.set(key, { text, revision: revisionOf(text) });
    // The page must hear of these before it next writes, which could be while changes are sent.
    if (fresh.length) this.#tell();
  }

  /** Gives `false` if the server has no room for it. */
  async #send(key: string): Promise<boolean> {
    const sent = this.#change(key);
    if (!sent) return true;
    const answer = await this.server.save(sent);
    if (!answer) return false;
    if (answer.saved) {
      this.#confirm(sent);
      if (sent.files.length > 0) await delMany(sent.files, this.#files).catch(() => {});
    } else if (answer.theirs !== undefined) return !this.#settle(key, answer.theirs) || this.#send(key);
    else {
      for (const name of answer.missing ?? []) {
        const bytes = await this.findFile(name);
        // The page that has the file sends it.
        if (!bytes) return true;
        if (!(await this.server.saveFile(name, bytes))) return false;
      }
      return this.#send(key);
    }
    return true;
  }

  #confirm(sent: Change) {
    const now = this.#change(sent.key);
    if (!now) return;
    this.#confirmed.set(sent.key, sent);
    if (now.revision === sent.revision) this.#outbox.remove(sent.key);
    else if (now.over[0] !== sent.revision && !this.#elsewhere.has(sent.key))
      this.#outbox.set(sent.key, writeChange({ ...now, over: [sent.revision, ...now.over] }));
  }

  /** Gives whether there is a merged text to send. Another page's keys wait for that page. */
  #settle(key: string, theirs: string): boolean {
    const [ours, revision] = [this.#change(key), revisionOf(theirs)];
    if (!ours || !this.#isOwn(key) || [ours.revision, ...ours.over].includes(revision)) return false;
    const { merge, nameOf } = this.keeping;
    const isBoth = !!ours.text && !!theirs;
    const text = isBoth ? merge(key, ours.text, theirs, this) : ours.text || theirs;
    if (text === undefined) return false;
    this.#confirmed.set(key, { text: theirs, revision });
    if (text === theirs) this.#outbox.remove(key);
    else if (!this.#outbox.set(key, writeChange({ ...ours, text, over: [revision] }))) return false;
    const name = isBoth && nameOf?.(key, text);
    if (name) this.merged.add(name);
    this.#tell();
    return text !== theirs;
  }
}
