import { readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packClass } from '@manyhands/class-server';
import { carryPackages, openClassFile, type Supply } from '@manyhands/class-server/student';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { scratch, tarball, writeFiles } from './support/class.ts';
import { computer } from './support/computer.ts';
import { zip } from './support/downloads.ts';
import { serveClass } from './support/serve.ts';

function folderWith(files = {}) {
  const folder = scratch(files);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('the class file has what classmates get, and nothing private, from the gallery and from the folder', async () => {
  const check = (name: string) => `import { test } from 'node:test';\ntest('${name}', () => {});\n`;
  const { folder, guest, as } = await serveClass({
    'checks/game.test.js': check('for all'),
    'checks/private/game.test.js': check('SECRET check'),
    'solutions/game/index.js': '// SECRET solution',
    'announcements.md':
      '## 2020-01-01 Now\n```contract\nduel: { health: 25 }\n```\n## 2999-01-01 SECRET\n```contract\nrequire: [secret]\n```',
    'rulings.yaml':
      '- { add: 3, student: omid, reason: SECRET }\n- { approve: function, name: get_coins, reason: SECRET }',
  });
  const sara = await as('sara');
  const hidden = { '.git/packed-refs': 'SECRET', '.mailmap': 'SECRET', '.env': 'SECRET' };
  for (const version of ['1.0.0', '1.1.0'])
    await sara.upload(tarball('@sara/engine', { version, author: 'Sara <sara@example.org>' }, hidden));
  await sara.upload(tarball('@sara/secret'));
  expect((await sara.send('POST', 'api/withdraw', { name: '@sara/secret' })).status).toBe(200);

  expect((await guest.get('api/class-file')).status).toBe(401);
  expect((await sara.get('', { accept: 'text/html' })).text).toContain('href="/api/class-file"');
  const home = folderWith({ downloaded: (await sara.get('api/class-file')).bytes });
  await packClass({ folder, out: join(home, 'packed') });
  for (const name of ['downloaded', 'packed']) {
    const file = openClassFile(join(home, name));
    expect(file).toMatchObject({
      packages: [{ name: '@sara/engine', version: '1.1.0', authors: ['سارا'], check: { ok: false } }],
      contracts: [{ options: { duel: { health: 25 } } }],
      checks: [{ kind: 'game', isPrivate: false }],
    });
    expect(file.tarball('@sara/engine', '1.0.0')).toEqual(
      (await sara.get('@sara/engine/-/engine-1.0.0.tgz')).bytes,
    );
    const everything = Object.entries(unzipSync(file.bytes)).map(([path, bytes]) =>
      path.endsWith('.tgz') ? gunzipSync(bytes) : Buffer.from(bytes),
    );
    expect(everything.join()).not.toMatch(/secret|example\.org|omid|noam|owls/i);
  }
}, 240_000);

test.each([
  ['a hand-in', tarball('@sara/engine'), /not a class file/],
  ['another zip', zip({ 'a.txt': '' }), /not a class file/],
  ['a broken download', zip({ 'class.json': '{}' }).subarray(0, 60), /not whole/],
  ['one with no course', zip({ 'class.json': '{"format":1}' }), /damaged/],
  ['one from a later kit', zip({ 'class.json': '{"format":2}' }), /newer Manyhands/],
])('%s is refused as a class file', (_, bytes, message) => {
  expect(() => openClassFile(join(folderWith({ file: bytes }), 'file'))).toThrow(message);
});

test('pnpm takes the same copies, peers too, and leaves package.json and a hook of the student’s alone', async () => {
  const shelf = {
    '@omid/bot': { dependencies: { '@sara/engine': '1.0.0' }, peerDependencies: { '@tal/rules': '*' } },
  };
  const supply: Supply = {
    isOurs: () => true,
    versions: async () => ['1.0.0', '2.0.0'],
    tarball: async (name, version) => tarball(name, { version, ...shelf[name] }),
  };
  const { home, run, attempt } = computer('http://127.0.0.1:0/');
  onTestFinished(() => rmSync(home, { recursive: true }));
  const app = join(home, 'app');
  const dependencies = { '@omid/bot': '*', '@sara/engine': '^2.0.0', old: 'npm:@sara/engine@1.0.0' };
  const read = (path: string) => JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
  writeFiles(app, {
    'package.json': JSON.stringify({ name: '@tal/app', dependencies }),
    'more.tgz': tarball('@tal/more'),
  });
  await carryPackages(app, supply);
  await run('app', 'pnpm install');
  await run('app', 'pnpm add ./more.tgz');
  const bot = realpathSync(join(app, 'node_modules/@omid/bot'));
  const places = [
    join(app, 'node_modules/@sara/engine'),
    join(app, 'node_modules/old'),
    join(bot, '../../@sara/engine'),
    join(bot, '../../@tal/rules'),
  ];
  expect(places.map((place) => read(place).version)).toEqual(['2.0.0', '1.0.0', '1.0.0', '2.0.0']);
  expect(read(app).dependencies).toMatchObject(dependencies);

  writeFiles(app, {
    'package.json': JSON.stringify({ name: '@tal/app', dependencies: { '@sara/engine': '3.0.0' } }),
  });
  expect((await attempt('app', 'pnpm install')).output).toContain('ERR_PNPM_META_FETCH_FAIL');
  writeFiles(app, { '.pnpmfile.cjs': '// Mine' });
  await carryPackages(app, supply);
  expect(readFileSync(join(app, '.pnpmfile.cjs'), 'utf8')).toBe('// Mine');
}, 120_000);

test('a project carries what its classmates’ packages need, each at its own version', async () => {
  const shelf: Record<string, Record<string, object>> = {
    '@sara/engine': { '1.0.0': {}, '1.1.0': {}, '2.0.0': {} },
    '@omid/bot': { '1.0.0': { dependencies: { '@sara/engine': '^1.0.0' } } },
  };
  const supply: Supply = {
    isOurs: () => true,
    versions: async (name) => Object.keys(shelf[name] ?? {}),
    tarball: async (name, version) =>
      shelf[name]?.[version] && tarball(name, { version, ...shelf[name][version] }),
  };
  const { home, run } = computer('http://127.0.0.1:0/');
  onTestFinished(() => rmSync(home, { recursive: true }));
  const app = join(home, 'app');
  const carry = (dependencies: object) => {
    writeFiles(app, { 'package.json': JSON.stringify({ name: '@tal/app', version: '1.0.0', dependencies }) });
    return carryPackages(app, supply);
  };
  const versionAt = (path: string) =>
    JSON.parse(readFileSync(join(app, 'node_modules', path, 'package.json'), 'utf8')).version;

  await carry({ '@omid/bot': '*', '@sara/engine': '2.0.0', old: 'npm:@sara/engine@1.0.0' });
  await run('app', 'npm install --no-audit');
  expect(['@sara/engine', '@omid/bot/node_modules/@sara/engine', 'old'].map(versionAt)).toEqual([
    '2.0.0',
    '1.1.0',
    '1.0.0',
  ]);

  const lock = readFileSync(join(app, 'package-lock.json'), 'utf8');
  expect(await carry({ '@sara/engine': '3.0.0' })).toEqual({ missing: ['@sara/engine 3.0.0'] });
  expect(readFileSync(join(app, 'package-lock.json'), 'utf8')).toBe(lock);

  // A lockfile that was written beside the server keeps its version, and loses the server's address.
  const entry = { version: '1.0.0', resolved: 'http://127.0.0.1:0/@sara/engine/-/engine-1.0.0.tgz' };
  writeFileSync(
    join(app, 'package-lock.json'),
    JSON.stringify({ lockfileVersion: 3, packages: { 'node_modules/@sara/engine': entry } }),
  );
  await carry({ '@sara/engine': '^1.0.0' });
  await run('app', 'npm install --no-audit');
  expect(versionAt('@sara/engine')).toBe('1.0.0');
  expect(readdirSync(join(app, '.kit/class')).filter((name) => name.endsWith('.tgz'))).toHaveLength(1);

  // A project's own copy, as of a part of the kit, is left to npm.
  const own = { dependencies: { '@tal/part': '*' }, devDependencies: { '@tal/part': 'file:.kit/part.tgz' } };
  writeFiles(app, { 'package.json': JSON.stringify(own) });
  expect(await carryPackages(app, supply)).toEqual({ missing: [] });

  writeFileSync(join(app, 'package-lock.json'), '<<<<<<< HEAD');
  await expect(carry({})).rejects.toThrow(/package-lock.json: .*Delete it/);
}, 120_000);
