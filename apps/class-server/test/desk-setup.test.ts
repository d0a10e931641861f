import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readClassSetup } from '@manyhands/class-server';
import { initClass } from '@manyhands/course';
import { expect, test } from 'vitest';
import { client, type Files, PASSWORD, tarball, writeFiles } from './support/class.ts';
import { eventually, serveClass } from './support/serve.ts';

async function atDesk(files: Files = {}, options = {}) {
  const served = await serveClass(files, options);
  const read = (name: string) => readFileSync(join(served.folder, name), 'utf8');
  return {
    ...served,
    ...(await served.teacher()),
    read,
    setup: () => readClassSetup(served.folder, options),
  };
}

const COURSE = `\ufeff# Our rules
title: Sample class   # as on the door
timezone: Asia/Tehran
calendar: persian

points:
  unmodified: {user: 1.5, author: 2} # unchanged
levels:
  # First things first
  - id: core
    rank: 1
    kinds: [game]
    closes: &due "۱۴۰۵/۰۷/۲۴ 24:00" # a Friday
  - { id: art, rank: 1, kinds: [art], closes: *due }
`.replaceAll('\n', '\r\n');

test('a setting changes its own line, and what was changed by hand meanwhile stays', async () => {
  const { open, read, folder, setup } = await atDesk({ 'course.yaml': COURSE });
  const page = await open('/desk/course');
  expect((await page.send('course')).said).toContain('nothing changed');
  expect(read('course.yaml')).toBe(COURSE);

  writeFiles(folder, { 'course.yaml': COURSE.replace('author: 2', 'author: 3') });
  expect((await page.send('course', { title: 'کلاس: نهم', 'points.git': '۲٫۵' })).said).toBe('It is saved.');
  for (const kept of [
    '\ufeff# Our rules\r\n',
    '# as on the door',
    '{user: 1.5, author: 3} # unchanged',
    '# First things',
    '# a Friday',
  ])
    expect(read('course.yaml')).toContain(kept);
  expect((await setup()).course).toMatchObject({
    title: 'کلاس: نهم',
    points: { git: 2.5, unmodified: { author: 3 } },
  });

  const before = read('course.yaml');
  const refused = await page.send('course', { 'points.unmodified.author': '5' });
  expect(refused.said).toContain('course.yaml was changed by hand');
  expect(refused.fields('course')['points.unmodified.author']).toBe('5');
  expect(read('course.yaml')).toBe(before);
});

test('windows take either calendar, levels come and go, and a slip changes nothing', async () => {
  const rulings = '- { extend: core, team: sara, until: "1405/07/30", reason: Ill }\n';
  const { open, read, setup } = await atDesk({
    'course.yaml': COURSE,
    'rulings.yaml': rulings,
    'announcements.md': '## 1405/01/01 Hello\n',
  });
  const send = async (fields) => (await open('/desk/course')).send('course', fields);
  const slips = [
    [{ 'levels.0.closes.day': '1404/12/30' }, 'the year 1404 has no such day'],
    [{ 'levels.0.opens.day': '1406/01/01' }, 'closes before it opens'],
    [{ 'points.git': 'many' }, '"many" is not a number'],
    [{ timeZone: 'Mars' }, 'is not a time zone'],
    [{ 'remove.0': 'yes' }, 'rulings.yaml, line 1'],
    [{ 'remove.0': 'yes', 'remove.1': 'yes' }, 'at least one level'],
  ] as const;
  for (const [fields, said] of slips) expect((await send(fields)).said).toContain(said);
  expect(read('course.yaml')).toBe(COURSE);

  const saved = async (page) => (page.said ? page : page.send('review'));
  const added = { 'levels.2.id': 'Games', 'levels.2.rank': '3', 'levels.2.kinds': 'app, bot' };
  await saved(await send({ 'levels.0.closes.day': '2026-10-18', 'levels.0.closes.hour': '20', ...added }));
  expect(read('course.yaml')).toContain('"1405/07/26 20:00" # a Friday');
  const before = await setup();
  expect(before.course.levels).toMatchObject([
    { closes: Date.parse('2026-10-18T16:30Z') },
    { closes: Date.parse('2026-10-16T20:30Z') },
    { id: 'Games', rank: 3, kinds: ['app', 'bot'] },
  ]);

  await saved(await send({ calendar: 'gregorian' }));
  const after = await setup();
  expect([after.fault, after.course.calendar, after.course.levels, after.rulings]).toEqual([
    undefined,
    'gregorian',
    before.course.levels,
    before.rulings,
  ]);
  expect(read('announcements.md')).toBe('## 2026-03-21 Hello\n');
});

