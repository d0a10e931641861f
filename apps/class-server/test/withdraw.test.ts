import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoreClass } from '@manyhands/course';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { receiptsIn, tarball } from './support/class.ts';
import { refuseRenames } from './support/faults.ts';
import { serveClass } from './support/serve.ts';

const ENGINE = readFileSync(repositoryPath('examples/class/submissions/fox-engine/index.js'), 'utf8');
const withdraw = (student, name: string) => student.send('POST', 'api/withdraw', { name });

test('a withdrawn package is kept, but is not offered or scored, and a new version brings it back', async () => {
  const { as, guest, folder, restart, log } = await serveClass();
  const [noam, tal, sara] = [await as('noam'), await as('tal'), await as('sara')];
  const sent = ['1.0.0', '1.1.0'].map((version) => tarball('@owls/engine', { version }));
  for (const bytes of sent) await noam.upload(bytes);
  const [names, receipts] = [readdirSync(join(folder, 'submissions')), receiptsIn(folder)];
  expect((await withdraw(sara, '@owls/engine')).json.code).toBe('not-your-scope');
  expect((await withdraw(guest, '@owls/engine')).json.code).toBe('signed-out');
  expect((await withdraw(tal, '@owls/other')).json.code).toBe('not-found');

  refuseRenames(/withdrawn/, [undefined, 'EIO']);
  expect((await withdraw(tal, '@owls/engine')).json.code).toBe('not-stored');
  expect(readdirSync(join(folder, 'submissions'))).toEqual(names);

  for (const { json } of await Promise.all([tal, tal].map((member) => withdraw(member, '@owls/engine'))))
    expect(json).toMatchObject({ name: '@owls/engine', versions: ['1.0.0', '1.1.0'] });
  expect(log.filter((line) => line === 'tal withdrew @owls/engine')).toHaveLength(1);
  await restart();
  expect([readdirSync(join(folder, 'withdrawn')), receiptsIn(folder)]).toEqual([names, receipts]);
  expect((await scoreClass(folder)).submissions).toEqual([]);
  expect((await sara.get('api/packages')).json).toEqual([]);
  for (const path of ['@owls/engine', '@owls/engine/-/engine-1.0.0.tgz', 'api/files/@owls/engine/index.js'])
    expect(await sara.get(path)).toMatchObject({
      status: 404,
      text: expect.stringContaining('was withdrawn'),
    });

  const [own] = (await noam.get('api/mine')).json;
  expect(own.withdrawn).toBe(true);
  expect((await noam.get(own.versions[0].tarball)).bytes.equals(sent[0])).toBe(true);
  expect((await noam.upload(sent[0])).json.message).toContain('"1.1.1"');
  await noam.upload(tarball('@owls/engine', { version: '1.1.1' }));
  expect(Object.keys((await sara.get('@owls/engine')).json.versions)).toEqual(['1.1.1']);
});

test('nothing is withdrawn that another team needs, copied or earns from', async () => {
  const { as, folder } = await serveClass({ 'submissions/by-hand.tgz': tarball('@sara/by-hand') });
  const [sara, omid, tal] = [await as('sara'), await as('omid'), await as('tal')];
  const app = (name: string, fields: object, files = {}) =>
    tarball(name, { manyhands: { kind: 'app' }, ...fields }, files);
  await sara.upload(tarball('@sara/copied', {}, { 'index.js': ENGINE }));
  for (const name of ['@sara/aliased', '@sara/used']) await sara.upload(tarball(name));
  await omid.upload(app('@omid/old', { devDependencies: { engine: 'npm:@sara/aliased@1' } }));
  await omid.upload(app('@omid/old', { version: '2.0.0' }));
  await omid.upload(
    app(
      '@omid/game',
      { dependencies: { '@sara/used': '^1.0.0' } },
      { 'index.js': "import { from } from '@sara/used';\nconsole.log(from);\n" },
    ),
  );
  // It is asked for at once, before the class has been scored again.
  await tal.upload(tarball('@owls/same-level', {}, { 'index.js': ENGINE }));

  const asked = [
    [sara, '@sara/copied', 'ask-teacher'],
    [tal, '@owls/same-level', 'ask-teacher'],
    [sara, '@sara/aliased', 'in-use'],
    [sara, '@sara/used', 'in-use'],
    [omid, '@omid/game', 'gives-points'],
    [sara, '@sara/by-hand', 'ask-teacher'],
  ] as const;
  for (const [student, name, code] of asked) {
    const { json } = await withdraw(student, name);
    expect([name, json.code]).toEqual([name, code]);
    expect(json.message.replace(name, '')).not.toMatch(/cop[yi]/);
  }
  await tal.upload(app('@owls/game', {}, { 'index.js': ENGINE }));
  expect((await withdraw(sara, '@sara/copied')).json.code).toBe('in-use');
  expect(readdirSync(folder)).not.toContain('withdrawn');
});
