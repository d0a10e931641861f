import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { type Imported, type ImportOptions, importHandIns } from '@manyhands/class-server';
import { scoreClass } from '@manyhands/course';
import { repositoryPath } from '@manyhands/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { classFolder, type Files, receiptsIn, scratch, tarball, writeFiles } from './support/class.ts';
import { inMoodle, worksheet, zip } from './support/downloads.ts';
import { eventually, serveClass } from './support/serve.ts';

const COURSE = `title: Sample class
timeZone: Asia/Tehran
calendar: persian
levels:
  - { id: games, rank: 1, kinds: [game], opens: 1404/07/17 12:00, closes: 1404/07/20 24:00 }
  - { id: apps, rank: 2, kinds: [app] }
`;
const ROSTER = `id,name,email,team
sara,سارا کریمی,sara@example.org,
omid,Omid van Sample,omid@example.org,
noam,Noam Sample,noam@example.org,owls
tal,Tal Sample,tal@example.org,owls
dana1,Dana Sample,dana1@example.org,
dana2,Dana Sample,dana2@example.org,
`;
const SET_UP = { 'course.yaml': COURSE, 'roster.csv': ROSTER };
/** Sunday evening, with four hours to go. */
const [SUNDAY, IN_ISO] = ['1404/07/20 20:00', '2025-10-12T16:30:00.000Z'];

function openFolder(files: Files = {}) {
  const folder = classFolder({ ...SET_UP, ...files });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const take = (
    given: Record<string, Buffer>,
    options?: ImportOptions,
    ...more: ReturnType<typeof worksheet>[]
  ) =>
    importHandIns(
      folder,
      [...Object.entries(given).map(([name, bytes]) => ({ name, bytes })), ...more],
      options,
    );
  return { folder, take };
}
const brief = (results: Imported[]) =>
  results.map(({ outcome, code, window }) => code ?? `${outcome} ${window ?? ''}`.trim());
const [sara, omid, owls] = [tarball('@sara/engine'), tarball('@omid/engine'), tarball('@owls/engine')];
const saras = (version: string, files?: Files) => tarball('@sara/engine', { version }, files);

