// All that the kit's pages keep in a browser for one address.
import { LANGUAGE_KEY } from '@manyhands/page-kit';
import { clear, createStore, entries, get, setMany } from 'idb-keyval';

type Entries = [key: IDBValidKey, value: unknown][];

export interface BrowserWork {
  texts: Record<string, string>;
  databases: Record<string, Entries>;
}

/** What the new address has now, by key and by name. */
export type Taken = Record<keyof BrowserWork, string[]>;

const SETTINGS = [LANGUAGE_KEY, 'manyhands:rooms:sound'];
const TEXT = /^(@[^:]+:)?manyhands:/;
const DATABASE = /^manyhands-(studio|unsent)( |$)/;
const storeOf = (name: string) => createStore(name, name.startsWith('manyhands-studio') ? 'work' : 'files');

export async function findWork(): Promise<BrowserWork> {
  const texts = Object.fromEntries(Object.entries<string>(localStorage).filter(([key]) => TEXT.test(key)));
  // Firefox before 126 cannot list its databases, but unsent files always come with a text of their account.
  const accounts = Object.keys(texts)
    .flatMap((key) => /^@([^:]+)/.exec(key)?.[1] ?? [])
    .map(decodeURIComponent);
  const names = (await indexedDB.databases?.())?.map(({ name = '' }) => name) ?? [
    'manyhands-studio',
    'manyhands-unsent (projects)',
    ...accounts.flatMap((id) => [`manyhands-studio ${id}`, `manyhands-unsent ${id}`]),
  ];
  const databases: BrowserWork['databases'] = {};
  for (const name of new Set(names.filter((one) => DATABASE.test(one)))) {
    const found = await entries(storeOf(name));
    if (found.length > 0) databases[name] = found;
  }
  return { texts, databases };
}

export const isAny = ({ texts, databases }: BrowserWork): boolean =>
  Object.keys(databases).length > 0 || Object.keys(texts).some((key) => !SETTINGS.includes(key));

/** Never replaces anything. What would, or does not fit, is not taken. */
export async function takeWork({ texts, databases }: BrowserWork): Promise<Taken> {
  const taken: Taken = { texts: [], databases: [] };
  for (const [name, found] of Object.entries(databases).filter(([one]) => DATABASE.test(one))) {
    try {
      // A file is named after its content. The studio's list of packs is not.
      const [ours, theirs] = [await get('work', storeOf(name)), new Map(found).get('work')];
      if (ours && theirs && JSON.stringify(ours) !== JSON.stringify(theirs)) continue;
      await setMany(found, storeOf(name));
      taken.databases.push(name);
    } catch {}
  }
  for (const [key, text] of Object.entries(texts).filter(([one]) => TEXT.test(one))) {
    try {
      if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
      if (localStorage.getItem(key) === text || SETTINGS.includes(key)) taken.texts.push(key);
    } catch {}
  }
  return taken;
}

/** A tab that is still open at the old address may have written more since `sent` was read, and that stays. */
export async function dropWork(sent: BrowserWork, taken: Taken): Promise<void> {
  for (const key of taken.texts)
    if (localStorage.getItem(key) === sent.texts[key]) localStorage.removeItem(key);
  for (const name of taken.databases)
    if ((await entries(storeOf(name))).length === sent.databases[name]?.length) await clear(storeOf(name));
}
