import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { importHandIns } from '@manyhands/class-server';
import { scoreClass } from '@manyhands/course';
import { expect, test } from 'vitest';
import { type Files, packageFiles, tarball, writeFiles } from './support/class.ts';
import { inMoodle, zip } from './support/downloads.ts';
import { eventually, serveClass } from './support/serve.ts';
import { atDesk as asTeacher } from './support/teacher.ts';
import { APP, ENGINE } from './support/work.ts';

const COURSE = `title: Sample class
timeZone: UTC
levels:
  - { id: core, rank: 1, kinds: [game], closes: "2020-01-01 24:00" }
  - { id: final, rank: 3, kinds: [app] }
`;

/** Sara's engine is late, unless the course says otherwise, and Omid's app uses it. */
async function atDesk(files: Files = {}) {
  const served = await serveClass({ 'course.yaml': COURSE, ...files });
  const [sara, omid] = [await served.as('sara'), await served.as('omid')];
  await sara.upload(tarball('@sara/engine', {}, ENGINE));
  await omid.upload(tarball('@omid/app', ...APP));
  const totals = async () => (await scoreClass(served.folder)).students.slice(0, 2).map(({ total }) => total);
  const read = (name: string) => readFileSync(join(served.folder, name), 'utf8');
  return { ...served, ...(await served.teacher()), sara, omid, totals, read };
}
const ON_TIME = { 'course.yaml': COURSE.replace('2020', '2999') };

