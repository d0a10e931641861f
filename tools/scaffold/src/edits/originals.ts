// What an installed package held before anyone edited it. Package managers keep that, so no network is needed.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { writeWhole } from '@manyhands/files';
import { Parser } from 'tar/parse';
import { type Installed, textAt } from './installed.ts';

/** Each file's bytes. Where an edit has spoilt pnpm's only copy, there is just their integrity. */
export type Original = Map<string, Buffer | string>;

/** Gives a version's tarball from the class server, or nothing if that is out of reach. */
export type Download = (name: string, version: string) => Promise<Buffer | undefined>;

const MAX_UNPACKED_BYTES = 200 * 1024 * 1024;
const LOCKS = [
  'node_modules/.package-lock.json',
  'node_modules/.pnpm/lock.yaml',
  'package-lock.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
];

export const integrityOf = (bytes: Buffer | string): string => `sha512-${hash('sha512', bytes, 'base64')}`;

/** Whether a file is the one of that integrity, but for its line endings. */
export const hasIntegrity = (integrity: string, now: Buffer | string) =>
  (typeof now === 'string'
    ? [now, now.replaceAll('\n', '\r\n')].flatMap((text) => [text, `\ufeff${text}`])
    : [now]
  ).some((form) => integrityOf(form) === integrity);

const inHex = (integrity: string) => Buffer.from(integrity.slice('sha512-'.length), 'base64').toString('hex');
const bytesAt = (path: string) => (existsSync(path) ? readFileSync(path) : undefined);
const namesIn = (path: string) => (existsSync(path) ? readdirSync(path) : []);
const literally = (text: string) => text.replace(/[^\w]/g, '\\$&');

/** The folder and those above it, one of which may be a workspace that did the installing. */
const upFrom = (folder: string): string[] => [
  folder,
  ...(dirname(folder) === folder ? [] : upFrom(dirname(folder))),
];

/** The integrity of the tarball that was installed. */
function lockedIntegrity(folder: string, { key, name, version }: Installed): string | undefined {
  const [exact, sum] = [literally(version), '(sha512-[\\w+/=]+)'];
  const forms = [
    `"node_modules/${literally(key)}": \\{[^{}]*?"version": "${exact}",[^{}]*?"integrity": "${sum}`,
    `${literally(name)}@${exact}'?:\\s+resolution: \\{integrity: ${sum}`,
    `^"?${literally(key)}@.*:\\n +version "${exact}"\\n(?: +resolved .*\\n)? +integrity "?${sum}`,
    `\\["${literally(name)}@${exact}",.*"${sum}"\\]`,
  ].map((form) => new RegExp(form, 'm'));
  return upFrom(resolve(folder))
    .flatMap((place) => LOCKS.map((lock) => textAt(join(place, lock))))
    .flatMap((text) => forms.flatMap((form) => form.exec(text)?.[1] ?? []))[0];
}

