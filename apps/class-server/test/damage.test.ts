import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { expect, test } from 'vitest';
import { PASSWORD, receiptsIn, tarball, writeFiles } from './support/class.ts';
import { noise, refuseRenames } from './support/faults.ts';
import { eventually, serveClass } from './support/serve.ts';

test('a rename that is refused for a moment costs nothing', async () => {
  const { as, folder } = await serveClass();
  const sara = await as('sara');
  const refused = refuseRenames(/\.tgz$/, ['EPERM', 'EBUSY', undefined, 'EACCES']);
  const { status, json } = await sara.upload(tarball('@sara/engine'));
  expect([status, refused.length]).toEqual([201, 3]);
  expect(Date.parse(json.time)).toBeLessThanOrEqual(refused[0]);
  expect(receiptsIn(folder)).toEqual([['@sara/engine', '1.0.0', json.time]]);
});

test('a hand-in that could not be stored keeps its first time, for the same bytes alone', async () => {
  const { as, folder, log, restart } = await serveClass();
  const sara = await as('sara');
  const refused = refuseRenames(/submissions.*\.tgz$/, ['EIO', 'EIO']);
  for (const name of ['@sara/engine', '@sara/other']) {
    expect(await sara.upload(tarball(name))).toMatchObject({
      status: 507,
      json: { code: 'not-stored', message: expect.stringContaining('send it again without changing') },
    });
  }
  expect(log.join()).toMatch(/sara sent a package at .*not stored.*cannot be written \(EIO\)/);
  expect(readdirSync(join(folder, 'submissions'))).toEqual([]);

  await restart();
  expect(Date.parse((await sara.upload(tarball('@sara/engine'))).json.time)).toBeLessThanOrEqual(refused[0]);
  const changed = await sara.upload(tarball('@sara/other', { changed: true }));
  expect(Date.parse(changed.json.time)).toBeGreaterThan(refused[1]);
});

test('a tarball that is stored cut short is made whole by sending it again', async () => {
  const { as, folder, log, restart } = await serveClass();
  const sara = await as('sara');
  const bytes = tarball('@sara/engine', {}, { 'noise.bin': noise(5000) });
  const { time } = (await sara.upload(bytes)).json;
  const file = join(folder, 'submissions', readdirSync(join(folder, 'submissions'))[0]);
  await restart(() => truncateSync(file, 2048));
  expect(log.join()).toContain('is not offered to the class');
  expect((await sara.upload(tarball('@sara/engine', { later: true }))).json.code).toBe('version-taken');
  expect((await sara.upload(bytes)).json.time).toBe(time);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect((await sara.get('@sara/engine')).status).toBe(200);
});

test('a damaged account shuts out its own student, who gets a new code', async () => {
  const { as, guest, folder, log, restart } = await serveClass();
  const [sara, omid] = [await as('sara'), await as('omid')];
  const later = '{ "format": 2 }';
  await restart(() =>
    writeFiles(join(folder, 'server/accounts'), {
      '@omid.json': '',
      '@noam.json': '{ "format": 1, "code": "a", "tokens": [], "password": 5 }',
      '@tal.json': later,
    }),
  );
  expect([(await sara.get('api/me')).status, (await omid.get('api/me')).status]).toEqual([200, 401]);
  expect((await guest.login('noam', PASSWORD)).json.code).toBe('wrong-password');
  expect(log.filter((line) => line.includes('cannot sign in'))).toEqual([
    expect.stringMatching(/^omid .*@omid\.json is damaged.*manyhands class codes/),
    expect.stringMatching(/^noam .*is damaged/),
    expect.stringMatching(/^tal .*a later Manyhands/),
  ]);
  const { codes } = await issueCodes(folder);
  expect(codes.map(({ id }) => id)).toEqual(['omid', 'noam']);
  expect((await guest.login('omid', PASSWORD, codes[0].code)).status).toBe(201);
  expect(readFileSync(join(folder, 'server/accounts/@tal.json'), 'utf8')).toBe(later);
});

