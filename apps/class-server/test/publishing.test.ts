import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packageFiles, rawTarball, receiptsIn, tarball } from './support/class.ts';
import { openClass, serveClass } from './support/serve.ts';

const MEGABYTE = 1024 * 1024;

test('a package is stored with its receipt, and described from its tarball alone', async () => {
  const { as, folder } = await serveClass();
  const omid = await as('omid');
  const bytes = tarball(
    '@owls/engine',
    { dependencies: { '@sara/lessons': '^1.0.0' }, author: 'Sara' },
    { 'console.js': '', 'auxiliary/com10.js': '' },
  );
  const before = Date.now();
  const claims = { dependencies: { '@omid/forged': '*' }, author: 'omid', deprecated: 'no' };
  expect((await (await as('tal')).npmPublish('@owls/engine', bytes, '9.9.9', claims)).status).toBe(201);

  const [[name, version, time], another] = receiptsIn(folder);
  expect([name, version, another]).toEqual(['@owls/engine', '1.0.0', undefined]);
  expect(Date.parse(time)).toBeGreaterThanOrEqual(before);
  expect(Date.parse(time)).toBeLessThanOrEqual(Date.now());
  expect(readdirSync(join(folder, 'submissions'))).toEqual([
    `owls+engine+1.0.0+${time.replaceAll(':', '-')}.tgz`,
  ]);

  const { json, text } = await omid.get('@owls%2fengine');
  expect(json.versions['1.0.0'].dependencies).toEqual({ '@sara/lessons': '^1.0.0' });
  expect(text).not.toMatch(/omid|9\.9\.9|deprecated/);
  expect((await omid.get(json.versions['1.0.0'].dist.tarball)).bytes.equals(bytes)).toBe(true);
  expect((await omid.get('api/packages')).json).toMatchObject([
    { name, version, kind: 'game', level: 'core', team: 'owls', authors: ['נועם', 'טל'], kit: false },
  ]);
});

test('of two versions with one number sent at once, one is kept', async () => {
  const { as, folder } = await serveClass();
  const pair = [await as('noam'), await as('tal')];
  const answers = await Promise.all(pair.map((member, n) => member.upload(tarball('@owls/engine', { n }))));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(receiptsIn(folder)).toHaveLength(1);
});

test('outside its window a package is taken, and its sender is told', async () => {
  const { as, log } = await serveClass({
    'course.yaml': `timeZone: Asia/Tehran\ncalendar: persian\nlevels:
      - { id: core, rank: 1, kinds: [game], closes: "1402/01/05 24:00" }
      - { id: art, rank: 1, kinds: [art], opens: "1500/01/01 08:00" }`,
    'rulings.yaml': '- { extend: core, team: omid, until: "1500/01/01", reason: A sample }',
  });
  const sara = await as('sara');
  expect((await sara.upload(tarball('@sara/engine'))).json).toMatchObject({
    window: 'late',
    message: expect.stringContaining('closed at 1402/01/05 24:00'),
  });
  expect((await sara.upload(tarball('@sara/art', { manyhands: { kind: 'art' } }))).json.window).toBe('early');
  expect((await (await as('omid')).upload(tarball('@omid/engine'))).json.window).toBe('open');
  expect(log.filter((line) => line.includes(' published '))).toEqual([
    'sara published @sara/engine 1.0.0 (late)',
    'sara published @sara/art 1.0.0 (early)',
    'omid published @omid/engine 1.0.0',
  ]);
});

