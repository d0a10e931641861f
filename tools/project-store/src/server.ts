import { InputError } from '@manyhands/languages';
import type { Changes } from './files.ts';
import { phrase } from './phrase.ts';
import { type Listing, type News, pack, type Save, unpack } from './wire.ts';

/** One student's projects on a class server. */
export interface Server {
  list(): Promise<Listing>;
  news(project: string, since: string): Promise<{ head: News; changes: Changes }>;
  /** Gives the new revision, or nothing if the project has moved on from `over`. */
  save(project: string, save: Save, changes: Changes): Promise<string | undefined>;
}

/** The server has answered, and has stored nothing. After any other error, nobody knows. */
export class Refused extends InputError {}

const PATIENCE_MS = 15_000;
/** The slowest network that is waited for. */
const BYTES_PER_MS = 20;
/** A browser sends this much even after its tab has closed. */
const KEEP_ALIVE_BYTES = 30_000;
const REFUSALS = [400, 413, 507];

export function projectServer(
  api: URL,
  account: string,
  headers = (): Record<string, string> => ({}),
): Server {
  async function ask(path: string, body?: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
    const giveUp = new AbortController();
    const waitFor = (bytes = 0) => setTimeout(() => giveUp.abort(), PATIENCE_MS + bytes / BYTES_PER_MS);
    let timer = waitFor(body?.length);
    try {
      const response = await fetch(new URL(`work/${encodeURIComponent(account)}/projects${path}`, api), {
        ...(body && { method: 'POST', body, keepalive: body.length < KEEP_ALIVE_BYTES }),
        headers: headers(),
        signal: giveUp.signal,
      });
      clearTimeout(timer);
      timer = waitFor(Number(response.headers.get('content-length')));
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      const { message = phrase('away') } = await response.json();
      throw new (REFUSALS.includes(response.status) ? Refused : InputError)(message);
    } catch (error) {
      throw error instanceof InputError ? error : new InputError(phrase('away'));
    } finally {
      clearTimeout(timer);
    }
  }
  const jsonIn = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));

  return {
    list: async () => jsonIn(await ask('')),
    news: async (project, since) => unpack(await ask(`/${project}?${new URLSearchParams({ since })}`)),
    save: async (project, save, changes) => jsonIn(await ask(`/${project}`, pack(save, changes))).revision,
  };
}