test('whatever else under server/ is damaged, the class starts with all its work', async () => {
  const { as, folder, restart } = await serveClass();
  const sara = await as('sara');
  await sara.upload(tarball('@sara/engine', {}, { '.git/a': '' }));
  const before = (await sara.get('@sara/engine')).json;
  const server = join(folder, 'server');
  const everyFile = () => [
    ...['running.json', 'arrivals.log', 'cache/upstream/.verdaccio-db.json'],
    ...readdirSync(server, { recursive: true }).filter(
      (path) => !`${path}`.startsWith('accounts') && statSync(join(server, `${path}`)).isFile(),
    ),
  ];
  const damages = [
    ...['', 'null', '{ "format": 1, "pid": -1, "entries": [[1, null]] }'].map(
      (text) => () => writeFiles(server, Object.fromEntries(everyFile().map((path) => [path, text]))),
    ),
    () => {
      for (const name of ['cache', 'incoming', 'last-good']) {
        rmSync(join(server, name), { recursive: true });
        writeFileSync(join(server, name), '');
      }
      mkdirSync(join(server, 'running.json'));
    },
  ];
  for (const [index, damage] of damages.entries()) {
    await restart(damage);
    expect((await sara.get('@sara/engine')).json).toEqual(before);
    expect((await sara.upload(tarball(`@sara/more-${index}`))).status).toBe(201);
  }
});

test('a faulty announcement is left out, and a faulty server.yaml shares the least', async () => {
  const { as, folder, log } = await serveClass({
    'announcements.md':
      '# News\n\n## 2026-01-01 One\n\n## Two\nDraft\n## 2026-02-30 Three\nDraft\n## 2026-03-01 Four',
    'server.yaml': 'ranking: yes\nupstream: somewhere',
    'rulings.yaml': '- { extend: ',
  });
  const sara = await as('sara');
  const { text } = await sara.get('gallery/now');
  expect(text).toMatch(/Four.*One/s);
  expect(text).not.toMatch(/Two|Three|Draft/);
  expect(log.slice(0, 4)).toEqual([
    expect.stringContaining('rulings.yaml, line 1'),
    expect.stringContaining('announcements.md, line 5: this has no date'),
    expect.stringContaining('line 7: "2026-02-30" is impossible'),
    expect.stringContaining('upstream must be npm, none, or'),
  ]);
  expect((await sara.upload(tarball('@sara/engine'))).status).toBe(201);

  writeFiles(folder, { 'announcements.md': Buffer.of(0xff, 0xfe, 0), 'course.yaml': 'title: Renamed' });
  await eventually(async () => (await sara.get('api/class')).json.name).toBe('Renamed');
  expect(log.join()).toContain('announcements.md: is not UTF-8');
});

test('after a faulty edit of the course, the roster or the rulings, the class starts as it last was', async () => {
  const good = {
    'course.yaml':
      'timeZone: UTC\nlevels: [{ id: core, rank: 1, kinds: [game], closes: "2020-01-01 10:00" }]',
    'rulings.yaml': '- { extend: core, team: sara, until: "2100-01-01", reason: A sample }',
  };
  const { as, folder, log, restart } = await serveClass(good);
  const sara = await as('sara');
  const faults = { 'rulings.yaml': '- { extend: ', 'roster.csv': '', 'course.yaml': 'title: [' };
  for (const [index, [file, text]] of Object.entries(faults).entries()) {
    await restart(() => writeFiles(folder, { [file]: text }));
    expect(log.join('\n')).toMatch(new RegExp(`${file}.*the class runs as before`));
    expect((await sara.upload(tarball(`@sara/engine-${index}`))).json.window).toBe('open');
  }
  await expect(serveClass({ 'course.yaml': 'title: [' })).rejects.toThrow('course.yaml, line 1');
});
