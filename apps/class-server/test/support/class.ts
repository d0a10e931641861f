import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

// The benchmark bundles this file into a package that has no tar of its own.
const server = createRequire(import.meta.url).resolve('@manyhands/class-server');
const { Header }: typeof import('tar/header') = createRequire(server)('tar/header');

export type Files = Record<string, string | Buffer>;

export const PASSWORD = 'a sample password';
export const ROSTER = `id,name,email,team
sara,سارا,sara@example.org,
omid,<b>Omid</b>,omid@example.org,
noam,נועם,noam@example.org,owls
tal,טל,tal@example.org,owls
`;

export function writeFiles(folder: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const scratch = (files: Files = {}) =>
  writeFiles(mkdtempSync(join(tmpdir(), 'manyhands-class-')), files);

export const classFolder = (files: Files = {}) =>
  scratch({ 'course.yaml': 'title: Sample class\n', 'roster.csv': ROSTER, ...files });

/** Entries go in exactly as given, so that a test can make a bad tarball too. */
export function rawTarball(entries: { path: string; data?: string | Buffer; linkpath?: string }[]): Buffer {
  const blocks = entries.flatMap(({ path, data = '', linkpath }) => {
    const size = Buffer.byteLength(data);
    const header = new Header({
      path,
      size,
      linkpath,
      mode: 0o644,
      type: linkpath ? 'SymbolicLink' : 'File',
    });
    header.encode();
    return [header.block as Buffer, Buffer.from(data), Buffer.alloc(-size & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { level: 1 });
}

export const packageFiles = (name: string, fields: object = {}, files: Files = {}): Files => ({
  'package.json': JSON.stringify({
    name,
    version: '1.0.0',
    type: 'module',
    manyhands: { kind: 'game' },
    ...fields,
  }),
  'index.js': `export const from = ${JSON.stringify(name)};\n`,
  ...files,
});

export const tarball = (...args: Parameters<typeof packageFiles>) =>
  rawTarball(
    Object.entries(packageFiles(...args)).map(([path, data]) => ({ path: `package/${path}`, data })),
  );

/** The body of `npm publish`. */
export const packument = (name: string, bytes: Buffer, version = '1.0.0', claims: object = {}) =>
  JSON.stringify({
    _id: name,
    name,
    'dist-tags': { latest: version },
    versions: {
      [version]: {
        name,
        version,
        dist: { tarball: `http://localhost/${name}/-/${name}-${version}.tgz` },
        ...claims,
      },
    },
    _attachments: { [`${name}-${version}.tgz`]: { data: bytes.toString('base64'), length: bytes.length } },
  });

/** Talks to a server as npm or a page does. */
export function client(url: string, headers: Record<string, string> = {}) {
  async function send(
    method: string,
    path: string,
    body?: object | string,
    more: Record<string, string> = {},
  ) {
    const isRaw = typeof body !== 'object' || Buffer.isBuffer(body);
    const response = await fetch(new URL(path, url), {
      method,
      redirect: 'manual',
      headers: { 'content-type': 'application/json', ...headers, ...more },
      body: (isRaw ? body : JSON.stringify(body)) as string,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const json = /json/.test(response.headers.get('content-type') ?? '')
      ? JSON.parse(bytes.toString())
      : undefined;
    return { status: response.status, headers: response.headers, bytes, text: bytes.toString(), json };
  }
  return {
    send,
    get: (path: string, more?: Record<string, string>) => send('GET', path, undefined, more),
    login: (name: string, password: string, code?: string) =>
      send('PUT', `-/user/org.couchdb.user:${name}`, { name, password, code }),
    upload: (bytes: Buffer) => send('POST', 'api/publish', bytes),
    npmPublish: (...args: Parameters<typeof packument>) =>
      send('PUT', args[0].replace('/', '%2f'), packument(...args)),
  };
}

export const receiptsIn = (folder: string) =>
  readFileSync(join(folder, 'received.csv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(','));
