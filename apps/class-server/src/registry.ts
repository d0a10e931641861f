import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { isKit } from '@manyhands/package-format';
import type { Classroom } from './classroom.ts';
import { isRecord, type Release } from './shelf/release.ts';
import { latestOf, type Shelf } from './shelf/shelf.ts';
import { dataFolder } from './storage.ts';

type Callback = (error: Error | null, value?: unknown) => void;

const tarballName = ({ name, version }: Release) => `${name.split('/')[1]}-${version}.tgz`;
const missing = () => Object.assign(new Error('no such file'), { code: 404, status: 404 });

/** The class has one kit, so a package that names an earlier version of it must go on installing. */
function withAnyKit(install: Release['install']): Release['install'] {
  const loosened = (needs: object) =>
    Object.fromEntries(Object.entries(needs).map(([name, spec]) => [name, isKit(name) ? '*' : spec]));
  return Object.fromEntries(
    Object.entries(install).map(([field, value]) => [
      field,
      /ependencies$/.test(field) && isRecord(value) ? loosened(value) : value,
    ]),
  );
}

/** Written from the tarballs alone. What a publisher's packument claimed is never kept. */
async function packument(shelf: Shelf, name: string, releases: Release[]) {
  const times = releases.map(({ version, time = 0 }) => [version, new Date(time).toISOString()]);
  const versions = releases.map(async (release) => {
    const { version, description, install } = release;
    const { integrity, shasum } = await shelf.offered(release);
    // Verdaccio replaces the host with the one that it was asked at.
    const tarball = `http://localhost/${name}/-/${tarballName(release)}`;
    return [
      version,
      { ...withAnyKit(install), name, version, description, dist: { integrity, shasum, tarball } },
    ];
  });
  return {
    name,
    'dist-tags': { latest: latestOf(releases)?.version },
    versions: Object.fromEntries(await Promise.all(versions)),
    time: { created: times[0]?.[1], modified: times.at(-1)?.[1], ...Object.fromEntries(times) },
  };
}

/** The shelf as a Verdaccio storage plugin. It can only be read. */
function shelfStore(shelf: Shelf) {
  const secret = randomBytes(16).toString('hex');
  return {
    getSecret: async () => secret,
    setSecret: async () => {},
    get: (done: Callback) => done(null, []),
    getPackageStorage: (name: string) => ({
      readPackage(_: string, done: Callback) {
        const releases = shelf.versionsOf(name);
        if (releases.length === 0) return done(missing());
        packument(shelf, name, releases).then((whole) => done(null, structuredClone(whole)), done);
      },
      readTarball(file: string) {
        const stream = Object.assign(new PassThrough(), { abort() {} });
        const release = shelf.versionsOf(name).find((other) => tarballName(other) === file);
        (release ? shelf.offered(release).then(({ read }) => read()) : Promise.reject(missing())).then(
          (bytes) => {
            stream.emit('content-length', bytes.length);
            stream.emit('open');
            stream.end(bytes);
          },
          (error) => stream.emit('error', error),
        );
        return stream;
      },
    }),
  };
}

/**
 * Two Verdaccios, which only ever see reads. The class's has no uplink, so nothing can make it ask outside.
 * The other caches everything else from `upstream`, and is never shown a name in the class's scopes.
 * Each starts when it is first asked, since that takes a second and a class in the workshop may never ask.
 */
export function createRegistries(room: Classroom, upstream?: string) {
  const storage = dataFolder(room.folder, 'cache', 'upstream');
  // Verdaccio will not start if this is damaged, and it holds nothing that is needed again.
  rmSync(join(storage, '.verdaccio-db.json'), { recursive: true, force: true });
  async function start(config: object): Promise<Server> {
    const { runServer } = await import('verdaccio');
    const common = { self_path: join(storage, 'config.yaml'), storage, web: { enable: false } };
    const log = { type: 'stdout', format: 'json', level: 'fatal' };
    return runServer({ ...common, log, ...config } as never);
  }
  function onDemand(config: object) {
    let started: Promise<Server> | undefined;
    return async (request: IncomingMessage, response: ServerResponse) => {
      started ??= start(config).catch((error) => {
        started = undefined;
        throw error;
      });
      (await started).emit('request', request, response);
    };
  }
  const store = shelfStore(room.shelf);
  return {
    own: onDemand({
      plugins: fileURLToPath(new URL('../plugins', import.meta.url)),
      store: { shelf: { getStore: () => store } },
      packages: { '**': { access: '$all' } },
    }),
    outside: upstream
      ? onDemand({
          // On a network with no way out, what is cached is served after a short wait.
          uplinks: { upstream: { url: upstream, maxage: '30m', timeout: '20s', fail_timeout: '1m' } },
          packages: { '**': { access: '$all', proxy: 'upstream' } },
        })
      : undefined,
  };
}

export type Registries = ReturnType<typeof createRegistries>;
