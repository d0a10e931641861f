// The class's npm registry. What it has given stays in this tab's memory, so a network that drops stops nothing.
import { InputError } from '@manyhands/languages';
import { type Manifest, scopeOf } from '@manyhands/package-format';
import type { Classroom } from '../../classroom.ts';
import type { Files } from '../../files.ts';
import { phrase } from '../words.ts';
import { type Hashes, isWhole, unpack } from './tarball.ts';

export type Release = Manifest & { dist: Hashes };

export interface Packument {
  'dist-tags'?: Record<string, string>;
  versions: Record<string, Release>;
}

export interface Registry {
  /** Gives a test of whether a name is the class's. Where the server does not tell its scopes, any name with a scope is. */
  classTest(): Promise<(name: string) => boolean>;
  /** An old answer is given at once, and asked for again meanwhile. `isFresh` waits for the new one. */
  packument(name: string, isFresh?: boolean): Promise<Packument>;
  /** It is the same map each time. */
  open(release: Release): Promise<{ files: Files; tarball: Uint8Array }>;
}

const STALE_MS = 30_000;
const RETRY_MS = 3000;
/** The server itself waits 20 seconds for npm. */
const ANSWER_MS = 25_000;
const DOWNLOAD_MS = 300_000;

const isGone = (fault: unknown) => (fault as Error).cause === 404;

function createRegistry(classroom: Classroom): Registry {
  const heard = new Map<string, { at: number; answer: Promise<unknown>; isFailed?: boolean }>();
  const opened = new Map<string, ReturnType<Registry['open']>>();

  async function get<Value>(path: string, wait: number, read: (response: Response) => Promise<Value>) {
    const headers = { accept: 'application/vnd.npm.install-v1+json, application/json' };
    const response = await classroom.ask(path, { headers, signal: AbortSignal.timeout(wait) });
    return read(response).catch(() => {
      throw new InputError(phrase('install.cut-off'));
    });
  }

  function remembered<Value>(path: string, isFresh = false): Promise<Value> {
    const last = heard.get(path);
    const age = performance.now() - (last?.at ?? 0);
    if (last && !isFresh && age < (last.isFailed ? RETRY_MS : STALE_MS)) return last.answer as Promise<Value>;
    const known = last && !last.isFailed ? last.answer : undefined;
    const answer = get(path, ANSWER_MS, (response) => response.json()).catch((fault) =>
      known && !isGone(fault) ? known : Promise.reject(fault),
    );
    heard.set(path, { at: performance.now(), answer: known ?? answer });
    const settle = (isFailed: boolean) => () => heard.set(path, { at: performance.now(), answer, isFailed });
    const settled = answer.then(settle(false), settle(true)).then(() => answer);
    settled.catch(() => {});
    return (isFresh ? settled : (known ?? settled)) as Promise<Value>;
  }

  async function download({ name, version, dist }: Release) {
    const path = `/${name}/-/${name.split('/').at(-1)}-${version}.tgz`;
    const tarball = new Uint8Array(await get(path, DOWNLOAD_MS, (response) => response.arrayBuffer()));
    if (!(await isWhole(tarball, dist))) throw new InputError(phrase('install.damaged', { name }));
    return { files: await unpack(tarball, name), tarball };
  }

  return {
    async classTest() {
      const known = await remembered<{ scopes?: string[] }>('/api/class').catch(() => undefined);
      return (name) => known?.scopes?.includes(scopeOf(name)) ?? scopeOf(name) !== '';
    },
    packument: (name, isFresh) => remembered(`/${name.replace('/', '%2f')}`, isFresh),
    open(release) {
      const key = `${release.name}@${release.version} ${release.dist.integrity}`;
      const known = opened.get(key);
      if (known) return known;
      const opening = download(release);
      opened.set(key, opening);
      opening.catch(() => opened.delete(key));
      return opening;
    },
  };
}

const registries = new WeakMap<Classroom, Registry>();

export function registryOf(classroom: Classroom): Registry {
  const registry = registries.get(classroom) ?? createRegistry(classroom);
  registries.set(classroom, registry);
  return registry;
}
