import { createStore, promisifyRequest } from 'idb-keyval';
import { randomName } from './files.ts';

/** What one tab has changed in one project, and the server has yet to confirm. */
export interface Unsent<Content = Uint8Array> {
  format: 1;
  project: string;
  /** What the changes were made from. */
  revision: string;
  /** The id of a save that the server may or may not have got. */
  sent?: string;
  /** Whether `files` has the whole project but for git's objects, which a second version needs. */
  isWhole: boolean;
  /** Each as it was at `revision`, as it was sent, and as it is now. */
  files: [path: string, versions: (Content | undefined)[]][];
}

/** Where one tab keeps one student's changes until the server has them. Nothing here throws. */
export interface Outbox {
  /** Replaces what is under the key, all of it or none. Gives whether the browser took it. */
  keep(key: string, unsent?: Unsent): Promise<boolean>;
  /** Takes over, by key, what closed tabs have left. A tab counts as closed if it is silent for this long. */
  adopt(patienceMs: number): Promise<Map<string, Unsent>>;
  /** Of every tab. */
  isEmpty(): Promise<boolean>;
}

/** The database is named for nobody, so an empty one tells nothing of who was here. */
const NAME = 'manyhands-unsent (projects)';
/** The entry that lists the others. Each of those is a file's bytes, so a keystroke writes only the file that it changed. */
const HEAD = 0;

type Key = [account: string, tab: string, key: string, entry: number];
const under = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);

const withContents = <From, To>(
  unsent: Unsent<From>,
  turn: (content: From) => To | undefined,
): Unsent<To> => ({
  ...unsent,
  files: unsent.files.map(([path, versions]) => [path, versions.map((one) => (one ? turn(one) : undefined))]),
});

/** An outbox in IndexedDB, which answers other tabs until the signal. `onAsked` hears that one of them is waiting for it. */
export function browserOutbox(account: string, signal: AbortSignal, onAsked = () => {}): Outbox {
  const use = createStore(NAME, 'files');
  const tab = randomName();
  const stored = new Map<string, Map<Uint8Array, number>>();
  const latest = new Map<string, Unsent | undefined>();
  let count = HEAD;

  const channel = new BroadcastChannel(NAME);
  signal.addEventListener('abort', () => channel.close());
  channel.addEventListener('message', ({ data }) => {
    if (data.asked !== tab) return;
    channel.postMessage({ open: tab });
    onAsked();
  });
  const isOpen = (other: string, patienceMs: number) =>
    new Promise<boolean>((resolve) => {
      const waiting = AbortSignal.timeout(patienceMs);
      waiting.addEventListener('abort', () => resolve(false));
      channel.addEventListener('message', ({ data }) => data.open === other && resolve(true), {
        signal: waiting,
      });
      channel.postMessage({ asked: other });
    });

  function write(store: IDBObjectStore, key: string, unsent: Unsent): void {
    const before = stored.get(key);
    const now = new Map<Uint8Array, number>();
    if (!before) store.delete(under(account, tab, key));
    const head = withContents(unsent, (bytes) => {
      const known = now.get(bytes) ?? before?.get(bytes);
      if (!known) store.put(new Uint8Array(bytes), [account, tab, key, ++count]);
      now.set(bytes, known ?? count);
      return known ?? count;
    });
    store.put(head, [account, tab, key, HEAD]);
    for (const [bytes, entry] of before ?? []) if (!now.has(bytes)) store.delete([account, tab, key, entry]);
    stored.set(key, now);
  }

  async function keep(key: string, unsent?: Unsent): Promise<boolean> {
    unsent ? latest.set(key, unsent) : latest.delete(key);
    try {
      const isTaken = await use('readwrite', async (store) => {
        const heads = stored.has(key) ? store.count([account, tab, key, HEAD]) : undefined;
        if (unsent) write(store, key, unsent);
        else {
          store.delete(under(account, tab, key));
          stored.delete(key);
        }
        // Without this, a tab that closes at once would leave it undone.
        store.transaction.commit();
        await promisifyRequest(store.transaction);
        return heads?.result === 0;
      });
      if (!isTaken) return true;
      // Another tab took this one for closed, or the last write failed. What was counted on is not there.
      stored.delete(key);
      return keep(key, latest.get(key));
    } catch {
      stored.delete(key);
      return false;
    }
  }

  /** One transaction moves it, so two tabs never both take it. */
  const take = (other: string, key: string) =>
    use('readwrite', async (store) => {
      const range = under(account, other, key);
      const [keys, values] = [store.getAllKeys(range), store.getAll(range)];
      await promisifyRequest(values);
      const entries = new Map(keys.result.map((one, at) => [(one as Key)[3], values.result[at]]));
      const head: Unsent<number> | undefined = entries.get(HEAD);
      if (head?.format !== 1) return [];
      // Missing bytes went to a tab that took the rest a moment before.
      const files = head.files.filter(([, versions]) => versions.every((one) => !one || entries.has(one)));
      const unsent = withContents({ ...head, files }, (entry): Uint8Array => entries.get(entry));
      const own = randomName();
      write(store, own, unsent);
      store.delete(range);
      await promisifyRequest(store.transaction);
      return [[own, unsent] as const];
    });

  async function heads(): Promise<Key[]> {
    try {
      const keys = await use('readonly', (store) => promisifyRequest(store.getAllKeys(under(account))));
      return (keys as Key[]).filter((key) => key[3] === HEAD);
    } catch {
      return [];
    }
  }

  return {
    keep,
    async adopt(patienceMs) {
      const taken = (await heads()).map(async ([, other, key]) =>
        other === tab || (await isOpen(other, patienceMs)) || signal.aborted ? [] : take(other, key),
      );
      return new Map((await Promise.all(taken.map((one) => one.catch(() => [])))).flat());
    },
    isEmpty: async () => (await heads()).length === 0,
  };
}