describe('the time of a hand-in', () => {
  test("is the teacher's, in the class's calendar and time zone, and a second import changes nothing", async () => {
    const { folder, take } = openFolder();
    expect(await take({ 'a.tgz': sara }, { time: '۱۴۰۴/۰۷/۲۰ ۲۰:۰۰' })).toMatchObject([
      { outcome: 'imported', time: IN_ISO, timeBy: 'teacher', window: 'open' },
    ]);
    const stored = readdirSync(join(folder, 'submissions'));
    const again = { 'a.tgz': sara, 'other-zlib': gzipSync(gunzipSync(sara)), 'safari.tar': gunzipSync(sara) };
    for (const time of [undefined, '1404/07/19 10:00'])
      expect(brief(await take(again, { time }))).toEqual(Array(3).fill('unchanged open'));
    expect(receiptsIn(folder)).toEqual([['@sara/engine', '1.0.0', IN_ISO]]);
    expect(readdirSync(join(folder, 'submissions'))).toEqual(stored);
  });

  test('is now without one, until the teacher shows that it came in time', async () => {
    const { folder, take } = openFolder();
    expect(await take({ a: sara, b: omid })).toMatchObject(Array(2).fill({ timeBy: 'now', window: 'late' }));
    const file = join(folder, 'received.csv');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(omid.*,).*/, '$11404/07/21 09:00'));
    expect(brief(await take({ a: sara, b: omid }, { time: SUNDAY }))).toEqual([
      'redated open',
      'unchanged late',
    ]);
    expect(
      receiptsIn(folder)
        .map(([, , time]) => time)
        .sort(),
    ).toEqual(['1404/07/21 09:00', IN_ISO]);
    const late = (await scoreClass(folder)).findings.filter(({ rule }) => rule === 'late');
    expect(late.map((finding) => finding.package)).toEqual(['@omid/engine']);
  });

  test.each([
    ['1499/01/01 10:00', /has not come yet/],
    ['1404/12/30 10:00', /no such day/],
    ['Sunday', /1404\/07\/15 20:00/],
  ])('cannot be %s', async (time, message) => {
    const { folder, take } = openFolder();
    await expect(take({ a: sara }, { time })).rejects.toThrow(message);
    expect(readdirSync(join(folder, 'submissions'))).toEqual([]);
  });

  test("is that in Moodle's zip, and never that in a student's own or in a folder from Drive", async () => {
    const { take } = openFolder();
    const forged = (bytes: Buffer) => zip({ [inMoodle('Omid van Sample', 2)]: bytes }, '2025-10-10T10:00');
    const results = await take(
      {
        'moodle.zip': zip({ [inMoodle('سارا كريمي', 1)]: sara }, '2025-10-12T20:00'),
        'monday.zip': zip({ [inMoodle('Omid van Sample', 2, 'mine.zip')]: forged(omid) }),
        'drive.zip': zip({ 'Level 1/Tal Sample_3_assignsubmission_file_a.tgz': owls }, '2025-10-10T10:00'),
        'plain.zip': zip({ 'a.tgz': tarball('@dana1/engine') }, '2025-10-10T10:00'),
      },
      { fromSite: true },
    );
    expect(results).toMatchObject([
      { timeBy: 'site', time: IN_ISO },
      { timeBy: 'site', time: '2025-10-13T04:30:00.000Z', window: 'late' },
      { timeBy: 'now' },
      { timeBy: 'now' },
    ]);
  });

  const [bySara, byOmid] = [inMoodle('سارا کریمی', 1), inMoodle('Omid van Sample', 2)];
  const onSunday = (files: Record<string, Buffer>) => zip(files, '2025-10-12T20:00');

  test.each([
    ["Moodle's", { [bySara]: sara }],
    ["Canvas's", { 'sara_7_901_a.tgz': sara }],
    ["a pair's", { [inMoodle('Noam Sample', 3)]: owls, [inMoodle('Tal Sample', 4)]: tarball('@tal/b') }],
    ["with a classmate's published package", { [bySara]: sara, [byOmid]: omid }],
    [
      "with a classmate's file that is refused",
      { [bySara]: sara, [byOmid]: tarball('@omid/engine', {}, { a: '' }) },
    ],
  ])('is not that in a zip which one team could have made: %s', async (_, files) => {
    const { take } = openFolder({ 'submissions/omid+engine+1.0.0+2025-10-11T10-00-00.000Z.tgz': omid });
    const download = { 'a.zip': zip(files, '2025-10-12T12:00') };
    expect((await take(download))[0]).toMatchObject({ timeBy: 'now', window: 'late', isDoubted: true });
    const [vouched] = await take(download, { fromSite: true });
    expect(vouched).toMatchObject({ outcome: 'redated', timeBy: 'site', window: 'open' });
  });

  describe("in a zip with several teams' new work, of which nobody says whose it is,", () => {
    const files = { [bySara]: sara, [byOmid]: omid };
    const download = { 'Level 1.zip': onSunday(files) };
    const findings = async (folder: string, rule = /late|zip-time/) =>
      (await scoreClass(folder)).findings.filter((one) => rule.test(one.rule));
    async function imported(setUp?: Files) {
      const { folder, take } = openFolder(setUp);
      const results = await take(download);
      const [question] = await findings(folder);
      const rule = (action: string) =>
        writeFiles(folder, {
          'rulings.yaml': `- { ${action}: zip-time, package: ${question?.package}, reason: Sample }`,
        });
      return { folder, take, results, question, rule };
    }

    test('is taken on trust, and the teacher gets one question that holds nobody', async () => {
      const { folder, take, results, question } = await imported();
      const onTrust = { time: IN_ISO, window: 'open', isOnTrust: true };
      expect(results).toMatchObject(
        Array(2).fill({ ...onTrust, message: expect.stringMatching(/on trust/) }),
      );
      expect(readFileSync(join(folder, 'received.csv'), 'utf8')).toBe(
        `package,version,time\r\n@sara/engine,1.0.0,${IN_ISO}\r\n@omid/engine,1.0.0,${IN_ISO}\r\n`,
      );
      expect(question).toMatchObject({
        rule: 'zip-time',
        text: { params: { zip: 'level-1', names: '@omid/engine, @sara/engine' } },
      });
      expect(await take(download)).toMatchObject(Array(2).fill({ outcome: 'unchanged', isOnTrust: true }));
      expect(await findings(folder)).toEqual([question]);
    });

    test('stays after a yes, and is that of the import after a no, but for a row that was edited', async () => {
      const { folder, take, rule } = await imported();
      rule('dismiss');
      expect(await findings(folder)).toMatchObject([{ ruling: { action: 'dismiss' } }]);
      expect((await take(download))[0]).toMatchObject({ window: 'open', isOnTrust: undefined });
      rule('confirm');
      expect(await findings(folder, /late/)).toHaveLength(2);
      expect(brief(await take(download))).toEqual(['unchanged late', 'unchanged late']);
      const file = join(folder, 'received.csv');
      writeFileSync(file, readFileSync(file, 'utf8').replace(/(omid.*,).*/, '$11404/07/20 09:00'));
      expect(await findings(folder, /late/)).toMatchObject([{ package: '@sara/engine', holds: true }]);
    });

    test.each([{ fromSite: true }, { time: SUNDAY }])('is settled by importing with %o', async (options) => {
      const { folder, take } = await imported();
      expect(brief(await take(download, options))).toEqual(['confirmed open', 'confirmed open']);
      expect(await findings(folder)).toEqual([]);
      expect(brief(await take(download, options))).toEqual(['unchanged open', 'unchanged open']);
    });

    const sheet = worksheet(
      [1, 'sara@example.org', '1404/07/19 10:00'],
      [2, 'omid@example.org', '1404/07/22 10:00'],
    );

    test("gives way to a worksheet's times, even a late one, and to the teacher's own", async () => {
      const { folder, take } = await imported();
      const settled = await take(download, {}, sheet);
      expect(brief(settled)).toEqual(['confirmed open', 'confirmed late']);
      expect(settled[0].time).toBe('2025-10-11T06:30:00.000Z');
      expect(await findings(folder)).toMatchObject([{ rule: 'late', package: '@omid/engine' }]);
      expect(brief(await take(download, {}, sheet))).toEqual(['unchanged open', 'unchanged late']);

      const other = await imported();
      const [late] = await other.take(download, { time: '1404/07/22 10:00' });
      expect(late).toMatchObject({ window: 'open', message: expect.stringContaining('which is late') });
      await other.take(download, { time: '1404/07/19 10:00' });
      expect(readFileSync(join(other.folder, 'received.csv'), 'utf8')).toMatch(/sara.*2025-10-11T06:30/);
    });

    test('is kept once the teacher has vouched for it, but a worksheet that disagrees is told of', async () => {
      const { take } = await imported();
      await take(download, { fromSite: true });
      const told = await take(download, {}, sheet);
      expect(brief(told)).toEqual(['unchanged open', 'unchanged open']);
      expect(told.map(({ message }) => message.includes('which is late'))).toEqual([false, true]);
    });

    test("is not settled by the site's own zip with a late time, nor by a yes to another zip", async () => {
      const { folder, take, question, rule } = await imported();
      await take({ 'monday.zip': zip(files) }, { fromSite: true });
      expect(await findings(folder)).toEqual([question]);
      rule('dismiss');
      const more = { [bySara]: tarball('@sara/b'), [byOmid]: tarball('@omid/b') };
      await take({ 'Level 1.zip': onSunday(more) });
      expect((await findings(folder)).filter(({ ruling }) => !ruling)).toMatchObject([
        { text: { params: { names: '@omid/b, @sara/b' } } },
      ]);
    });

    test('is asked about when it moves a late receipt into the window', async () => {
      const { folder, take } = openFolder();
      await take({ a: sara });
      const results = await take({ a: onSunday({ ...files, [inMoodle('Tal Sample', 4)]: owls }) });
      expect(results[0]).toMatchObject({ outcome: 'redated', isOnTrust: true });
      expect(await findings(folder)).toMatchObject([{ text: { params: { count: 3 } } }]);
    });

    test('is asked about only once a deadline makes it matter', async () => {
      const { folder, results, question } = await imported({
        'course.yaml': COURSE.replace('closes: 1404', 'closes: 1499'),
      });
      expect([question, results[0]?.isOnTrust]).toEqual([undefined, undefined]);
      writeFiles(folder, SET_UP);
      expect(await findings(folder)).toMatchObject([{ rule: 'zip-time' }]);
    });

    test("needs a second team whose work is not in the class yet, and no teacher's no", async () => {
      const { take } = openFolder();
      const denied = await take(download, { fromSite: false, dryRun: true });
      expect(brief(denied)).toEqual(['imported late', 'imported late']);
      const withHistory = tarball('@omid/engine', {}, { '.git/packed-refs': '' });
      await take({ a: withHistory }, { time: SUNDAY });
      const results = await take({ a: onSunday({ ...files, [byOmid]: withHistory }) });
      expect(brief(results)).toEqual(['imported late', 'unchanged open']);
    });
  });

  test("is asked about for each zip, and one that a student sent cannot borrow the worksheet's", async () => {
    const downloads = { site: onSunday({ [byOmid]: omid }), mail: onSunday({ [bySara]: sara }) };
    const sheet = worksheet([1, 'sara@example.org', SUNDAY], [2, 'omid@example.org', SUNDAY]);
    const asked: string[] = [];
    const fromSite = ({ file, site, senders }) => asked.push(`${file} ${site} ${senders}`) === 1;
    expect(await openFolder().take(downloads, { fromSite }, sheet)).toMatchObject([
      { timeBy: 'worksheet' },
      { timeBy: 'now' },
    ]);
    await openFolder().take(downloads, { fromSite, time: SUNDAY });
    expect(asked).toEqual(['site Moodle Omid van Sample', 'mail Moodle سارا کریمی']);
  });

  test.each([
    'Sunday, 12 October 2025, 8:00 PM',
    'Sunday, October 12, 2025, 8:00 PM',
    'یک‌شنبه، ۲۰ مهر ۱۴۰۴، ۸:۰۰ عصر',
    'יום ראשון, 12 באוקטובר 2025, 20:00',
  ])("is first of all the worksheet's: %s", async (time) => {
    const download = { 'a.zip': zip({ [inMoodle('Sara K', 1)]: sara }) };
    const sheet = worksheet([1, 'Sara@example.org', time]);
    expect(await openFolder().take(download, { time: '1404/07/19 10:00' }, sheet)).toMatchObject([
      { time: IN_ISO, timeBy: 'worksheet' },
    ]);
  });

  test.each([
    [
      'from a spreadsheet',
      'Grades\r\nLast modified (submission);Email address;Identifier\n2025-10-12 20:00;sara@example.org;Participant 1\r\n',
    ],
    [
      'in Hebrew',
      'מזהה,שם,דואר,עדכון (הגשה),טקסט,עדכון (ציון)\nמשתתף1,Sara K,sara@example.org,2025-10-12 20:00,omid@example.org,-',
    ],
  ])('is found in a worksheet %s', async (_, text) => {
    const download = { 'a.zip': zip({ [inMoodle('Sara K', 1)]: sara }), 'a.csv': Buffer.from(text) };
    expect(await openFolder().take(download)).toMatchObject([{ time: IN_ISO, timeBy: 'worksheet' }]);
  });

  test('is not guessed from a worksheet that is unclear', async () => {
    const download = { 'a.zip': zip({ [inMoodle('Sara K', 1)]: sara }) };
    const [result] = await openFolder().take(
      download,
      {},
      worksheet([1, 'sara@example.org', '10/12/2025, 20:00']),
    );
    expect(result).toMatchObject({
      outcome: 'refused',
      message: expect.stringMatching(/^Grades.csv, line 2/),
    });
  });

  test('stays late where Canvas says so', async () => {
    const canvas = zip({ 'vansampleomid_LATE_7_901_a.tgz': omid, 'sampletal_8_902_1_2_b.tgz': owls });
    expect(await openFolder().take({ 'submissions.zip': canvas }, { time: SUNDAY })).toMatchObject([
      { window: 'late', time: '2025-10-13T08:00:00.000Z' },
      { window: 'open', sender: 'sampletal' },
    ]);
  });
});

