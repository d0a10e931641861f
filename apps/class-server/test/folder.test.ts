import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startClassServer } from '@manyhands/class-server';
import { openLedger, readSetup } from '@manyhands/course/folder';
import { expect, test } from 'vitest';
import { packageFiles, receiptsIn, scratch, tarball } from './support/class.ts';
import { eventually, serveClass } from './support/serve.ts';

const receiptsOf = async (folder: string) =>
  (await openLedger(folder, (await readSetup(folder)).course)).receipts;

test('the registry and lost receipts come back from the tarballs alone', async () => {
  const { as, folder, restart } = await serveClass();
  const sara = await as('sara');
  for (const version of ['1.0.0', '1.1.0', '2.0.0-beta'])
    await sara.upload(tarball('@sara/engine', { version }));
  const [packument, receipts] = [(await sara.get('@sara/engine')).json, receiptsIn(folder)];
  expect(packument['dist-tags']).toEqual({ latest: '1.1.0' });

  await restart(() => {
    rmSync(join(folder, 'received.csv'));
    writeFileSync(join(folder, 'server', 'cache', 'tarballs.json'), '{"form');
  });
  expect(receiptsIn(folder)).toEqual(receipts);
  await eventually(async () => (await sara.get('@sara/engine')).json).toEqual(packument);
  expect((await sara.get('api/me')).status).toBe(200);
});

test.each([
  ['semicolons and a byte-order mark', '\ufeffpackage;version;time\r\n@omid/old;1.0.0;2025-10-07 20:00\r\n'],
  [
    'a title, a column of notes and another order',
    'Hand-ins,,,\n\nTime,Note,Version,Package\n2025-10-07 20:00,"by hand, ok",1.0.0,@omid/old',
  ],
  ['tabs and old line endings', '"package"\t"version"\t"received"\r@omid/old\t1.0.0\t2025/10/07 8:00 PM\r'],
])('a received.csv with %s is added to, and otherwise kept', async (_, saved) => {
  const { as, folder } = await serveClass({ 'received.csv': saved });
  const { time } = (await (await as('sara')).upload(tarball('@sara/engine'))).json;
  expect(readFileSync(join(folder, 'received.csv'), 'utf8').startsWith(saved)).toBe(true);
  expect(await receiptsOf(folder)).toEqual([
    { package: '@omid/old', version: '1.0.0', time: Date.parse('2025-10-07T20:00Z') },
    { package: '@sara/engine', version: '1.0.0', time: Date.parse(time) },
  ]);
});

test('a broken or stale received.csv loses no receipt, and the teacher’s own times stand', async () => {
  const { as, folder, log } = await serveClass();
  const sara = await as('sara');
  await sara.upload(tarball('@sara/engine'));
  writeFileSync(join(folder, 'received.csv'), 'package,version,time\n@sara/engine,1.0.0,yesterday\n');
  const { status, json } = await sara.upload(tarball('@sara/engine', { version: '1.0.1' }));
  expect(status).toBe(201);
  expect(log.join()).toMatch(/received\.csv, line 2.*no receipt is lost/);

  writeFileSync(join(folder, 'received.csv'), 'package,version,time\n@sara/engine,1.0.0,2025-10-07 20:00\n');
  await eventually(() => receiptsIn(folder)).toEqual([
    ['@sara/engine', '1.0.0', '2025-10-07 20:00'],
    ['@sara/engine', '1.0.1', json.time],
  ]);
});

test('a tarball that the teacher removes is gone, and its receipt cannot be reused', async () => {
  const { as, folder } = await serveClass();
  const sara = await as('sara');
  await sara.upload(tarball('@sara/engine'));
  rmSync(join(folder, 'submissions', readdirSync(join(folder, 'submissions'))[0]));
  await eventually(async () => (await sara.get('@sara/engine')).status).toBe(404);
  expect((await sara.upload(tarball('@sara/engine', { later: true }))).json.code).toBe('version-taken');
});

test('work that was collected by hand is offered too, without its hidden files or a receipt', async () => {
  const files = Object.entries(packageFiles('@omid/engine', {}, { '.env': 'secret' }));
  const { as, folder } = await serveClass({
    ...Object.fromEntries(files.map(([path, text]) => [`submissions/usb/omid/${path}`, text])),
    'submissions/sara.tgz': tarball('@sara/engine'),
    'submissions/broken.tgz': 'no tarball',
  });
  const sara = await as('sara');
  expect((await sara.get('api/packages')).json.map(({ name }) => name)).toEqual([
    '@omid/engine',
    '@sara/engine',
  ]);
  expect((await sara.get('api/files/@omid/engine/index.js')).text).toContain('@omid/engine');
  expect((await sara.get('api/files/@omid/engine/.env')).status).toBe(404);
  expect(await receiptsOf(folder)).toEqual([]);
});

test('a second server, a taken port and a folder that is no class are refused', async () => {
  const { folder, url } = await serveClass();
  await expect(startClassServer({ folder, port: 0 })).rejects.toThrow(`already being served at ${url}`);
  await expect(serveClass({}, { port: Number(new URL(url).port) })).rejects.toThrow('is in use');
  const empty = scratch();
  await expect(startClassServer({ folder: empty, port: 0 })).rejects.toThrow('course.yaml: is missing');
  expect(readdirSync(empty)).toEqual([]);
  rmSync(empty, { recursive: true });
});
