import type { Change } from './change.ts';

const PATIENCE_MS = { text: 15_000, file: 600_000 };
const NO_ROOM = [413, 507];

/** `theirs` is a text that the change was not made from, and `missing` are files that must be sent first. */
type Answer = { saved?: true; theirs?: string; missing?: string[] };

/** One student's work on a class server. Each call throws if the server does not answer. */
export function workServer(api: URL, account: string) {
  /** Gives nothing for the statuses that are `expected`. */
  async function ask(path: string, init: RequestInit, expected: number[] = []) {
    const signal = AbortSignal.timeout(PATIENCE_MS[path.startsWith('files/') ? 'file' : 'text']);
    const address = new URL(`work/${encodeURIComponent(account)}/${path}`, api);
    const response = await fetch(address, { method: init.body ? 'POST' : 'GET', signal, ...init });
    if (response.ok) return response;
    if (expected.includes(response.status)) return undefined;
    throw new Error(`The class server answered ${response.status}.`);
  }
  const pathOf = (file: string) => `files/${encodeURIComponent(file)}`;

  return {
    /** By key, the texts whose revisions are not those that the page `has`. */
    news: async (under: string[], has: Record<string, string>): Promise<Record<string, string>> =>
      (await ask('news', { body: JSON.stringify({ under, has }) }))?.json(),

    /** Gives nothing if the server has no room. */
    save: async (change: Change, init?: RequestInit): Promise<Answer | undefined> =>
      (await ask('texts', { ...init, body: JSON.stringify(change) }, NO_ROOM))?.json(),

    /** Gives whether the server had room. */
    saveFile: async (name: string, bytes: Uint8Array) =>
      !!(await ask(pathOf(name), { body: bytes as BodyInit }, NO_ROOM)),

    /** Gives nothing if the server has lost it. */
    async file(name: string): Promise<Uint8Array | undefined> {
      const response = await ask(pathOf(name), {}, [404]);
      return response && new Uint8Array(await response.arrayBuffer());
    },
  };
}

export type WorkServer = ReturnType<typeof workServer>;
