import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { client, tarball } from './support/class.ts';
import { serveClass } from './support/serve.ts';

const MEGABYTE = 2 ** 20;
const change = (key, text, over = [], files = []) => ({ over, key, text, revision: `of ${text}`, files });
const workOf = (student, id) => ({
  save: async (...args: Parameters<typeof change>) =>
    (await student.send('POST', `api/work/${id}/texts`, change(...args))).json,
  news: async (has = {}, under = ['']) =>
    (await student.send('POST', `api/work/${id}/news`, { under, has })).json,
  saveFile: async (name, bytes) => (await student.send('POST', `api/work/${id}/files/${name}`, bytes)).json,
  file: (name) => student.get(`api/work/${id}/files/${name}`),
});

test('work outlasts a restart, and replaces only what its page has seen', async () => {
  const { as, restart } = await serveClass();
  const work = workOf(await as('sara'), 'sara');
  expect(await work.save('a:../درس', 'one')).toEqual({ saved: true });
  expect(await work.save('a:../درس', 'one')).toEqual({ saved: true });
  expect(await work.save('a:../درس', 'other')).toEqual({ theirs: 'one' });
  const both = await Promise.all(['two', 'three'].map((text) => work.save('a:../درس', text, ['of one'])));
  expect(both.filter(({ saved }) => saved)).toHaveLength(1);
  const { theirs } = both.find(({ saved }) => !saved);

  expect(await work.save('b:pack', 'a pack', [], ['x.png'])).toEqual({ missing: ['x.png'] });
  await work.saveFile('x.png', Buffer.from('pixels'));
  expect(await work.save('b:pack', 'a pack', [], ['x.png'])).toEqual({ saved: true });
  await restart();
  expect(await work.news({}, ['a:'])).toEqual({ 'a:../درس': theirs });
  expect(await work.news({ 'a:../درس': `of ${theirs}` })).toEqual({ 'b:pack': 'a pack' });
  expect((await work.file('x.png')).text).toBe('pixels');
});

test('nobody else reaches it, not even a partner, and it is no package', async () => {
  const { as, guest, folder } = await serveClass();
  const [noam, tal] = [await as('noam'), await as('tal')];
  await workOf(noam, 'noam').save('key', 'private');
  await workOf(noam, 'noam').saveFile('x.png', Buffer.from('private'));
  for (const [other, code] of [
    [tal, 'not-your-scope'],
    [guest, 'signed-out'],
  ]) {
    const work = workOf(other, 'noam');
    const answers = [await work.news(), await work.save('key', ''), await work.saveFile('x.png', 'x')];
    expect([...answers, (await work.file('x.png')).json]).toMatchObject(Array(4).fill({ code }));
  }
  expect([await workOf(tal, 'tal').news(), (await workOf(tal, 'tal').file('x.png')).status]).toEqual([
    {},
    404,
  ]);
  const fromGame = await noam.send('POST', 'api/work/noam/texts', change('key', ''), { origin: 'null' });
  expect(fromGame.json.code).toBe('cross-site');
  expect([(await tal.get('api/packages')).json, readdirSync(join(folder, 'submissions'))]).toEqual([[], []]);
});

test('past its limits work is refused, and files that nothing needs make room', async () => {
  const { as, folder } = await serveClass();
  const sara = await as('sara');
  const work = workOf(sara, 'sara');
  expect((await work.save('key', 'x'.repeat(4 * MEGABYTE))).code).toBe('too-big');
  expect((await work.saveFile('huge', Buffer.alloc(30 * MEGABYTE + 1))).code).toBe('too-big');
  expect((await sara.send('POST', 'api/work/sara/texts', { key: 1 })).json.code).toBe('bad-request');
  const large = Buffer.alloc(30 * MEGABYTE);
  for (const name of 'abcdef') await work.saveFile(name, large);
  await work.save('pack', 'a pack', [], ['a']);
  expect((await work.saveFile('g', large)).code).toBe('too-big');

  const own = join(folder, 'server/work/@sara');
  for (const name of readdirSync(own)) utimesSync(join(own, name), 0, 0);
  expect(await work.saveFile('g', large)).toEqual({ saved: true });
  expect([(await work.file('a')).status, (await work.file('b')).status]).toEqual([200, 404]);
});

test('a damaged text is set aside, and the rest opens', async () => {
  const { as, folder, log, restart } = await serveClass();
  const work = workOf(await as('sara'), 'sara');
  const own = join(folder, 'server/work/@sara');
  await work.save('first', 'one');
  const [first] = readdirSync(own);
  await work.save('second', 'two');
  await restart(() => writeFileSync(join(own, first), ''));
  expect(await work.news()).toEqual({ second: 'two' });
  expect(log.join('\n')).toContain('is damaged');
});

test('a game in the gallery reaches its own saves alone, within its limits, until its player signs out', async () => {
  const { as, url } = await serveClass();
  const [sara, omid] = [await as('sara'), await as('omid')];
  await workOf(sara, 'sara').save('lesson', 'private');
  async function play(player, name) {
    await omid.upload(tarball(name, { manyhands: { kind: 'app' } }, { 'dist/index.html': 'A game' }));
    const start = (await player.get(`play/${name}/`, { accept: 'text/html' })).headers.get('location');
    const { send } = client(new URL(`${start}-/`, url).href, { origin: 'null' });
    return workOf({ send: (method, path, body) => send(method, path.replace('api/', ''), body) }, 'player');
  }
  const [game, other, omids] = [
    await play(sara, '@omid/a'),
    await play(sara, '@omid/b'),
    await play(omid, '@omid/a'),
  ];
  expect(await game.save('lesson', 'a match')).toEqual({ saved: true });
  expect([await game.news(), await other.news(), await omids.news()]).toEqual([
    { lesson: 'a match' },
    {},
    {},
  ]);
  expect(await workOf(sara, 'sara').news({}, ['lesson'])).toEqual({ lesson: 'private' });

  expect((await game.save('large', 'x'.repeat(MEGABYTE / 2))).code).toBe('too-big');
  for (let count = 1; count < 30; count++) await game.save(`${count}`, 'a match');
  expect((await game.save('one more', 'a match')).code).toBe('too-big');
  await sara.send('POST', 'api/sign-out');
  expect((await game.news()).code).toBe('signed-out');
});