describe('the sender', () => {
  test("may hand in only their own team's package", async () => {
    const download = zip({
      [inMoodle('Omid van Sample', 2)]: sara,
      [inMoodle('Omid van Sample', 2, `${inMoodle('سارا کریمی', 1)}`)]: sara,
      'vansampleomid_2_5_سارا کریمی_1_assignsubmission_file_a.tgz': sara,
      'Omid van Sample_2_assignsubmission_file_sara_1_2_a.tgz': sara,
      [inMoodle('Noam Sample', 3)]: tarball('@tal/engine'),
      [inMoodle('owls', 9)]: owls,
      [inMoodle('Tal Sample', 4)]: tarball('@manyhands/core'),
      'Tal Sample_4_assignsubmission_onlinetext/onlinetext.html': 'Done',
    });
    expect(brief(await openFolder().take({ 'a.zip': download }, { time: SUNDAY, anySender: true }))).toEqual([
      ...Array(4).fill('not-your-scope'),
      'imported open',
      'imported open',
      'not-your-scope',
      'skipped',
    ]);
  });

  test("who is not on the roster needs the teacher's word, in an unzipped download too", async () => {
    const { folder } = openFolder();
    const unzipped = writeFiles(join(folder, 'download'), { [inMoodle('Participant', 5)]: sara });
    expect(brief(await importHandIns(folder, [unzipped]))).toEqual(['ask-teacher']);
    expect(await importHandIns(folder, [unzipped], { anySender: true })).toMatchObject([{ timeBy: 'now' }]);
  });

  test('is told from a namesake by what each sent, or by email', async () => {
    const [first, second] = [inMoodle('Dana Sample', 1), inMoodle('Dana Sample', 2)];
    const honest = zip({ [first]: tarball('@dana1/a'), [second]: tarball('@dana2/a') });
    expect(brief(await openFolder().take({ honest }))).toEqual(['imported late', 'imported late']);
    const { take } = openFolder();
    const mixed = zip({ [first]: tarball('@dana1/a'), [second]: tarball('@dana1/b') });
    expect(brief(await take({ mixed }))).toEqual(['ask-teacher', 'ask-teacher']);
    const sheet = worksheet([1, 'dana1@example.org', SUNDAY], [2, 'dana2@example.org', SUNDAY]);
    expect(brief(await take({ mixed }, {}, sheet))).toEqual(['imported open', 'not-your-scope']);
  });
});

