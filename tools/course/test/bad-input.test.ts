import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { explain, InputError, scoreClass } from '@manyhands/course';
import excel from 'exceljs';
import { describe, expect, test } from 'vitest';
import { packageFiles, submission, within } from './support/class-folder.ts';
import { classFolder, ENGINE, inOrder, onSara, sara, score, scoreFolder, tarball } from './support/score.ts';

const omid = submission('@omid/app', 'app', {}, onSara);
const closing = async (closes: string, top = 'timeZone: Asia/Tehran\ncalendar: persian') => {
  const course = `${top}\nlevels: [{ id: a, rank: 0, kinds: [game], closes: "${closes}" }]`;
  return new Date((await score({ 'course.yaml': course })).scores.course.levels[0].closes).toISOString();
};

describe('a date', () => {
  test.each([
    ['1402/01/05 23:59', '2023-03-25T20:29'],
    ['۱۴۰۲/۰۱/۰۵ ۲۳:۵۹', '2023-03-25T20:29'],
    ['١٤٠٢-١-٥ 11:59 pm', '2023-03-25T20:29'],
    ['1401/01/05 23:59', '2022-03-25T19:29'],
    ['1403/12/30 24:00', '2025-03-20T20:30'],
    ['1403/12/30', '2025-03-20T20:30'],
    ['25.03.2023 23:59', '2023-03-25T20:29'],
  ])('%s in Tehran is %sZ', async (typed, time) => expect(await closing(typed)).toBe(`${time}:00.000Z`));

  test.each([
    ['1404/12/30', 'line 3: "1404/12/30" is impossible: the year 1404 has no such day'],
    ['1404/07/31 10:00', 'no such day'],
    ['2025-02-29 10:00', 'no such day'],
    ['1404/01/01 24:01', 'from 00:00 to 24:00'],
    ['1401/01/02 00:30', 'skip that hour'],
    ['01/02/2025 10:00', 'more than one way'],
    ['tomorrow', 'Write one like "1404/07/15 20:00"'],
  ])('%s is refused', (typed, message) => expect(closing(typed)).rejects.toThrow(message));

  test('follows daylight saving in Jerusalem, and needs its calendar and a time zone', async () => {
    expect(await closing('2025-07-01 20:00', 'timeZone: Asia/Jerusalem')).toBe('2025-07-01T17:00:00.000Z');
    await expect(closing('1404/01/01', 'timeZone: UTC')).rejects.toThrow('calendar: persian');
    await expect(closing('2025-01-01', 'title: A')).rejects.toThrow('needs a time zone');
  });
});

test.each([
  ['course.yaml', 'title: A\npoints:\n  pairFacter: 1', /line 3: "pairFacter" is not a setting.*pairFactor/],
  ['course.yaml', 'points: { git: two }', /line 1: "two" is not a number/],
  ['course.yaml', 'timeZone: Tehran', /not a time zone.*Asia\/Tehran/],
  ['course.yaml', 'title: A\nlevels: [', /line 2: .*Indent with spaces/],
  [
    'course.yaml',
    'levels:\n- { id: a, rank: 1, kinds: art }\n- { id: b, rank: 2, kinds: art }',
    /line 3: the kind art is already/,
  ],
  ['roster.csv', 'sara,Sara', /line 1: has no header row.*id,name,email,team/],
  ['roster.csv', 'id,name\n\n,Sara', /line 3: this student has no id/],
  ['roster.csv', 'id,name\nsara k,Sara', /line 2: "sara k" cannot start/],
  ['roster.csv', 'id,name,email\nsara,Sara,\nreza,"Reza,\nomid,Omid,', /line 3: a quotation mark/],
  ['roster.csv', 'id,name,email,team\nsara,Sara, K,a@example.org,owls', /line 2: has more cells/],
  ['roster.csv', 'id,name,team\na,A,t\nb,B,t\nc,C,t', /line 4: team "t" has more than two/],
  ['roster.csv', 'id,name,team\na,A,t\nb,B,a', /line 3: team "a" has the id of a student/],
  ['roster.xlsx', '', /has both roster.csv and roster.xlsx/],
  ['received.csv', 'package,version,time\n@sara/engine,1.0.0,2025-01-01', /line 2: .*not a date and time/],
  ['rulings.yaml', '- { add: 1, student: zed, reason: A }', /line 1: "zed" is not a student/],
  ['rulings.yaml', '- { dismiss: lateness, package: a, reason: A }', /Write one of: late/],
])('a wrong %s (%j) gets its file, line and fix', async (file, content, message) => {
  const error = await score({ [file]: content }).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(error.message).toContain(file);
});