test('a course that names no levels gets a window, and keeps the others', async () => {
  const { open, setup } = await atDesk();
  const { levels } = (await setup()).course;
  await (await open('/desk/course')).send('course', { 'levels.1.closes.day': '2030-01-01' });
  expect((await setup()).course.levels).toEqual(
    levels.with(1, { ...levels[1], closes: Date.parse('2030-01-02') }),
  );
});

test('a new class can be the sample course, once', async () => {
  const { open, folder, read, setup, restart, log } = await atDesk();
  await restart(() => {
    for (const name of readdirSync(folder))
      if (name !== 'server') rmSync(join(folder, name), { recursive: true });
    rmSync(join(folder, 'server', 'last-good'), { recursive: true });
    initClass(folder);
  });
  const page = await open('/desk');
  expect(
    (await page.send('welcome', { title: 'Booths', sample: 'photo-booth', language: 'he' })).text,
  ).toContain('הוספת תלמידים');
  expect((await setup()).course).toMatchObject({
    title: 'Booths',
    language: 'he',
    levels: [{ id: 'Filters' }, {}, {}],
  });
  expect(read('checks/filter.test.js')).toContain('submission');
  expect((await page.send('welcome', { title: 'From a second tab' })).said).toContain('דבר לא נשמר');
  expect(log).toEqual([]);
});

test('a pasted list needs no headings, and nobody gets another student’s account', async () => {
  const { open, setup, read } = await atDesk();
  const page = await open('/desk/roster');
  const shown = await page.send('roster', {
    pasted:
      'Name\nAva Sample\tava@example.org\nعلي\nمریم\nSample, Ben <BEN@example.org>\nSara Two, sara@example.net',
  });
  expect(shown.text).toContain('Students: 9');
  expect(read('roster.csv')).not.toContain('ava');
  await Promise.all([shown.send('review'), shown.send('review')]);
  expect((await setup()).students.slice(4).map(({ id, name }) => `${id} ${name}`)).toEqual([
    'ava Ava Sample',
    'student-1 علی',
    'student-2 مریم',
    'ben Sample Ben',
    'sara-2 Sara Two',
  ]);
  expect((await page.send('roster', { pasted: 'id,name\nomid,Somebody else' })).said).toContain(
    'belongs to <b>Omid</b>',
  );
  expect((await page.send('roster')).said).toContain('Choose a file');
  const old = { 'old.csv': Buffer.from([...Buffer.from('id,name\ndan,'), 0xe3, 0xef]) };
  expect((await page.send('roster', {}, old)).said).toContain(
    'old.csv: is not UTF-8 text. Choose its encoding',
  );
  expect((await page.send('roster', { encoding: 'windows-1255' }, old)).text).toContain('דן');
});