describe('versions', () => {
  test('never change, and of two files with one version neither is picked', async () => {
    const { take } = openFolder();
    const other = saras('1.0.0', { 'more.js': '' });
    expect(brief(await take({ a: sara, b: other }))).toEqual(['version-taken', 'version-taken']);
    await take({ a: sara });
    expect(brief(await take({ a: sara, b: other }))).toEqual(['unchanged late', 'version-taken']);
  });

  test('that were withdrawn stay so, and the teacher is told', async () => {
    const { folder, take } = openFolder({ 'withdrawn/sara+engine+1.0.0+2025-10-11T10-00-00.000Z.tgz': sara });
    expect(await take({ a: sara })).toMatchObject([
      { outcome: 'withdrawn', message: expect.stringContaining('withdrawn or taken down') },
    ]);
    expect(readdirSync(join(folder, 'submissions'))).toEqual([]);
  });

  test('of one time count by number, and an old file does not replace newer work', async () => {
    const { folder, take } = openFolder();
    await take({ a: saras('1.0.10'), b: saras('1.0.9') }, { time: SUNDAY });
    await take({ a: saras('1.0.8') }, { time: SUNDAY });
    expect(brief(await take({ a: sara }, { time: '1404/07/20 24:00' }))).toEqual(['outdated']);
    expect((await scoreClass(folder)).submissions).toMatchObject([{ version: '1.0.10' }]);
  });
});