describe('a roster', () => {
  const students = async (...given: Parameters<typeof scoreFolder>) =>
    (await scoreFolder(...given)).scores.students.map(({ id, name, team }) => [id, name, team]);
  const EXPECTED = [
    ['ali', 'علی کیانی', 'ali'],
    ['tal', 'Tal', 'owls'],
  ];

  test.each([
    'id,name,email,team\nali,علي كياني,,\ntal,Tal,,owls',
    '\ufeffClass 9, autumn\r\n\r\n Team ;ID;Name;Notes\r\n;Ali;علی کیانی;x\r\n;;;\r\nOwls;tal ; Tal;\r\n',
    'شناسه\tنام\tتيم\nali\tعلی کیانی\t\ntal\tTal\towls.',
  ])('is read as meant: %j', async (text) => {
    expect(await students(classFolder({ 'roster.csv': text }))).toEqual(EXPECTED);
  });

  test('with a misspelt team, or a course file left empty, is pointed out', async () => {
    const files = { 'roster.csv': 'id,name,team\nnoam,N,owls\ntal,T,owl', 'course.yaml': '' };
    const { warnings, findings } = await score(files, inOrder('@owls/art'));
    expect(findings).toEqual(['missing-package @owls/art', 'lone-member owl', 'lone-member owls']);
    expect(warnings).toContain('course.yaml gives no level a window');
  });

  test('may be a spreadsheet, with links and numbers in it', async () => {
    const [book, folder] = [new excel.Workbook(), classFolder()];
    const email = { text: 'Tal@example.org', hyperlink: 'mailto:tal@example.org' };
    book.addWorksheet('Notes').addRow(['Nothing here']);
    book
      .addWorksheet('9')
      .addRows([
        ['Class 9'],
        [],
        ['id', 'name', 'email', 'team'],
        ['ali', 'علي كياني'],
        ['tal', 'Tal', email, 7],
      ]);
    await book.xlsx.writeFile(join(folder, 'roster.xlsx'));
    rmSync(join(folder, 'roster.csv'));
    expect((await scoreClass(folder)).students).toMatchObject([
      { name: 'علی کیانی' },
      { email: 'tal@example.org', team: '7' },
    ]);
  });

  test('that is not UTF-8 is refused with how to save it, or read with its encoding', async () => {
    const folder = classFolder({ 'roster.csv': Buffer.from('id,name\nali,\xda\xe1\xed', 'latin1') });
    await expect(scoreClass(folder)).rejects.toThrow(/not UTF-8.*CSV UTF-8.*--encoding/);
    await expect(scoreClass(folder, { encoding: 'farsi' })).rejects.toThrow('"farsi" is not an encoding');
    expect(await students(folder, { encoding: 'windows-1256' })).toEqual([['ali', 'علی', 'ali']]);
    expect(explain(await scoreClass(folder, { encoding: 'windows-1256' }), 'علي')).toContain('ali: علی');
  });
});