test('an export keeps its own columns through pairs, and gives the course sites their own ids back', async () => {
  const { open, read, setup, folder, as } = await atDesk();
  await (await as('tal')).upload(tarball('@owls/engine'));
  const canvas = `Student;ID;SIS User ID;SIS Login ID;Section
    Points Possible;;;;
"Sample, Ava";101;s1;Ava@example.org;9a
=1+1;102;s2;ben@example.org;9a
`;
  const shown = await (await open('/desk/roster')).send(
    'roster',
    { mode: 'replace' },
    { 'export.csv': canvas },
  );
  expect(shown.text).toMatch(/belong to nobody.*@owls\/engine.*سارا sara sara@example.org Leaves the class/);
  await shown.send('review');
  expect(readdirSync(join(folder, 'server', 'earlier'))).toEqual([expect.stringMatching(/roster\.csv$/)]);

  const pairs = await open('/desk/pairs');
  expect((await pairs.send('pair', { first: 'ava', second: 'ava' })).said).toContain(
    'two different students',
  );
  const paired = await pairs.send('pair', { first: 'ava', second: 'ben', team: 'Night Owls' });
  if (!paired.said) await paired.send('review');
  expect(read('roster.csv')).toContain('Sample, Ava;101;s1;Ava@example.org;9a;night-owls');
  expect((await pairs.send('pair', { first: 'ben', second: 'ava' })).said).toContain('not in a pair yet');
  expect((await setup()).students.map(({ team }) => team)).toEqual(['night-owls', 'night-owls']);

  expect((await open('/desk/gradebook?as=canvas')).html.split('\r\n')).toEqual([
    '\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Manyhands',
    '"Sample, Ava",101,s1,Ava@example.org,,0',
    `"'=1+1",102,s2,ben@example.org,,0`,
    '',
  ]);
  expect((await open('/desk/gradebook?as=moodle')).html).toContain(
    'Email address,Username,ID number,Full name,Manyhands\r\nava@example.org,',
  );
});

test('a roster in an old encoding is read as before once the desk has written it', async () => {
  const { open, setup, folder, restart } = await atDesk(
    { 'roster.csv': 'id,name\ndan,Dan\n' },
    { encoding: 'windows-1255' },
  );
  await restart(() =>
    writeFiles(folder, { 'roster.csv': Buffer.from([...Buffer.from('id,name\ndan,'), 0xe3, 0xef]) }),
  );
  await (await open('/desk/student?id=dan')).send('student', { emails: 'dan@example.org' });
  expect((await setup()).students).toMatchObject([{ name: 'דן', email: 'dan@example.org' }]);
});

test('slips can be printed again, and a password is reset once however often that is pressed', async () => {
  const { open, codes, as, url, folder } = await atDesk();
  const codesIn = ({ html }) => html.match(/\w{4}-\w{4}-\w{4}(?=<)/g);
  const sara = await as('sara');
  expect(codesIn(await (await open('/desk/slips')).send('slips'))).toEqual([
    codes.omid,
    codes.noam,
    codes.tal,
  ]);

  const tabs = [await open('/desk/student?id=sara'), await open('/desk/student?id=sara')];
  const sheets = await Promise.all([
    tabs[0].send('password'),
    tabs[0].send('password'),
    tabs[1].send('password'),
  ]);
  const [code, ...others] = new Set(sheets.flatMap(codesIn));
  expect(others).toEqual([]);
  expect((await sara.get('api/me')).status).toBe(401);

  await (await open('/desk/slips')).send('forget-codes');
  expect(existsSync(join(folder, 'codes.html'))).toBe(false);
  expect((await client(url).login('sara', PASSWORD, code)).status).toBe(201);
  expect(codesIn(await (await open('/desk/slips')).send('slips', { having: 'Replace' }))).toHaveLength(3);
  expect((await client(url).login('omid', PASSWORD, codes.omid)).status).toBe(401);
});

test('an announcement is previewed with its contract, and is edited or deleted without touching the others', async () => {
  const earlier = '# Notices\n\n<!-- my note -->\n## 2020-01-01 First\n\nHello\n';
  const { open, read, as, folder } = await atDesk({ 'announcements.md': earlier });
  const sara = await as('sara');
  const page = await open('/desk/news');
  expect((await page.send('news', { health: 'x' })).said).toContain('"x" is not a number');
  expect((await page.send('news')).said).toBe('Write a title or a text.');
  const typed = {
    title: '10:30 is the time',
    text: '## Why\n<b>Bring</b> **pens**',
    health: '۲۵',
    require: 'get_coins(team)',
  };
  const shown = await page.send('news', {
    ...typed,
    soldiers: 'yes',
    'soldier.2.id': 'scout',
    'soldier.2.cost': '4',
    'soldier.2.power': '1',
  });
  expect(shown.text).toContain(
    '10:30 is the time Why <b>Bring</b> pens Castles now start with 25 health, not 20.',
  );
  expect((await shown.follow('Go back')).fields('news')).toMatchObject(typed);
  await shown.send('review');
  expect((await sara.get('api/contract')).json).toMatchObject({
    options: { duel: { health: 25, soldiers: { scout: { cost: 4 } } } },
    require: ['get_coins'],
  });
  expect(read('announcements.md').startsWith(earlier)).toBe(true);

  const editing = await (await open('/desk/news')).follow('Edit');
  await (await editing.send('news', { title: 'Pens' })).send('review');
  expect((await sara.get('api/contract')).json.options.duel.health).toBe(25);
  expect((await editing.send('news', { title: 'Stale' })).said).toContain('nothing was saved');

  const deleting = await (await open('/desk/news')).send('delete-news');
  writeFiles(folder, { 'announcements.md': read('announcements.md').replace('Hello', 'By hand') });
  await deleting.send('review');
  expect(read('announcements.md').trim()).toBe(earlier.replace('Hello', 'By hand').trim());
});

