import { hash } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { pack } from '@manyhands/project-store/format';
import { expect, onTestFinished, test, vi } from 'vitest';
import { classFolder, client, PASSWORD, scratch, tarball } from './support/class.ts';
import { computer } from './support/computer.ts';
import { filesOf, openTab, projectsAt, textsOf } from './support/projects.ts';
import { serveClass } from './support/serve.ts';

const MEGABYTE = 2 ** 20;
const START = {
  'package.json': '{"name":"@sara/engine","manyhands":{"kind":"engine"}}',
  'a.js': 'one',
  'b.js': 'two',
};

async function saraAtWork(options = {}) {
  const served = await serveClass({}, options);
  const sara = await served.as('sara');
  const server = projectsAt(served.url, 'sara', sara.token);
  const tab = await openTab(server);
  const project = await tab.add(filesOf(START));
  await tab.push();
  return {
    ...served,
    ...{ sara, server, tab, project },
    file: join(served.folder, 'server/projects/@sara', `${project.id}.log`),
    save: (texts) => {
      project.change(filesOf(texts));
      return tab.push();
    },
    stored: async (id = project.id) => textsOf((await (await openTab(server)).open(id)).files()),
  };
}

test('a save costs what changed, a project opens in one request, and old contents are dropped', async () => {
  const { server, project, file, save, stored, restart } = await saraAtWork();
  const objects = Array.from({ length: 2000 }, (_, at) => [`.git/objects/${at}`, `object ${at}`]);
  await save(Object.fromEntries(objects));
  const [before, { projects }] = [statSync(file).size, await server.list()];
  expect(projects).toMatchObject([{ id: project.id, name: '@sara/engine', kind: 'engine' }]);
  await save({ 'a.js': 'a keystroke' });
  expect(statSync(file).size - before).toBeLessThan(300);
  expect(textsOf((await server.news(project.id, projects[0].revision)).changes)).toEqual({
    'a.js': 'a keystroke',
  });

  project.change([['b.js', undefined]]);
  for (let count = 0; count < 30; count++)
    await save({ 'a.js': `${count}`.padEnd(100_000), 'package.json': '{' });
  expect(statSync(file).size).toBeLessThan(1.5 * MEGABYTE);
  await restart();
  expect((await server.news(project.id, '')).changes).toHaveLength(2002);
  expect(await stored()).toEqual(textsOf(project.files()));
  expect((await server.list()).projects[0].name).toBe('@sara/engine');
});

test('nobody else reaches a project, and a path is never a name on the disk', async () => {
  const { as, guest, sara, project, file, save, stored } = await saraAtWork();
  const path = `api/work/sara/projects/${project.id}`;
  const body = (name) => Buffer.from(pack({ id: 'a-1', over: '' }, [[name, new Uint8Array(1)]]));
  for (const [other, code] of [
    [await as('omid'), 'not-your-scope'],
    [guest, 'signed-out'],
  ]) {
    const answers = [
      other.get(path),
      other.get('api/work/sara/projects'),
      other.send('POST', path, body('a')),
    ];
    expect((await Promise.all(answers)).map(({ json }) => json.code)).toEqual([code, code, code]);
  }
  for (const name of ['../x', 'a//b', 'a\\b', 'a\nb', '', 'x'.repeat(501)]) {
    expect((await sara.send('POST', path, body(name))).json.code).toBe('bad-request');
    expect(() => project.change(filesOf({ 'a.js': 'changed', [name]: '' }))).toThrow('cannot be named');
  }
  expect((await sara.send('POST', path, body('a').subarray(0, -1))).json.code).toBe('bad-request');
  expect((await sara.send('POST', 'api/work/sara/projects/..%2fx', body('a'))).status).toBe(404);
  const odd = { 'درس/CON:?.js': '\t\n', 'A.js': 'upper', empty: '' };
  await save(odd);
  expect(await stored()).toEqual({ ...START, ...odd });
  expect(readdirSync(join(file, '..'))).toEqual([`${project.id}.log`]);
});

