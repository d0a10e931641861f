import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { packClass } from '@manyhands/class-server';
import { expect, onTestFinished, test } from 'vitest';
import { tarball, writeFiles } from '../../class-server/test/support/class.ts';
import { computer } from '../../class-server/test/support/computer.ts';

/** A stand-in for the public registry. It has every name that it is asked for, as a stranger could. */
async function publicRegistry() {
  const asked = new Set<string>();
  const server = createServer(({ url = '', headers }, response) => {
    const [name = '', file] = decodeURIComponent(url.slice(1)).split('/-/');
    asked.add(name);
    const dist = { tarball: `http://${headers.host}/${name}/-/a.tgz` };
    const versions = { '1.0.0': { name, version: '1.0.0', dist } };
    response.end(file ? tarball(name) : JSON.stringify({ name, 'dist-tags': { latest: '1.0.0' }, versions }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { asked, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

test("at home, the public registry is asked for libraries and never for a classmate's name", async () => {
  const { asked, url } = await publicRegistry();
  const { home, attempt, run } = computer(url);
  onTestFinished(() => rmSync(home, { recursive: true }));
  const publish = (name: string, fields = {}) =>
    writeFiles(home, {
      [`class/submissions/${name.slice(1).replace('/', '+')}+1.0.0+2020-01-01T10-00-00.000Z.tgz`]: tarball(
        name,
        fields,
      ),
    });
  const pack = (out: string) => packClass({ folder: join(home, 'class'), out: join(home, out) });
  const roster = 'id,name,team\nsara,Sara,\nomid,Omid,\nnoam,Noam,owls\ntal,Tal,owls\n';
  writeFiles(home, { 'class/course.yaml': 'title: Sample class\n', 'class/roster.csv': roster });
  publish('@sara/engine');
  publish('@sara/bot', { dependencies: { '@sara/engine': 'latest' } });
  await pack('old');
  writeFiles(home, { 'class/roster.csv': `${roster}dana,Dana,\n` });
  publish('@dana/engine');
  await pack('new');

  function install(dependencies: object, from = 'old') {
    writeFiles(home, {
      'app/package.json': JSON.stringify({ name: '@owls/app', version: '1.0.0', dependencies }),
    });
    return attempt('app', `manyhands install --from ../${from}`);
  }
  const has = (name: string) => existsSync(join(home, 'app/node_modules', name));

  // These had published nothing when the file was made.
  const lacking = await install({ '@omid/engine': '^1.0.0', other: 'npm:@tal/engine@1.0.0' });
  expect(lacking).toMatchObject({
    status: 1,
    output: expect.stringMatching(/does not have @omid\/engine \^1.0.0, @tal\/engine 1.0.0/),
  });
  // No lockfile can answer for a tag, so npm would go and ask.
  for (const spec of ['latest', 'next'])
    expect(await install({ '@sara/engine': spec })).toMatchObject({
      status: 1,
      output: expect.stringMatching(/package.json.*"1.0.0"/s),
    });
  const overrides = { '@sara/engine': 'npm:@omid/engine@1.0.0' };
  writeFiles(home, {
    'other/package.json': JSON.stringify({ name: '@owls/b', dependencies: { '@sara/bot': '*' }, overrides }),
  });
  await attempt('other', 'manyhands install --from ../old');

  // Dana joined after the old file was made, and a partner with the new one added her package.
  const needs = { '@dana/engine': '1.0.0', '@sara/bot': '1.0.0', '@library/maths': '1.0.0' };
  expect(await install(needs, 'new')).toMatchObject({ status: 0 });
  rmSync(join(home, 'app/node_modules'), { recursive: true });
  expect(await install(needs)).toMatchObject({ status: 0 });
  rmSync(join(home, 'app/node_modules'), { recursive: true });
  await run('app', 'npm install --no-audit');
  expect([...Object.keys(needs), '@sara/engine'].map(has)).toEqual([true, true, true, true]);
  expect((await install({ ...needs, '@dana/more': '1.0.0' })).output).toContain('does not have @dana/more');
  expect([...asked]).toEqual(['@library/maths']);
}, 240_000);