test('a ruling shows whose totals it changes, is saved once, and can be undone', async () => {
  const { open, totals, read, folder } = await atDesk({ 'rulings.yaml': '# Mine\n[]\n' });
  const finding = await (await open('/desk/findings')).follow('@sara/engine was received');
  expect((await finding.send('rule', { press: 'Release the submission' })).said).toContain(
    'Write your reason',
  );
  const reason = 'The "network" }, add: 9 # $& was down';
  const [shown, second] = [
    await finding.send('rule', { press: 'Release the submission', reason }),
    await finding.send('rule', { press: 'Let it stand', reason: 'From another tab' }),
  ];
  expect(shown.text).toContain(
    'One student’s total changes Student Now After saving Change سارا sara 0 2 +2',
  );
  expect(await totals()).toEqual([0, 1.5]);

  await Promise.all([shown.send('review'), shown.send('review')]);
  expect((await second.send('review')).said).toContain('changed since you opened');
  expect((await scoreClass(folder)).rulings).toMatchObject([{ action: 'dismiss', rule: 'late', reason }]);
  expect(await totals()).toEqual([2, 1.5]);

  writeFiles(folder, {
    'rulings.yaml': `${read('rulings.yaml')}- add: 1 # by hand\n  student: omid\n  reason: Helped\n`,
  });
  const undoing = await (await open('/desk/rulings')).send('undo', { having: 'network' });
  expect(undoing.text).toContain('سارا sara 2 0');
  await undoing.send('review');
  expect(await totals()).toEqual([0, 2.5]);
  await (await (await open('/desk/rulings')).send('undo')).send('review');
  expect(await totals()).toEqual([0, 1.5]);
  expect(read('rulings.yaml')).toMatch(/# Mine.*# Undone: - { dismiss: late.*# by hand/s);
});

test('more time and added points are previewed anew if the class changes first, and are never given twice', async () => {
  const { open, totals, folder } = await atDesk();
  const page = await open('/desk/student?id=sara');
  expect((await page.send('more-time', { 'until.day': '2019-01-01', reason: 'Ill' })).said).toContain(
    'Choose a later time',
  );
  const shown = await page.send('more-time', { 'until.day': '1500/01/01', reason: 'Ill' });
  expect(shown.text).toContain('سارا sara 0 2 +2');
  writeFiles(folder, { 'course.yaml': `${COURSE}points: { unmodified: { author: 3 } }\n` });
  const again = await shown.send('review');
  expect([again.said, again.text]).toEqual([
    expect.stringContaining('nothing was saved'),
    expect.stringContaining('0 3 +3'),
  ]);
  await again.send('review');

  const typed = { points: '-۱', reason: 'Late again' };
  const tabs = [
    await page.send('points', typed),
    await (await open('/desk/student?id=sara')).send('points', typed),
  ];
  await tabs[0].send('review');
  expect((await tabs[1].send('review')).said).toContain('already among your rulings');
  expect(await totals()).toEqual([2, 1.5]);
});

test('taking a package down names the classmates who would lose, and putting it back restores every total', async () => {
  const { open, totals, sara, folder } = await atDesk(ON_TIME);
  const move = async (action: string, name: string) =>
    (await open(`/desk/packages${action === 'put-back' ? '?show=down' : ''}`)).send(action, { having: name });
  const shown = await move('take-down', '@omid/app');
  expect(shown.text).toContain('would lose points, because this package uses their work: سارا.');
  await shown.send('review', { press: 'Take it down, and let classmates keep their points' });
  expect(await totals()).toEqual([2, 0]);
  expect((await sara.get('@omid%2fapp')).status).toBe(404);
  expect((await sara.get('gallery/points')).text).toContain('down, which costs you no points');
  await (await move('put-back', '@omid/app')).send('review');
  expect([await totals(), (await scoreClass(folder)).rulings]).toEqual([[2, 1.5], []]);

  const used = await move('take-down', '@sara/engine');
  expect(used.text).toMatch(/One student’s total changes.*سارا sara 2 0/);
  await used.send('review');
  expect(await totals()).toEqual([0, 1.5]);

  for (const [path, text] of Object.entries(packageFiles('@owls/loose')))
    writeFiles(folder, { [`submissions/owls/loose/${path}`]: text });
  await (await move('take-down', '@owls/loose')).send('review');
  expect(existsSync(join(folder, 'withdrawn/owls/loose/index.js'))).toBe(true);
  await (await move('put-back', '@owls/loose')).send('review');
  expect((await sara.get('@owls%2floose')).status).toBe(200);
});

test('a take-down that keeps no points is explained to both teams, and the lists follow at once', async () => {
  const { open, sara, omid } = await atDesk(ON_TIME);
  const pointsOf = async (student) =>
    (await student.get('gallery/points')).text.replace(/[\u2066-\u2069]/g, '');
  const isUsed = async () =>
    (await open('/desk/package?name=@sara/engine')).text.includes('Used by @omid/app');
  await eventually(isUsed).toBe(true);

  await (await (await open('/desk/packages')).send('take-down', { having: '@omid/app' })).send('review');
  expect(await isUsed()).toBe(false);
  expect(await pointsOf(omid)).toContain('@omid/app earns you no points, because');
  expect(await pointsOf(sara)).toContain('so its use of @sara/engine earns you no points');
  await (await (await open('/desk/packages?show=down')).send('put-back')).send('review');
  expect(await isUsed()).toBe(true);
  expect((await pointsOf(omid)) + (await pointsOf(sara))).not.toContain('earns you no points');
});

test('the points that classmates keep follow the rules, and a restore, while a package is down', async () => {
  const { open, totals, folder } = await atDesk(ON_TIME);
  const move = async (action: string, press?: string) =>
    (
      await (await open(`/desk/packages${press ? '' : '?show=down'}`)).send(action, { having: '@omid/app' })
    ).send('review', press ? { press } : {});
  const takeDown = () => move('take-down', 'Take it down, and let classmates keep their points');
  const backUp = async () => (await open('/desk/backup-file')).bytes;
  const restore = async (file: Buffer) =>
    (await (await open('/desk/backup')).send('open-backup', {}, { 'b.tgz': file })).send('restore');

  const whileUp = await backUp();
  await takeDown();
  const whileDown = await backUp();
  await restore(whileUp);
  expect(await totals()).toEqual([2, 0]);
  await move('put-back');
  await restore(whileDown);
  expect(await totals()).toEqual([2, 1.5]);

  await takeDown();
  const course = readFileSync(join(folder, 'course.yaml'), 'utf8');
  writeFiles(folder, { 'course.yaml': `${course}\npoints: { unmodified: { user: 1.5, author: 3 } }\n` });
  expect(await totals()).toEqual([3, 0]);
});

test("a zip's time counts once the teacher says that it is the site's, and the files outlast a refusal", async () => {
  const { folder, teacher } = await serveClass({
    'course.yaml': COURSE,
    'submissions/omid+app+1.0.0+2020-01-02T10-00-00.000Z.tgz': tarball('@omid/app', ...APP),
  });
  const { open } = await teacher();
  const file = zip({ [inMoodle('سارا', 1)]: tarball('@sara/engine', {}, ENGINE) }, '2020-01-01T10:00');
  const refused = await (await open('/desk/hand-ins')).send(
    'hand-ins',
    { 'time.day': '2020-01-01' },
    { 'a.zip': file },
  );
  expect([refused.said, refused.text]).toEqual([
    expect.stringContaining('hour'),
    expect.stringContaining('a.zip'),
  ]);

  const asked = await refused.send('hand-ins', { 'time.day': '' });
  expect(asked.text).toContain('Where did you get a.zip?');
  const doubted = await asked.send('hand-ins-from', { press: 'Someone sent it to me' });
  expect(doubted.text).toMatch(/That is late.*a student could have made that zip/);
  const again = await (await doubted.follow('Go back')).send('hand-ins');
  const shown = await again.send('hand-ins-from', { press: 'I downloaded it from Moodle' });
  expect(shown.text).toContain('سارا sara 0 2 +2');
  expect(readdirSync(join(folder, 'submissions'))).toHaveLength(1);

  writeFiles(folder, { 'course.yaml': `${COURSE}points: { unmodified: { author: 3 } }\n` });
  const changed = await shown.send('take-in');
  expect([changed.said, changed.text]).toEqual([
    expect.stringContaining('nothing was saved'),
    expect.stringContaining('سارا sara 0 3 +3'),
  ]);
  expect((await changed.send('take-in')).said).toBe('Hand-ins taken in: 1.');
  expect((await scoreClass(folder)).students[0]).toMatchObject({ id: 'sara', total: 3 });
});

test('the queue asks whose zip a script imported, and a no makes its work late', async () => {
  const { folder, teacher } = await serveClass({ 'course.yaml': COURSE });
  const files = {
    [inMoodle('سارا', 1)]: tarball('@sara/engine', {}, ENGINE),
    [inMoodle('omid', 2)]: tarball('@omid/app', ...APP),
  };
  await importHandIns(folder, [{ name: 'moodle.zip', bytes: zip(files, '2020-01-01T10:00') }]);
  const { open } = await teacher();
  const asked = await (await open('/desk/findings')).follow('Did you download the zip');
  expect(asked.text).toContain('this work was on time: @sara/engine');
  const shown = await asked.send('rule', {
    press: 'No, the work came when it was imported',
    reason: 'Sara sent it',
  });
  expect(shown.text).toContain('سارا sara 2 0');
  await shown.send('review');
  expect((await scoreClass(folder)).students[0]).toMatchObject({ id: 'sara', total: 0 });
  expect((await open('/desk/packages')).text).not.toMatch(/@sara\/engine[^@]*2020/);
});

test('starter code and a restore show whose totals they change', async () => {
  const { open, totals } = await atDesk(ON_TIME);
  const { bytes } = await open('/desk/backup-file');
  const shown = await (await open('/desk/course')).send('starter', {}, ENGINE);
  expect(shown.text).toContain('سارا sara 2 0');
  expect(await totals()).toEqual([2, 1.5]);
  await shown.send('review');
  expect((await totals())[0]).toBe(0);

  await (await (await open('/desk/packages')).send('take-down', { having: '@omid/app' })).send('review');
  const restoring = await (await open('/desk/backup')).send('open-backup', {}, { 'b.tgz': bytes });
  expect(restoring.text).toMatch(/Keep what.*Nobody’s total changes.*just as it is.*سارا sara 0 2/);
  await restoring.send('restore', { work: 'exact' });
  expect(await totals()).toEqual([2, 1.5]);
});

test('appeals and requests reach the desk, and only their own student reads the answer', async () => {
  const { open, sara, omid, as } = await atDesk();
  for (const text of ['<i>It was on time</i>', '<i>It was on time</i>', 'Two', 'Three'])
    await sara.send('POST', 'gallery/points', { text });
  expect((await sara.send('POST', 'gallery/points', { text: 'Four' })).status).toBe(429);
  expect((await omid.send('POST', 'gallery/points', { text: ' ' })).status).toBe(400);
  await omid.send('POST', 'gallery/contract', { what: 'topic', name: 'loops' });

  const page = await open('/desk/requests');
  expect(page.text).toMatch(/Waiting 4 .*<i>It was on time<\/i>.*asked for the tutorial topic loops/);
  await page.send('appeal', { answer: 'So it was' });
  expect((await page.send('appeal', { answer: 'No' })).said).toContain('changed since');
  expect((await sara.get('gallery/points')).text).toContain('answer: So it was');
  expect((await omid.get('gallery/points')).text).not.toMatch(/So it was|on time/);
  const answered = await page.send('answer', { press: 'Approve', reason: 'Good idea' });
  if (!answered.said) await answered.send('review');
  expect((await omid.get('api/class')).json.topics).toContain('loops');

  const work = { package: '@manyhands/tutorials', topic: 'oop', lesson: 'classes', drafts: {}, hints: 3 };
  const saved = { key: 'manyhands:learn:x', text: JSON.stringify(work), revision: '1', files: [], over: [] };
  const tal = await as('tal');
  await tal.send('POST', 'api/work/tal/texts', saved);
  await tal.send('POST', 'api/work/tal/texts', { ...saved, key: 'manyhands:learn:y', text: '{"topic":{}}' });
  await eventually(async () => (await open('/desk')).text).toContain('@sara/engine fails the check');
  expect((await open('/desk')).text).toMatch(
    /Signed in 3 of 4 Started 3 of 4 Published 2 of 4.*טל Has not passed the lesson classes of oop. Hints opened: 3/,
  );
  expect((await open('/desk/students?show=not-signed-in')).text).toMatch(/Stuck on נועם noam @owls – – – –$/);
});

const PLAYED = { 'server/rooms/ABCD.jsonl': 'a match', 'server/tournament/tournament.json': 'a table' };

test('a backup restores a class elsewhere, and restoring over a class loses nothing', async () => {
  const deep = `starter/${'a-long-folder/'.repeat(12)}کد.js`;
  const { open, folder, omid, read } = await atDesk({ ...ON_TIME, [deep]: 'given', ...PLAYED });
  const saved = { key: 'k', text: 'draft', revision: '1', files: [], over: [] };
  const drafts = async (student) =>
    (await student.send('POST', 'api/work/omid/news', { under: [''], has: {} })).json;
  await omid.send('POST', 'api/work/omid/texts', saved);
  const { bytes } = await open('/desk/backup-file');
  const restore = async (at, file: Buffer) =>
    (await at('/desk/backup')).send('open-backup', {}, { 'b.tgz': file });

  for (const bad of [bytes.subarray(0, -30), tarball('@sara/x'), Buffer.from('words')])
    expect((await restore(open, bad)).said).toContain('not a whole backup');

  const other = await serveClass({ 'roster.csv': 'id,name\nfox,Fox (sample)\n' });
  const there = await other.teacher();
  expect((await (await restore(there.open, bytes)).send('restore')).said).toBe('The class is restored.');
  for (const [path, text] of Object.entries({ [deep]: 'given', ...PLAYED }))
    expect(readFileSync(join(other.folder, path), 'utf8')).toBe(text);
  expect((await there.open('/desk/gradebook?as=csv')).html).toBe((await open('/desk/gradebook?as=csv')).html);
  const authorization = `Bearer ${omid.token}`;
  expect(
    (await other.guest.send('POST', 'api/work/omid/news', { under: [''], has: {} }, { authorization })).json,
  ).toEqual({ k: 'draft' });

  await omid.upload(tarball('@omid/later', APP[0]));
  await omid.send('POST', 'api/work/omid/texts', { ...saved, key: 'later' });
  writeFiles(folder, { 'course.yaml': 'title: Changed\n', 'server/rooms/ABCD.jsonl': 'a longer match' });
  const shown = await restore(open, bytes);
  expect(shown.text).toContain('newer hand-ins (1)');
  await Promise.all([shown.send('restore'), shown.send('restore')]);
  expect(readdirSync(join(folder, 'server', 'before-restore'))).toHaveLength(1);
  expect([read('course.yaml'), await drafts(omid)]).toEqual([
    ON_TIME['course.yaml'],
    { k: 'draft', later: 'draft' },
  ]);
  expect(read('received.csv').match(/@omid\/later/g)).toHaveLength(1);

  await (await restore(open, bytes)).send('restore', { work: 'exact' });
  expect([(await omid.get('@omid%2flater')).status, await drafts(omid)]).toEqual([404, { k: 'draft' }]);
  expect(read('server/rooms/ABCD.jsonl')).toBe('a longer match');
  await (await (await open('/desk/backup')).send('open-earlier')).send('restore', { work: 'exact' });
  expect((await omid.get('@omid%2flater')).status).toBe(200);
});

test('a backup has a hand-in that is taken down while it is being made', async () => {
  const name = 'sara+engine+1.0.0+2020-01-01T10-00-00.000Z.tgz';
  const first = Object.fromEntries([1, 2, 3, 4].map((at) => [`notes/${at}`, randomBytes(8e6)]));
  const { folder, url, teacher } = await serveClass({
    ...first,
    [`submissions/${name}`]: tarball('@sara/engine'),
  });
  const headers = { ...asTeacher(url), cookie: (await teacher()).cookie };
  const download = await fetch(new URL('/desk/backup-file', url), { headers });
  mkdirSync(join(folder, 'withdrawn'));
  renameSync(join(folder, 'submissions', name), join(folder, 'withdrawn', name));
  expect(gunzipSync(await download.arrayBuffer()).includes(`class/submissions/${name}`)).toBe(true);
});