test('an Excel roster can be paired, and a newcomer does not get the account of a student who left', async () => {
  const { open, folder, setup } = await atDesk();
  const roster = async (fields, files?: Files) => (await open('/desk/roster')).send('roster', fields, files);
  const { bytes } = await open('/desk/gradebook?as=xlsx');
  await (await roster({ mode: 'replace' }, { 'class.xlsx': bytes })).send('review');
  const rosters = () => readdirSync(folder).filter((name) => name.startsWith('roster'));
  expect(rosters()).toEqual(['roster.xlsx']);
  const drawn = await (await open('/desk/pairs')).send('pair', { press: 'Pair everyone else at random' });
  expect(drawn.text).toContain('will be written anew');
  await drawn.send('review');
  expect([rosters(), (await setup()).students.map(({ team }) => team)]).toEqual([
    ['roster.csv'],
    ['omid-sara', 'omid-sara', 'owls', 'owls'],
  ]);

  await (await (await open('/desk/student?id=tal')).send('student', { press: 'Remove from the class' })).send(
    'review',
  );
  expect((await roster({ pasted: '۱.\tTal' })).text).toContain('Tal tal-2');
  expect((await roster({ pasted: 'טל, tal@example.org' })).text).toContain('come back with them: tal.');
});

test('the ranking is shown to students only after a second look', async () => {
  const { open, as, read } = await atDesk({ 'server.yaml': '# Ours\nupstream: none\n' });
  const shown = await (await open('/desk/grades')).send('ranking');
  expect(read('server.yaml')).not.toContain('ranking');
  const grades = await shown.send('review');
  expect(read('server.yaml')).toBe('# Ours\nupstream: none\nranking: yes\n');
  const sara = await as('sara');
  await eventually(async () => (await sara.get('gallery/points')).text).toContain('נועם');
  await grades.send('ranking');
  expect((await sara.get('gallery/points')).text).not.toContain('נועם');
});

test('a file with a fault is named and left alone, and a password can still be reset', async () => {
  const { open, read, folder } = await atDesk();
  const student = await open('/desk/student?id=sara');
  const broken = '- { add: 1, student: "sara\n';
  writeFiles(folder, { 'rulings.yaml': broken });
  expect((await open('/desk')).text).toContain('rulings.yaml, line');
  expect((await student.send('points', { points: '1', reason: 'Helped' })).said).toContain(
    'rulings.yaml, line',
  );
  expect((await open('/desk/gradebook?as=csv')).status).toBe(409);
  expect(read('rulings.yaml')).toBe(broken);
  expect((await (await open('/desk/student?id=sara')).send('password')).html).toMatch(/\w{4}-\w{4}-\w{4}</);
});

test('what is handed out is never replaced, and a tournament takes only the games on offer', async () => {
  const { open, read } = await atDesk();
  const course = await open('/desk/course');
  expect((await course.send('starter', {}, { 'کمک.js': 'one' })).said).toBe('It is saved.');
  expect((await course.send('starter', {}, { 'کمک.js': 'two' })).said).toContain(
    'another file called کمک.js',
  );
  expect(read('starter/کمک.js')).toBe('one');

  const tournament = await open('/desk/tournament');
  expect((await tournament.send('tournament', { game: 'file:///nowhere.js' })).said).toContain(
    'Open the page again',
  );
  expect((await tournament.send('tournament', { games: '0' })).said).toContain('from 1 to 1,000');
});