describe('a broken submission is a finding, and the others are scored', () => {
  const reza = packageFiles('@reza/engine', 'game');
  const manifest = (text: string) => ({ 'reza/package.json': text });

  test.each([
    ['bad JSON', manifest('{\n"name": "@reza/engine",\n}'), 'package.json, line 3: this is not valid JSON'],
    ['a list for a manifest', manifest('[]'), 'must hold one object'],
    ['no scope', manifest('{ "name": "engine" }'), 'must look like "@sara/engine"'],
    ['a stranger’s scope', manifest('{ "name": "@zed/engine" }'), '"zed" is no id or team'],
    ['no kind', manifest('{ "name": "@reza/engine" }'), 'needs "manyhands": { "kind"'],
    ['listed dependencies', manifest('{ "dependencies": ["a"] }'), '"dependencies" must look like'],
    ['no manifest', { 'reza/src/index.js': 'a' }, 'submissions/reza was not scored. It has no package.json'],
    ['a loose script', { 'reza.js': 'a' }, 'It has no package.json'],
    ['a zip', { 'reza.zip': 'PK' }, 'Make it again'],
    ['no tarball', { 'reza.tgz': 'text' }, 'not a whole .tgz'],
    ['gzipped text', { 'reza.tgz': gzipSync('text'.repeat(500)) }, 'not a whole .tgz'],
    ['half a tarball', { 'reza.tgz': tarball(reza).subarray(0, 90) }, 'not a whole .tgz'],
    [
      'a path that climbs out',
      { 'reza.tgz': tarball(reza, { path: 'package/../../a.js' }) },
      'points outside',
    ],
    ['an absolute path', { 'reza.tgz': tarball(reza, { path: '/a.js' }) }, 'points outside'],
    [
      'a link that climbs out',
      { 'reza.tgz': tarball(reza, { path: 'package/a', type: 'SymbolicLink', linkpath: '../b' }) },
      'points outside',
    ],
    [
      'too much to unpack',
      { 'reza.tgz': Buffer.concat(Array(201).fill(gzipSync(Buffer.alloc(1 << 20)))) },
      'more than 200 MB',
    ],
  ])('%s', async (_, files, message) => {
    const { json, totals } = await score(sara, omid, within('submissions', files));
    expect(totals).toEqual({ sara: 2, omid: 1.5 });
    expect(json.findings).toMatchObject([
      { rule: 'broken-submission', message: expect.stringContaining(message) },
    ]);
  });

  test('a link out of its folder is refused and not followed, but node_modules is passed over', async () => {
    const folder = classFolder(sara, submission('@omid/app', 'app'), {
      'submissions/omid-app/node_modules/a.js': ENGINE,
    });
    const link = (target: string, path: string) => symlinkSync(target, join(folder, 'submissions', path));
    link('../sara-engine/index.js', 'omid-app/engine.js');
    link('../../sara-engine', 'omid-app/node_modules/engine');
    link('index.js', 'omid-app/main.js');
    link(folder, 'loop');
    const { uses, findings } = await scoreFolder(folder);
    expect([uses, findings]).toEqual([[], ['refused-link @omid/app', 'refused-link submissions/loop']]);
  });

  test('two different packages of one name and version are pointed out, but a folder and its tarball are not', async () => {
    const packed = (files) => ({
      'submissions/sara.tgz': tarball(packageFiles('@sara/engine', 'game', files)),
    });
    expect((await score(sara, packed({ 'index.js': ENGINE }))).findings).toEqual([]);
    expect((await score(sara, packed({}))).findings).toEqual(['duplicate-package @sara/engine']);
  });

  test('a team’s package inside another is part of it, and the teacher is told', async () => {
    const { findings, json } = await score(
      submission('@owls/app', 'app', within('art', packageFiles('@owls/art', 'art'))),
    );
    expect(findings).toEqual(['nested-package @owls/app']);
    expect(json.findings[0].message).toContain('art/package.json in @owls/app was read as a part of it');
  });

  test('code that is absurdly nested or is noise stops nothing', async () => {
    const files = {
      'deep.js': '['.repeat(50_000),
      'noise.js': ') } @ # \\ ` \0'.repeat(2000),
      'arrows.ts': `x = ${'(a = '.repeat(40)}1${') => 1'.repeat(40)}`,
    };
    expect((await score(sara, submission('@omid/app', 'app', files, onSara))).totals).toEqual({
      sara: 2,
      omid: 1.5,
    });
  });
});
