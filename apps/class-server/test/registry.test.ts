import { hash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, packageFiles, receiptsIn, tarball, writeFiles } from './support/class.ts';
import { computer } from './support/computer.ts';
import { serveClass } from './support/serve.ts';

/** A registry that has every name, as a public one might. */
async function mockUpstream() {
  const asked: string[] = [];
  const secrets: unknown[] = [];
  const server = createServer(({ url = '', headers }, response) => {
    const [name = '', file] = decodeURIComponent(url.slice(1)).split('/-/');
    asked.push(name);
    secrets.push(...[headers.authorization, headers.cookie].filter(Boolean));
    const bytes = tarball(name);
    const dist = { tarball: `http://${headers.host}/${name}/-/x-1.0.0.tgz`, shasum: hash('sha1', bytes) };
    const versions = { '1.0.0': { name, version: '1.0.0', dist } };
    response.end(file ? bytes : JSON.stringify({ name, 'dist-tags': { latest: '1.0.0' }, versions }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, asked, secrets };
}

test('the class’s and the kit’s names never go upstream, and all others do', async () => {
  const upstream = await mockUpstream();
  const { as } = await serveClass(
    {},
    { upstream: upstream.url, kit: [{ tarball: tarball('@manyhands/core') }] },
  );
  const sara = await as('sara');
  await sara.upload(tarball('@sara/engine'));
  for (const path of [
    '@sara/other',
    '@SARA%2Fother',
    '%40owls/x',
    '@tal/x/-/x-1.0.0.tgz',
    '@manyhands/missing',
    '@manyhands/core/-/core-2.0.0.tgz',
    '@sara%252fother',
    '@sara/engine/2.0.0',
    '-/v1/search?text=@sara',
  ]) {
    expect([path, (await sara.get(path)).status]).toEqual([path, 404]);
  }
  for (const name of ['@sara/engine', '@manyhands/core']) expect((await sara.get(name)).json.name).toBe(name);
  expect(upstream.asked).toEqual([]);

  const outsiders = ['@outside/library', 'library', 'kit', 'api', 'rooms', 'gallery', 'play'];
  for (const name of outsiders) {
    const { dist } = (await sara.get(name)).json.versions['1.0.0'];
    expect(dist.tarball).not.toContain(upstream.url);
    expect((await sara.get(dist.tarball)).bytes.equals(tarball(name))).toBe(true);
  }
  expect([...new Set(upstream.asked)]).toEqual(outsiders);
  expect(upstream.secrets).toEqual([]);
});

test('with no upstream, a stranger’s package is plainly missing', async () => {
  const { as } = await serveClass();
  expect((await (await as('sara')).get('library')).json.message).toContain("only the class's packages");
});

test('plain npm signs in, publishes and installs, and so does pnpm', async () => {
  const upstream = await mockUpstream();
  const { url, as, folder } = await serveClass({}, { upstream: upstream.url });
  await as('sara');
  const laptop = computer(url);
  onTestFinished(() => rmSync(laptop.home, { recursive: true }));
  const login = (password: string) => {
    const child = laptop.start('.', 'npm login');
    child.stdout.on('data', (chunk) => {
      if (/Username/.test(chunk)) child.stdin.write('sara\n');
      if (/Password/.test(chunk)) child.stdin.write(`${password}\n`);
    });
    return laptop.finish(child);
  };
  expect(await login('not the password')).toMatchObject({
    status: 1,
    output: expect.stringContaining('password is wrong'),
  });
  expect((await login(PASSWORD)).status).toBe(0);

  writeFiles(
    join(laptop.home, 'engine'),
    packageFiles('@sara/engine', { dependencies: { library: '^1.0.0' } }),
  );
  expect((await laptop.attempt('engine', 'npm publish')).output).toContain('@sara/engine 1.0.0 was received');
  expect((await laptop.attempt('engine', 'npm unpublish --force')).output).toContain('nobody can delete');
  writeFiles(join(laptop.home, 'art'), packageFiles('@sara/art'));
  await laptop.run('art', 'pnpm publish --no-git-checks');
  expect(receiptsIn(folder).map(([name]) => name)).toEqual(['@sara/engine', '@sara/art']);

  for (const command of ['npm install', 'pnpm add']) {
    const app = writeFiles(join(laptop.home, command[0]), { 'package.json': '{}' });
    await laptop.run(command[0], `${command} @sara/engine`);
    expect(readFileSync(join(app, 'node_modules/@sara/engine/index.js'), 'utf8')).toContain('@sara/engine');
  }
  expect(new Set(upstream.asked)).toEqual(new Set(['library']));
});

test('a package that names an earlier kit installs with the class’s', async () => {
  const { as } = await serveClass();
  const sara = await as('sara');
  const dependencies = { '@manyhands/core': '^0.0.0', '@omid/art': '^1.2.0' };
  await sara.upload(
    tarball('@sara/engine', { dependencies, peerDependencies: { '@manyhands/assets': '0.0.0' } }),
  );
  expect((await sara.get('@sara%2fengine')).json.versions['1.0.0']).toMatchObject({
    dependencies: { '@manyhands/core': '*', '@omid/art': '^1.2.0' },
    peerDependencies: { '@manyhands/assets': '*' },
  });
});
