// What a package's own tests get of Node, beside what a teacher's checks do.
import { ask } from 'sandbox:tools';
import { difference } from '../teacher/compare.ts';
import { inspect } from './inspect.ts';

/** The checker hears of it apart, since the test may catch the error. */
function lack(name: string): never {
  ask('lacks', name);
  throw new Error(`The sandbox lacks ${name}`);
}

/** What awaiting or printing a value looks for. */
const isAskedOfAll = (key: PropertyKey) => typeof key === 'symbol' || key === 'then' || key === 'toJSON';

/** Stands for something of Node's. It and all its members refuse to be called or to be taken for a value. */
export function lacking(name: string): unknown {
  const refuse = () => lack(name);
  return new Proxy(Object.bind(null), {
    get: (_, key) => (key === Symbol.toPrimitive ? refuse : isAskedOfAll(key) ? undefined : lacking(name)),
    apply: refuse,
    construct: refuse,
  });
}

export const withLacks = <Members extends object>(name: string, members: Members): Members =>
  new Proxy(members, {
    get: (_, key) =>
      key in members || isAskedOfAll(key) ? Reflect.get(members, key) : lacking(`${name}.${String(key)}`),
  });

const fileURLToPath = (url: unknown) => decodeURIComponent(new URL(`${url}`).pathname);

/** The checker reads the package's files, and no others. */
function read<Value>(question: string, path: unknown): Value {
  const found = ask<Value | null>(question, path instanceof URL ? fileURLToPath(path) : path);
  if (found !== null) return found;
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: 'ENOENT' });
}

export const fileSystem = {
  existsSync: (path: unknown) => read<boolean>('exists', path),
  readdirSync: (path: unknown, options?: unknown) =>
    options ? lack('readdirSync(folder, options)') : read<string[]>('list', path),
  readFileSync(path: unknown, options?: string | { encoding?: string }) {
    const encoding = typeof options === 'string' ? options : options?.encoding;
    return /^utf-?8$/i.test(`${encoding}`) ? read<string>('text', path) : lack('Buffer');
  },
};

const PATHS = ['join', 'resolve', 'dirname', 'basename', 'extname', 'relative', 'normalize', 'isAbsolute'];
const path = {
  ...Object.fromEntries(PATHS.map((name) => [name, (...parts: unknown[]) => ask('path', name, parts)])),
  sep: '/',
};

export const nodeModules: Record<string, object> = {
  'fs/promises': {
    readFile: async (...given: Parameters<typeof fileSystem.readFileSync>) =>
      fileSystem.readFileSync(...given),
    readdir: async (...given: Parameters<typeof fileSystem.readdirSync>) => fileSystem.readdirSync(...given),
  },
  path,
  url: { URL, URLSearchParams, fileURLToPath },
  util: { inspect, isDeepStrictEqual: (a: unknown, b: unknown) => !difference(a, b, 'strict') },
  module: {
    register: (hooks: unknown) => void (ask('register', `${hooks}`) || lack('node:module.register')),
  },
};
