import { clear, createStore, del, get, getMany, keys, promisifyRequest, set } from 'idb-keyval';
import type { Desk } from './desk.ts';
import { type OlderWork, upgrade } from './older-work.ts';
import type { Ledger } from './versions.ts';
import type { Work } from './work.ts';

export type Listed<Pack> = Omit<Pack, 'files'> & { files: string[] };
type Stored = Listed<OlderWork> | (Listed<Work> & { others: Listed<Work>[]; ledger: Ledger });

export interface Kept {
  readonly desk: Desk;
  readonly ledger: Ledger;
}

export interface Storage {
  /** `isWanted` says whether the studio will still take what was read. */
  load(isWanted: () => boolean): Promise<{ kept?: Kept; unreadable?: boolean }>;
  save(kept: Kept): Promise<void>;
  /** Whether it holds work that the studio has not read. */
  hasNews?(): boolean;
}

const fileKey = (name: string) => `file ${name}`;
export const listed = (work: Work): Listed<Work> => ({ ...work, files: Object.keys(work.files) });

/**
 * Keeps packs in IndexedDB. Each file is written once, apart from the settings, which change far more often.
 * An account's database is only read, to move it to the class.
 */
export function openStorage(account?: string): Storage & { empty(): Promise<void> } {
  const store = createStore(account ? `manyhands-studio ${account}` : 'manyhands-studio', 'work');

  async function withFiles<Pack extends { files: string[] }>(pack: Pack) {
    const files = await getMany<Uint8Array>(pack.files.map(fileKey), store);
    if (!files.every(Boolean)) return undefined;
    return { ...pack, files: Object.fromEntries(files.map((bytes, at) => [pack.files[at], bytes])) };
  }

  /** Gives the packs that are whole, and whether all are. */
  async function read(stored: Stored): Promise<[Kept | undefined, isWhole: boolean]> {
    if (stored.format !== 1) return [undefined, false];
    if (!('others' in stored)) {
      const older = await withFiles(stored);
      if (!older) return [undefined, false];
      const { work, ledger } = await upgrade(older);
      return [{ desk: { work, others: [] }, ledger }, true];
    }
    const { others, ledger, ...open } = stored;
    const packs = await Promise.all([open, ...others].map(withFiles));
    const [work, ...rest] = packs.flatMap((pack) => pack ?? []);
    return [work && { desk: { work, others: rest }, ledger }, packs.every(Boolean)];
  }

  async function save({ desk: { work, others }, ledger }: Kept): Promise<void> {
    const present = new Set((await keys(store)).map(String));
    const files = [work, ...others].flatMap((pack) => Object.entries(pack.files));
    const wanted = new Map(files.map(([name, bytes]) => [fileKey(name), bytes]));
    const anySetAside = [...present].some((key) => key.startsWith('unreadable'));
    await store('readwrite', (table) => {
      for (const [key, bytes] of wanted) if (!present.has(key)) table.put(bytes, key);
      for (const key of present)
        if (key.startsWith('file ') && !wanted.has(key) && !anySetAside) table.delete(key);
      table.put({ ...listed(work), others: others.map(listed), ledger } satisfies Stored, 'work');
      return promisifyRequest(table.transaction);
    });
  }

  return {
    save,
    async empty() {
      const anySetAside = (await keys(store)).some((key) => String(key).startsWith('unreadable'));
      await (anySetAside ? del('work', store) : clear(store));
    },
    /** Work that cannot be read is set aside, so that new work does not replace it. */
    async load() {
      const stored = await get<Stored>('work', store);
      if (!stored) return {};
      const [kept, isWhole] = await read(stored);
      if (isWhole) return { kept };
      await set(`unreadable ${Date.now()}`, stored, store);
      await (kept ? save(kept) : del('work', store));
      return { kept, unreadable: true };
    },
  };
}
