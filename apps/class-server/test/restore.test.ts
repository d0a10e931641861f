import { hash } from 'node:crypto';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { importHandIns, issueCodes } from '@manyhands/class-server';
import { scoreClass } from '@manyhands/course';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { client, type Files, PASSWORD, tarball } from './support/class.ts';
import { inMoodle, zip } from './support/downloads.ts';
import { serveClass } from './support/serve.ts';

async function sampleClass(files?: Files) {
  const served = await serveClass(files);
  const { open } = await served.teacher();
  return {
    ...served,
    open,
    backUp: async () => (await open('/desk/backup-file')).bytes,
    async restore(bytes: Buffer, work = 'keep') {
      const shown = await (await open('/desk/backup')).send('open-backup', {}, { 'b.tgz': bytes });
      expect((await shown.send('restore', { work })).said).toContain('The class is restored');
    },
  };
}

test('each lesson, pack and game keeps its newer version, and one that loses to other work is set aside', async () => {
  const { as, folder, backUp, restore } = await sampleClass();
  const sara = await as('sara');
  const own = join(folder, 'server/work/@sara');
  const news = async () => (await sara.send('POST', 'api/work/sara/news', { under: [''], has: {} })).json;
  async function save(texts: Record<string, string>) {
    const before = await news();
    for (const [key, text] of Object.entries(texts))
      await sara.send('POST', 'api/work/sara/texts', {
        key,
        text,
        revision: text,
        over: [`${before[key]}`],
        files: [],
      });
  }
  await save({ lesson: 'step 1', pack: 'sketch', game: 'turn 1', old: 'old 1' });
  /** As a server wrote it before its records had times. */
  function withoutTime(key: string, day: string) {
    const file = join(own, `${hash('sha256', key)}.json`);
    const { time: _, earlier: __, ...record } = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify(record));
    utimesSync(file, new Date(day), new Date(day));
  }
  withoutTime('old', '2020-01-01');
  const older = await backUp();
  await save({ lesson: 'step 2', pack: 'in colour', old: 'old 2' });
  withoutTime('old', '2020-02-01');
  const newer = await backUp();

  await restore(older, 'exact');
  await save({ pack: 'in ink', game: 'turn 2' });
  for (const backup of [newer, older, newer]) {
    await restore(backup);
    expect(await news()).toEqual({ lesson: 'step 2', pack: 'in ink', game: 'turn 2', old: 'old 2' });
  }
  const aside = readdirSync(own).filter((name) => name.endsWith('.older'));
  expect(aside.map((name) => JSON.parse(readFileSync(join(own, name), 'utf8')).text).sort()).toEqual([
    'in colour',
    'old 1',
  ]);
}, 120_000);

test('the newer password or code is kept, with the appeals of both', async () => {
  const { as, url, folder, open, backUp, restore } = await sampleClass();
  const signsIn = async (id: string, password: string, code?: string) =>
    (await client(url).login(id, password, code)).status < 300;
  const reset = async (id: string) => (await issueCodes(folder, { ids: [id] })).codes[0]?.code;
  await as('sara');
  const noam = await as('noam');
  await as('tal');
  const older = await backUp();
  await as('omid');
  await signsIn('sara', 'a newer password', await reset('sara'));
  await noam.send('POST', 'gallery/points', { text: 'In the backup' });
  const newer = await backUp();

  await restore(older, 'exact');
  expect(await signsIn('sara', PASSWORD)).toBe(true);
  await reset('tal');
  await noam.send('POST', 'gallery/points', { text: 'In the class' });
  await restore(newer);
  const tries = [
    ['sara', 'a newer password'],
    ['omid', PASSWORD],
    ['sara', PASSWORD],
    ['tal', PASSWORD],
  ];
  expect(await Promise.all(tries.map(([id, password]) => signsIn(id, password)))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  const { text } = await open('/desk/requests');
  expect([text.includes('In the backup'), text.includes('In the class')]).toEqual([true, true]);
}, 120_000);

test("a pair's branches keep the pushes of both", async () => {
  const { as, backUp, restore } = await sampleClass();
  const noam = await as('noam');
  const objects: Record<string, Uint8Array> = {};
  function add(type: string, body: string) {
    const bytes = Buffer.from(`${type} ${body.length}\0${body}`);
    objects[hash('sha1', bytes)] = deflateSync(bytes);
    return hash('sha1', bytes);
  }
  async function push(branch: string, message: string, parent?: string) {
    const by = 'Sample <noam@example.org> 0 +0000';
    const tip = add(
      'commit',
      `tree ${add('tree', '')}\n${parent ? `parent ${parent}\n` : ''}author ${by}\ncommitter ${by}\n\n${message}\n`,
    );
    const sent = Buffer.from(zipSync(objects, { level: 0 }));
    expect(
      (await noam.send('POST', `api/shared/owls/castle/push?branch=${branch}&tip=${tip}`, sent)).status,
    ).toBe(200);
    return tip;
  }
  const first = await push('main', 'First');
  for (const branch of ['art', 'sound']) await push(branch, 'First');
  const older = await backUp();
  const [main, art, only] = [
    await push('main', 'There', first),
    await push('art', 'Art', first),
    await push('only', 'Only', first),
  ];
  const newer = await backUp();

  await restore(older, 'exact');
  const [here, sound] = [await push('main', 'Here', first), await push('sound', 'Sound', first)];
  for (const backup of [newer, older, newer]) {
    await restore(backup);
    expect((await noam.get('api/shared/owls')).json).toEqual([
      { name: 'castle', tips: { main: here, [`main-restored-${main.slice(0, 7)}`]: main, art, sound, only } },
    ]);
  }
  const pulled = await noam.send('POST', 'api/shared/owls/castle/pull', {
    wanted: [main, here, art],
    had: [],
  });
  expect(pulled.status).toBe(200);
}, 120_000);

test('a receipt that an import has since corrected stays so, and its hand-in is not doubled', async () => {
  const { folder, backUp, restore } = await sampleClass({
    'course.yaml': 'timeZone: UTC\nlevels: [{ id: core, rank: 1, kinds: [game], closes: 2020-01-01 }]\n',
  });
  const files = [
    { name: 'a.zip', bytes: zip({ [inMoodle('sara', 1)]: tarball('@sara/a') }, '2020-01-01T10:00') },
  ];
  await importHandIns(folder, files);
  const late = await backUp();
  await importHandIns(folder, files, { fromSite: true });
  const stored = readdirSync(join(folder, 'submissions'));
  await restore(late);
  expect(readdirSync(join(folder, 'submissions'))).toEqual(stored);
  expect((await scoreClass(folder)).submissions).toMatchObject([
    { received: Date.parse('2020-01-01T10:00Z') },
  ]);
}, 120_000);