test('a bad file costs only itself, and a trial stores nothing', async () => {
  const { folder, take } = openFolder();
  const bomb = zip({ 'a.tgz': Buffer.alloc(1e6) });
  bomb.writeUInt32LE(10, bomb.lastIndexOf('PK\x01\x02') + 24);
  const results = await take(
    {
      'cut.zip': zip({ 'a.tgz': sara }).subarray(0, 200),
      'lying.zip': bomb,
      'big.zip': zip({ 'a.tgz': Buffer.alloc(21 * 2 ** 20) }),
      'deep.zip': zip({ 'b.zip': zip({ 'c.zip': zip({ 'a.tgz': sara }) }) }),
      'project.zip': zip({ 'engine/package.json': '{}', 'engine/vendor/kit.tgz': omid }),
      'cut.tgz': sara.subarray(0, 100),
      'notes.txt': Buffer.from('hello'),
      'good.tgz': sara,
    },
    { dryRun: true },
  );
  const expected = [
    /not whole/,
    /damaged/,
    /over 20 MB/,
    /none inside that/,
    /project's folder/,
    /not a whole/,
    /not a hand-in/,
    /was received/,
  ];
  expect(results.map(({ message }) => message)).toEqual(expected.map((text) => expect.stringMatching(text)));
  expect(readdirSync(join(folder, 'submissions'))).toEqual([]);
  expect(await importHandIns(folder, [join(scratch(), 'none.tgz')])).toMatchObject([{ outcome: 'refused' }]);
});

