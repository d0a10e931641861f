import { createStore, del, get, getMany, keys, promisifyRequest, set } from 'idb-keyval';
import type { Work } from './work.ts';

type Stored = Omit<Work, 'files'> & { files: string[] };

const fileKey = (name: string) => `file ${name}`;

/** Keeps the work in IndexedDB. Each file is written once, apart from the settings, which change far more often. */
export function openStorage() {
  const store = createStore('manyhands-studio', 'work');
  return {
    /** Work that cannot be read is set aside, so that new work does not replace it. */
    async load(): Promise<Work | 'unreadable' | undefined> {
      const stored = await get<Stored>('work', store);
      if (!stored) return undefined;
      const files =
        stored.format === 1 ? await getMany<Uint8Array>(stored.files.map(fileKey), store) : undefined;
      if (files?.every(Boolean))
        return { ...stored, files: Object.fromEntries(files.map((bytes, at) => [stored.files[at], bytes])) };
      await set(`unreadable ${Date.now()}`, stored, store);
      await del('work', store);
      return 'unreadable';
    },
    async save(work: Work): Promise<void> {
      const present = new Set((await keys(store)).map(String));
      const wanted = new Map(Object.entries(work.files).map(([name, bytes]) => [fileKey(name), bytes]));
      const anySetAside = [...present].some((key) => key.startsWith('unreadable'));
      await store('readwrite', (table) => {
        for (const [key, bytes] of wanted) if (!present.has(key)) table.put(bytes, key);
        for (const key of present)
          if (key.startsWith('file ') && !wanted.has(key) && !anySetAside) table.delete(key);
        table.put({ ...work, files: Object.keys(work.files) }, 'work');
        return promisifyRequest(table.transaction);
      });
    },
  };
}