test('past a limit a change is refused with nothing lost, and deleting a project makes room', async () => {
  const { sara, server, tab, project, save, stored } = await saraAtWork();
  const large = (megabytes) => new Uint8Array(megabytes * MEGABYTE);
  expect(() => project.change([['a.png', large(21)]])).toThrow(/a\.png.* is over .?20.? MB/);
  expect(() => project.change([...'abc'].map((name) => [name, large(20)]))).toThrow(/can hold .?60.? MB/);
  const many = Array.from({ length: 20_000 }, (_, at) => [`${at}`, large(0)] as const);
  expect(() => project.change(many)).toThrow(/20,000.? files/);
  await expect(
    server.save('0'.repeat(12), { id: 'a-1', over: '' }, [...many, ['x', large(0)]]),
  ).rejects.toThrow('20,000 files');
  expect(textsOf(project.files())).toEqual(START);

  // The studio's files and the projects share one quota.
  const saveFile = async (name, size) =>
    (await sara.send('POST', `api/work/sara/files/${name}`, Buffer.from(large(size)))).json;
  for (const name of 'abcdefg') await saveFile(name, 28);
  const other = await tab.add(filesOf({ 'a.png': large(3) }));
  await tab.push();
  expect((await saveFile('h', 2)).code).toBe('too-big');
  expect(await save({ 'a.js': 'kept', 'b.png': large(2) })).toBe(false);
  expect(tab.waiting()).toMatchObject([{ paths: ['a.js', 'b.png'], isRefused: true }]);
  expect(`${tab.waiting()[0].fault}`).toContain('200 MB');
  await tab.mark(other.id, true);
  expect(await tab.push()).toBe(true);
  expect((await stored())['a.js']).toBe('kept');
  await expect(tab.mark(other.id, false)).rejects.toThrow('200 MB');

  for (let count = 1; count < 50; count++) await tab.add(filesOf({ a: '' }));
  expect(await tab.push()).toBe(true);
  await expect(tab.add(filesOf(START))).rejects.toThrow(/50.? projects/);
  await expect(server.save('0'.repeat(12), { id: 'a-1', over: '' }, [])).rejects.toThrow('50 projects');
});

test('a deleted project comes back for 30 days, and also when another computer goes on with it', async () => {
  const { server, project, file, save, stored, restart } = await saraAtWork();
  const other = await openTab(server);
  await other.pull();
  const isDeleted = async () => (await server.list()).projects[0]?.isDeleted;
  await other.mark(project.id, true);
  await restart();
  expect(await isDeleted()).toBe(true);
  await other.mark(project.id, false);
  expect([await isDeleted(), await stored()]).toEqual([false, START]);
  await other.mark(project.id, true);
  await save({ 'a.js': 'more' });
  expect(await isDeleted()).toBe(false);

  await other.mark(project.id, true);
  onTestFinished(() => void vi.useRealTimers());
  const day = 24 * 60 * 60_000;
  vi.setSystemTime(Date.now() + 29 * day);
  expect(await isDeleted()).toBe(true);
  vi.setSystemTime(Date.now() + 2 * day);
  expect([await isDeleted(), readdirSync(join(file, '..'))]).toEqual([undefined, []]);
});

test('a save that was cut short is left out whole, and is no damage', async () => {
  const { file, save, stored, restart, log, server, project } = await saraAtWork();
  const before = readFileSync(file);
  await save({ 'a.js': 'half', 'b.js': 'of a commit' });
  const after = readFileSync(file);
  for (const end of [before.length + 9, after.lastIndexOf(10, -2) + 1, after.length - 1]) {
    await restart(() => writeFileSync(file, after.subarray(0, end)));
    expect(await stored()).toEqual(START);
  }
  const tab = await openTab(server);
  (await tab.open(project.id)).change(filesOf({ c: '' }));
  await tab.push();
  await restart();
  expect([await stored(), log.filter((line) => line.includes('damaged'))]).toEqual([{ ...START, c: '' }, []]);
});