describe('refusals', () => {
  let served: Awaited<ReturnType<typeof openClass>>;
  let sara: Awaited<ReturnType<typeof served.as>>;
  let omid: typeof sara;
  const first = tarball('@sara/engine');
  beforeAll(async () => {
    served = await openClass();
    [sara, omid] = [await served.as('sara'), await served.as('omid')];
    await sara.upload(first);
  });
  afterAll(() => served.close());

  async function expectNoChange() {
    expect(readdirSync(join(served.folder, 'submissions'))).toHaveLength(1);
    expect(receiptsIn(served.folder)).toHaveLength(1);
    expect((await omid.get('@sara/engine/-/engine-1.0.0.tgz')).bytes.equals(first)).toBe(true);
  }

  test.each(['@sara/engine', '@sara/other', '@owls/art', '@manyhands/core', '@stranger/x'])(
    'omid cannot publish %s',
    async (name) => {
      const bytes = tarball(name, { version: '2.0.0' });
      const answers = [
        await omid.upload(bytes),
        await omid.npmPublish(name, bytes),
        await omid.npmPublish('@omid/x', bytes),
      ];
      for (const { status, json } of answers) {
        expect([status, json.code]).toEqual([403, 'not-your-scope']);
        expect(json.message).toContain('"@omid/"');
      }
      await expectNoChange();
    },
  );

  test('a version never changes, though the same bytes may come again', async () => {
    const { status, json } = await sara.npmPublish('@sara/engine', tarball('@sara/engine', { other: true }));
    expect([status, json.code]).toEqual([409, 'version-taken']);
    expect(json.message).toContain('"1.0.1"');
    expect((await sara.upload(first)).json.time).toBe(receiptsIn(served.folder)[0][2]);
    await expectNoChange();
  });

  test.each([
    ['DELETE', '@sara%2fengine/-rev/1'],
    ['DELETE', '@sara/engine/-/engine-1.0.0.tgz/-rev/1'],
    ['PUT', '@sara%2fengine/-rev/1'],
    ['PUT', '@sara%2fengine'],
    ['PUT', '-/package/@sara%2fengine/dist-tags/latest'],
    ['DELETE', '-/package/@sara%2fengine/dist-tags/latest'],
  ])('%s %s changes nothing, even for the author', async (method, path) => {
    const body = { name: '@sara/engine', versions: { '1.0.0': { deprecated: 'old' } }, 'dist-tags': {} };
    expect((await sara.send(method, path, body)).json.code).toBe('permanent');
    expect((await omid.send(method, path, body)).status).toBe(403);
    await expectNoChange();
  });

  test('a package that is too big is told the limit', async () => {
    const justOver = tarball('@sara/big', {}, { 'noise.bin': randomBytes(20 * MEGABYTE) });
    const answers = [
      await sara.upload(justOver),
      await sara.npmPublish('@sara/big', justOver),
      await sara.npmPublish('@sara/big', Buffer.alloc(30 * MEGABYTE)),
    ];
    for (const { status, json } of answers)
      expect([status, json.message]).toEqual([413, expect.stringContaining('over 20 MB')]);
    const zeros = await sara.upload(gzipSync(Buffer.alloc(101 * MEGABYTE), { level: 1 }));
    expect(zeros.json.message).toContain('more than 100 MB');
    const many = Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`${n}.txt`, '']));
    expect((await sara.upload(tarball('@sara/big', {}, many))).json.message).toContain(
      'more than 5000 files',
    );
    await expectNoChange();
  });

  const manifest = { path: 'package/package.json', data: packageFiles('@sara/odd')['package.json'] };
  const others = packageFiles('@omid/framed')['package.json'];
  test.each([
    ['no tarball', Buffer.from('hello'), 'not a whole .tgz'],
    ['an empty body', Buffer.alloc(0), '.tgz'],
    ['a cut tarball', first.subarray(0, -20), 'not a whole .tgz'],
    ['two layers of gzip', gzipSync(first), 'holds no package'],
    ['no manifest', rawTarball([{ path: 'package/a.js' }]), 'no package.json'],
    ['broken JSON', rawTarball([{ ...manifest, data: '{,}' }]), 'not valid JSON'],
    [
      'a second package',
      rawTarball([manifest, { path: 'other/package.json', data: others }]),
      'not a plain path',
    ],
    ['a second manifest', rawTarball([manifest, { path: 'package/Package.json', data: others }]), 'twice'],
    ['a path that leaves', rawTarball([manifest, { path: 'package/../../x' }]), 'not a plain path'],
    ['a link', rawTarball([manifest, { path: 'package/x', linkpath: '../roster.csv' }]), 'is a link'],
    ...[
      'aux.js',
      'src/NUL',
      'com1.tar.gz',
      'con/a.js',
      'what?.md',
      'a*b',
      '"a".js',
      'notes.',
      'art /a.png',
    ].map((path) => [
      `the name ${path}`,
      tarball('@sara/odd', {}, { [path]: '' }),
      `install "${path}": Windows`,
    ]),
    ['a package named as a device', tarball('@sara/prn'), 'Change "name"'],
    ['two spellings of one letter', tarball('@sara/odd', {}, { '\u00e9': '', 'e\u0301': '' }), 'twice'],
    ['a capital letter', tarball('@sara/Engine'), '"name" must look like'],
    ['half a version', tarball('@sara/odd', { version: '1.0' }), 'three numbers'],
    ['no kind', tarball('@sara/odd', { manyhands: {} }), 'one of: tutorial, game'],
    [
      'a list of dependencies',
      tarball('@sara/odd', { dependencies: ['x'] }),
      '"dependencies" must look like',
    ],
    [
      'an install script',
      tarball('@sara/odd', { scripts: { postinstall: 'x' } }),
      "each classmate's computer",
    ],
  ])('%s is a bad package', async (_, bytes, words) => {
    const { status, json } = await sara.upload(bytes);
    expect([status, json.code, json.message]).toEqual([400, 'bad-package', expect.stringContaining(words)]);
    await expectNoChange();
  });
});

test('the gallery does not call the kit’s packages unused, since their uses are not counted', async () => {
  const { as } = await serveClass({}, { kit: [{ tarball: tarball('@manyhands/engine') }] });
  const sara = await as('sara');
  await sara.upload(tarball('@sara/engine'));
  const page = async (name: string) => (await sara.get(`gallery/package/${name}`)).text;
  expect(await page('@sara/engine')).toContain('Not used yet');
  expect(await page('@manyhands/engine')).toContain('npm install');
  expect(await page('@manyhands/engine')).not.toContain('Not used yet');
});
