import { type Outbox, ProjectStore, projectServer, type Server, type Unsent } from '@manyhands/project-store';

export const filesOf = (texts: Record<string, string | Uint8Array>) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, new Uint8Array(Buffer.from(text))]));

export const textsOf = (files: Iterable<readonly [string, Uint8Array | undefined]>) =>
  Object.fromEntries([...files].map(([path, bytes]) => [path, bytes && Buffer.from(bytes).toString()]));

/** A student's projects, as a page asks for them. */
export const projectsAt = (url: string, id: string, token: string): Server =>
  projectServer(new URL('api/', url), id, () => ({ authorization: `Bearer ${token}` }));

/** A tab, whose browser's storage is `kept`. It takes over what an earlier tab has left there. */
export async function openTab(server: Server, kept = new Map<string, Unsent>()): Promise<ProjectStore> {
  const outbox: Outbox = {
    async keep(key, unsent) {
      unsent ? kept.set(key, structuredClone(unsent)) : kept.delete(key);
      return true;
    },
    adopt: async () => new Map(kept),
    isEmpty: async () => kept.size === 0,
  };
  const store = new ProjectStore(server, outbox);
  await store.adopt(0);
  return store;
}