test('damage costs one version of one file, is told to both, and an open tab keeps what it has', async () => {
  const workshop = scratch({ 'index.html': '' });
  const { file, save, stored, restart, log, teacher, server, tab, project } = await saraAtWork({ workshop });
  await save({ 'a.js': 'the newest', 'b.js': 'also new' });
  await save({ 'c.js': 'later' });
  await restart(() => writeFileSync(file, readFileSync(file, 'latin1').replace(btoa('the newest'), '????')));
  expect(await stored()).toEqual({ ...START, 'b.js': 'also new', 'c.js': 'later' });
  expect(log.join('\n')).toContain('sara’s project @sara/engine was damaged');
  expect((await (await teacher()).open('/desk/student?id=sara')).text).toContain('was damaged');
  const next = await openTab(server);
  await next.open(project.id);
  expect(next.notes(project.id)).toMatchObject([{ about: 'damage', paths: ['a.js'] }]);

  await tab.pull();
  await tab.push();
  const copy = (await server.list()).projects.find(({ isCopy }) => isCopy);
  expect((await stored(copy.id))['a.js']).toBe('the newest');
});

test('a file that is emptied while the server runs, or is of a later format, costs only its own project', async () => {
  const { file, save, stored, restart, log, server, tab, project } = await saraAtWork();
  writeFileSync(file, '');
  await save({ 'a.js': 'new' });
  const copy = tab.list().find(({ isCopy }) => isCopy);
  expect(await stored(copy.id)).toEqual({ ...START, 'a.js': 'new' });

  const rest = '\t{"format":2}\t\n';
  await restart(() => appendFileSync(file, hash('sha1', rest).slice(0, 16) + rest));
  const later = readFileSync(file);
  expect((await server.list()).projects).toMatchObject([{ id: copy.id }]);
  await expect(server.save(project.id, { id: 'a-1', over: '' }, [])).rejects.toThrow('Tell your teacher');
  expect([readFileSync(file).equals(later), log.join('\n').includes(file)]).toEqual([true, true]);
});

test('a backup has the projects, and restoring it keeps later work unless the teacher says otherwise', async () => {
  const { teacher, save, stored } = await saraAtWork();
  const desk = await teacher();
  const { bytes } = await (await desk.open('/desk/backup')).follow('Download');
  const restore = async (work) =>
    (await (await desk.open('/desk/backup')).send('open-backup', {}, { 'backup.tgz': bytes })).send(
      'restore',
      { work },
    );
  await save({ 'a.js': 'after the backup' });
  await restore('keep');
  expect((await stored())['a.js']).toBe('after the backup');
  await restore('exact');
  expect(await stored()).toEqual(START);
});

test('a backup that is newer than the class loses no work on a project, and neither does the class', async () => {
  const workshop = scratch({ 'index.html': 'The workshop' });
  const { teacher, save, stored, server, project } = await saraAtWork({ workshop });
  const desk = await teacher();
  const backUp = async () => (await (await desk.open('/desk/backup')).follow('Download')).bytes;
  const review = async (bytes) =>
    (await desk.open('/desk/backup')).send('open-backup', {}, { 'backup.tgz': bytes });
  const restore = async (bytes, work) => (await review(bytes)).send('restore', { work });
  const older = await backUp();
  expect((await review(older)).html).toContain('newer work on projects (0)');
  // These make the server write the project's file anew.
  for (const letter of 'abcdefgh') await save({ 'big.txt': letter.repeat(300_000) });
  await save({ 'a.js': 'newer' });
  const newer = await backUp();
  expect((await review(older)).html).toContain('newer work on projects (1)');
  await restore(older, 'keep');
  expect((await server.list()).projects).toHaveLength(1);

  await restore(older, 'exact');
  await restore(newer, 'keep');
  expect((await stored())['a.js']).toBe('newer');
  expect((await server.list()).projects).toHaveLength(1);

  await restore(older, 'exact');
  const [{ revision }] = (await server.list()).projects;
  await server.save(project.id, { id: 'other-1', over: revision }, [...filesOf({ 'a.js': 'apart' })]);
  await restore(newer, 'keep');
  await restore(newer, 'keep');
  const copies = (await server.list()).projects.filter(({ isCopy }) => isCopy);
  expect(copies).toHaveLength(1);
  expect([(await stored())['a.js'], (await stored(copies[0].id))['a.js']]).toEqual(['apart', 'newer']);
  expect((await desk.open('/desk/student?id=sara')).html).toContain('A second version');
});