function unpack(tarball: Buffer): Original | undefined {
  const files: Original = new Map();
  const parser = new Parser({ brotli: false });
  parser.on('error', () => files.clear());
  parser.on('entry', (entry) => {
    const chunks: Buffer[] = [];
    entry.on('data', (chunk: Buffer) => chunks.push(chunk));
    entry.on(
      'end',
      () => /File$/.test(entry.type) && files.set(entry.path.replace(/^[^/]+\//, ''), Buffer.concat(chunks)),
    );
  });
  try {
    parser.end(gunzipSync(tarball, { maxOutputLength: MAX_UNPACKED_BYTES }));
  } catch {
    return undefined;
  }
  return files.has('package.json') ? files : undefined;
}

/** Where npm and Yarn 1 keep the tarball with this integrity. */
function cachedTarballs(folder: string, { name, version }: Installed, integrity: string): string[] {
  const { env } = process;
  const hex = inHex(integrity);
  const local = env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  const named = [folder, homedir()].map(
    (place) => /^cache *= *(.+)$/m.exec(textAt(join(place, '.npmrc')))?.[1],
  );
  const npms = [
    env.npm_config_cache,
    env.NPM_CONFIG_CACHE,
    ...named,
    join(homedir(), '.npm'),
    join(local, 'npm-cache'),
  ];
  const yarns = [
    env.YARN_CACHE_FOLDER,
    join(env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'yarn'),
    join(homedir(), 'Library', 'Caches', 'Yarn'),
    join(local, 'Yarn', 'Cache'),
  ];
  return [
    ...npms.flatMap((cache) =>
      cache
        ? resolve(folder, cache, '_cacache/content-v2/sha512', hex.slice(0, 2), hex.slice(2, 4), hex.slice(4))
        : [],
    ),
    ...yarns.flatMap((cache) =>
      (cache ? namesIn(join(cache, 'v6')) : [])
        .filter((entry) => entry.startsWith(`npm-${name.replace('/', '-')}-${version}-`))
        .map((entry) => join(`${cache}`, 'v6', entry, 'node_modules', name, '.yarn-tarball.tgz')),
    ),
  ];
}

/** pnpm's store has no index of a package that came from the project's own copy. */
function carriedTarballs(folder: string, { name, version }: Installed): string[] {
  const [store, start] = [
    join(folder, '.kit', 'class'),
    `${name.slice(1)}-${version}`.replace(/[^\w.]+/g, '-'),
  ];
  return namesIn(store).flatMap((file) => (file.startsWith(start) ? join(store, file) : []));
}

function fromPnpmStore(
  folder: string,
  { name, version }: Installed,
  integrity: string,
): Original | undefined {
  const settings = upFrom(resolve(folder)).map((place) =>
    textAt(join(place, 'node_modules', '.modules.yaml')),
  );
  const store = /^ *"?storeDir"?: ["']?(.+?)["']?,?$/m.exec(settings.find(Boolean) ?? '')?.[1];
  if (!store) return undefined;
  const stored = (sum: string, ending: string) =>
    join(store, 'files', inHex(sum).slice(0, 2), inHex(sum).slice(2) + ending);
  const hex = inHex(integrity);
  const index =
    textAt(
      join(store, 'index', hex.slice(0, 2), `${hex.slice(2, 64)}-${name.replace('/', '+')}@${version}.json`),
    ) || textAt(stored(integrity, '-index.json'));
  if (!index) return undefined;
  const { files } = JSON.parse(index) as { files: Record<string, { integrity: string }> };
  return new Map(
    Object.entries(files).map(([path, { integrity: sum }]) => {
      const bytes = bytesAt(stored(sum, '')) ?? bytesAt(stored(sum, '-exec'));
      return [path, bytes && integrityOf(bytes) === sum ? bytes : sum];
    }),
  );
}

/** Nothing if no copy is found that is surely the one that was installed. */
export async function findOriginal(
  folder: string,
  installed: Installed,
  download?: Download,
): Promise<Original | undefined> {
  const { name, version, spec } = installed;
  const integrity = lockedIntegrity(folder, installed);
  const fits = (bytes?: Buffer): bytes is Buffer =>
    !!bytes && (!integrity || integrityOf(bytes) === integrity);
  const kept = join(
    folder,
    'node_modules',
    '.cache',
    'manyhands',
    `${encodeURIComponent(`${name}@${version}`)}.tgz`,
  );
  const paths = [
    ...(/\.(tgz|tar\.gz)$/.test(spec) ? [resolve(folder, spec.replace(/^file:/, ''))] : []),
    kept,
    ...(integrity ? carriedTarballs(folder, installed) : []),
    ...(integrity ? cachedTarballs(folder, installed, integrity) : []),
  ];
  for (const bytes of paths.map(bytesAt)) if (fits(bytes)) return unpack(bytes);

  const stored = integrity ? fromPnpmStore(folder, installed, integrity) : undefined;
  if (stored && [...stored.values()].every(Buffer.isBuffer)) return stored;
  const bytes = await download?.(name, version);
  const original = fits(bytes) ? unpack(bytes) : undefined;
  if (!bytes || !original) return stored;
  mkdirSync(dirname(kept), { recursive: true });
  await writeWhole(kept, bytes);
  return original;
}
