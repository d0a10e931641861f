import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoreClass } from '@manyhands/course';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { receiptsIn, tarball } from './support/class.ts';
import { eventually, serveClass } from './support/serve.ts';

const [HOUR, DAY] = [3_600_000, 86_400_000];

/** A class whose level closes in two hours, on a computer whose clock can be set. */
async function withClock() {
  const { now } = Date;
  let error = 0;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => now() + error);
  onTestFinished(() => spy.mockRestore());
  const closes = new Date(now() + 2 * HOUR).toISOString();
  const served = await serveClass({
    'course.yaml': `timeZone: UTC\nlevels: [{ id: core, rank: 1, kinds: [game], closes: "${closes}" }]`,
  });
  const sara = await served.as('sara');
  let patch = 0;
  return {
    ...served,
    sara,
    setClock(ms: number) {
      error = ms;
    },
    publish: async () => (await sara.upload(tarball('@sara/engine', { version: `1.0.${patch++}` }))).json,
    async expectInOrder() {
      const times = receiptsIn(served.folder).map(([, , time]) => time);
      expect(times).toEqual([...new Set(times)].sort());
      const named = readdirSync(join(served.folder, 'submissions')).sort();
      expect(named).toEqual(times.map((time, n) => `sara+engine+1.0.${n}+${time.replaceAll(':', '-')}.tgz`));
      expect((await scoreClass(served.folder)).submissions[0].version).toBe(`1.0.${patch - 1}`);
      return times;
    },
  };
}

test.each([
  ['an hour', HOUR],
  ['twenty years', 7300 * DAY],
])('with the clock set back %s, receipts keep their order, across a restart too', async (_, back) => {
  const { publish, setClock, restart, expectInOrder, log } = await withClock();
  const { time } = await publish();
  setClock(-back);
  await publish();
  await restart();
  await publish();
  expect(log.join()).toContain('which is before the last receipt');
  setClock(0);
  await publish();
  expect((await expectInOrder())[0]).toBe(time);
});

test('with the clock set back an hour, whoever really came first is the author', async () => {
  const { sara, as, setClock, folder } = await withClock();
  const code = { 'index.js': readFileSync(repositoryPath('examples/class/submissions/fox-engine/index.js')) };
  await sara.upload(tarball('@sara/engine', {}, code));
  setClock(-HOUR);
  await (await as('omid')).upload(tarball('@omid/engine', {}, code));
  const { findings } = await scoreClass(folder);
  expect(new Set(findings.map((finding) => finding.package))).toEqual(new Set(['@omid/engine']));
  expect(findings.map(({ rule }) => rule)).toContain('same-level');
});

test.each([
  ['half a day', 'while the server runs', DAY / 2],
  ['a year', 'while the server runs', 365 * DAY],
  ['a year', 'between two runs', 365 * DAY],
])('a clock that was %s ahead, and is corrected %s, makes nobody late', async (_, when, ahead) => {
  const { publish, setClock, restart, expectInOrder, log } = await withClock();
  const { time } = await publish();
  setClock(ahead);
  if (when === 'between two runs') await restart();
  expect([(await publish()).window, (await publish()).window]).toEqual(['late', 'late']);
  if (when === 'between two runs') await restart(() => setClock(0));
  else setClock(0);
  expect((await publish()).window).toBe('open');
  const times = await expectInOrder();
  expect(times[0]).toBe(time);
  expect(Date.parse(times[3])).toBeLessThanOrEqual(Date.now());
  expect(log.filter((line) => line.startsWith('The clock was ahead'))).toHaveLength(2);
});

test('where nothing tells which clock was right, the teacher’s correction of a row settles it', async () => {
  const { publish, setClock, restart, folder, log, sara } = await withClock();
  await restart(() => setClock(DAY));
  const { time } = await publish();
  await restart(() => setClock(0));
  expect(receiptsIn(folder)[0][2]).toBe(time);
  expect(log.join()).toContain('correct the later times in received.csv');

  const file = join(folder, 'received.csv');
  writeFileSync(file, readFileSync(file, 'utf8').replace(time, new Date(Date.now() - HOUR).toISOString()));
  expect((await publish()).window).toBe('open');
  await eventually(async () => (await sara.get('@sara/engine')).json['dist-tags'].latest).toBe('1.0.1');
});