test('the desk’s pass reads one student’s projects and the class’s packages, and nothing else', async () => {
  const workshop = scratch({ 'index.html': 'The workshop' });
  const { as, url, guest, teacher, project } = await saraAtWork({ workshop });
  await (await as('omid')).upload(tarball('@omid/game'));
  const { html } = await (await teacher()).open('/desk/student?id=sara');
  const [, link, pass] = new RegExp(`href="/(gallery/looking/(sara/[^#]+))#${project.id}"`).exec(html);
  expect((await guest.get(link)).text).toBe('The workshop');
  const looking = (given) => client(url, { 'x-manyhands-looking': given });
  const statuses = (given, paths) =>
    Promise.all(paths.map(async (path) => (await looking(given).get(path)).status));
  const own = `api/work/sara/projects/${project.id}`;
  const open = [own, 'api/me', 'api/outlook', 'api/packages', '@omid%2fgame', '@omid/game/-/game-1.0.0.tgz'];
  expect(await statuses(pass, open)).toEqual(open.map(() => 200));
  expect((await looking(pass).get('api/class')).json.scopes).toContain('omid');
  const shut = [
    'api/work/omid/projects',
    'api/work/sara/files/a',
    'api/mine',
    'gallery/points',
    'desk/grades',
    'left-pad',
  ];
  expect(await statuses(pass, shut)).toEqual(shut.map(() => 403));
  for (const path of [own, 'api/publish', 'api/withdraw', 'api/work/sara/news'])
    expect((await looking(pass).send('POST', path, {})).status).toBe(403);

  for (const wrong of [pass.replace('sara', 'omid'), pass.replace('/1', '/2'), 'sara/'])
    expect([
      ...(await statuses(wrong, ['api/me'])),
      (await guest.get(`gallery/looking/${wrong}`)).status,
    ]).toEqual([403, 403]);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 3 * 60 * 60_000);
  expect(await statuses(pass, [own])).toEqual([403]);
});

test('kill -9 loses no save that was acknowledged, and tears none', async () => {
  const folder = classFolder();
  const { codes } = await issueCodes(folder);
  const start = () => computer('').serve(folder, '--upstream', 'none');
  let running = await start();
  onTestFinished(async () => {
    await running.stop();
    rmSync(folder, { recursive: true, maxRetries: 3 });
  });
  const tokens = await Promise.all(
    codes.map(async ({ id, code }) => (await client(running.url).login(id, PASSWORD, code)).json.token),
  );
  const servers = () => codes.map(({ id }, at) => projectsAt(running.url, id, tokens[at]));
  const project = 'a'.repeat(12);
  // They are large enough for the file to be written anew every few saves.
  const version = (count) => ({ 'a.js': `${count}`.padEnd(100_000), '.git/HEAD': `${count}` });
  const acknowledged = codes.map(() => 0);

  const goal = 15;
  await Promise.allSettled(
    servers().map(async (server, at) => {
      for (let over = ''; ; ) {
        const count = acknowledged[at] + 1;
        over = await server.save(project, { id: `w-${count}`, over }, [...filesOf(version(count))]);
        acknowledged[at] = count;
        if (Math.min(...acknowledged) >= goal) await running.stop('SIGKILL');
      }
    }),
  );
  expect(Math.min(...acknowledged)).toBeGreaterThanOrEqual(goal);
  running = await start();
  for (const [at, server] of servers().entries())
    expect([version(acknowledged[at]), version(acknowledged[at] + 1)]).toContainEqual(
      textsOf((await server.news(project, '')).changes),
    );
});