test('a running server offers what is imported, and its own receipts stay as they are', async () => {
  const served = await serveClass(SET_UP);
  const student = await served.as('omid');
  const { time } = (await student.upload(omid)).json;
  await importHandIns(served.folder, [{ name: 'a.tgz', bytes: sara }], { time: SUNDAY });
  await eventually(async () => (await student.get('@sara%2fengine')).status).toBe(200);
  await served.restart();
  expect(receiptsIn(served.folder)).toEqual([
    ['@omid/engine', '1.0.0', time],
    ['@sara/engine', '1.0.0', IN_ISO],
  ]);
  expect((await (await served.as('sara')).upload(sara)).json).toMatchObject({ time: IN_ISO, window: 'open' });
});

describe('the same code in two packages', () => {
  const code = { 'index.js': readFileSync(repositoryPath('tools/course/test/duels/ticks.js')) };
  const made = (name: string, kind: string) => tarball(name, { manyhands: { kind } }, code);
  async function outcome(published: string, imported: string, time: string) {
    const { folder, take } = openFolder({
      'submissions/sara+a+1.0.0+2025-10-11T10-00-00.000Z.tgz': made('@sara/a', published),
    });
    await take({ a: made('@omid/a', imported) }, { time });
    const { uses, findings } = await scoreClass(folder);
    const about = findings.filter(({ rule }) => !/^(thin|padded)-work$/.test(rule));
    return [...uses.map(({ user }) => `use by ${user}`), ...about.map((one) => `${one.rule} ${one.package}`)];
  }

  test.each([
    ['game', 'game'],
    ['app', 'game'],
    ['game', 'app'],
  ])(
    'a published %s is no copy of a %s that is imported with an earlier time',
    async (published, imported) => {
      expect(await outcome(published, imported, '1404/07/18 10:00')).toEqual(['possible-copy @omid/a']);
    },
  );

  test('a file that came later is the copy, as if it had been published', async () => {
    expect(await outcome('game', 'app', SUNDAY)).toContain('use by @omid/a');
    expect(await outcome('game', 'game', SUNDAY)).toContain('same-level @omid/a');
  });
});
