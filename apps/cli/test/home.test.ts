import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, scratch, tarball, writeFiles } from '../../class-server/test/support/class.ts';
import { inMoodle, zip } from '../../class-server/test/support/downloads.ts';
import { ENGINE, laptop } from './laptop.ts';

function classFolder(): string {
  const folder = scratch({
    'course.yaml': 'title: Sample class\n',
    'roster.csv':
      'id,name,email,team\nsara,Sara,sara@example.org,\nnoam,Noam,noam@example.org,owls\ntal,Tal,tal@example.org,owls\n',
  });
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

test('work that is composed and handed in by files scores as work that went through the server', async () => {
  const [served, byFile] = [classFolder(), classFolder()];
  const [teacher, sara, noam, noamAtHome, talAtHome] = ['teacher', 'sara', 'noam', 'noam', 'tal'].map(laptop);
  const codes = JSON.parse(await teacher.run('.', `manyhands class codes ${served} --json`));
  const { url, stop } = await teacher.serve(served, '--upstream', 'none');
  onTestFinished(async () => void (await stop()));
  for (const [at, one] of [sara, noam].entries())
    await one.run('.', `manyhands login ${url} --id ${codes[at].id} --code ${codes[at].code}`, PASSWORD);

  await sara.run('.', 'manyhands new game engine');
  writeFiles(sara.home, { 'engine/index.js': ENGINE });
  await sara.commit('engine');
  await sara.run('engine', 'manyhands publish');
  await sara.run('engine', 'manyhands publish --out engine.tgz');
  await teacher.run('.', `manyhands class import ${byFile} ${join(sara.home, 'engine/engine.tgz')}`);
  await noam.run('.', 'manyhands compose app --engine @sara/engine');
  await noam.addWaves('app');
  await noam.run('app', 'manyhands publish');
  await stop();

  // An app that was composed in class needs no server afterwards.
  await talAtHome.run('.', `git clone ${join(noam.home, 'app')} from-class`);
  await talAtHome.run('from-class', 'npm ci');
  expect(readFileSync(join(talAtHome.home, 'from-class/node_modules/@sara/engine/index.js'), 'utf8')).toBe(
    ENGINE,
  );

  const file = join(teacher.home, 'class.manyhands');
  await teacher.run('.', `manyhands class pack ${byFile} --out ${file}`);
  expect(
    await noamAtHome.run('.', `manyhands compose app --from ${file} --name @owls/app --engine @sara/engine`),
  ).toMatch(/@sara\/engine .*Sara/);
  await noamAtHome.addWaves('app');
  await talAtHome.run('.', `git clone ${join(noamAtHome.home, 'app')} app`);
  await talAtHome.run('app', 'npm install');
  expect(await talAtHome.run('app', 'git status --porcelain')).toBe('');
  expect(await talAtHome.run('app', 'manyhands publish --out app.tgz')).not.toContain('Warning');
  writeFiles(teacher.home, {
    'moodle.zip': zip(
      { [inMoodle('Tal', 7)]: readFileSync(join(talAtHome.home, 'app/app.tgz')) },
      '2099-01-01T10:00',
    ),
  });
  expect(await teacher.run('.', `manyhands class import ${byFile} moodle.zip`)).toContain('Taken in: 1.');

  const score = async (folder: string) => {
    const { students, uses, findings } = JSON.parse(
      await teacher.run('.', `manyhands score ${folder} --json`),
    );
    return {
      totals: Object.fromEntries(students.map(({ id, total }) => [id, total])),
      uses: uses.map(({ user, used, state }) => `${user} ${used} ${state}`),
      findings: findings.map(({ rule }) => rule),
    };
  };
  const expected = await score(served);
  expect(expected).toMatchObject({
    totals: { sara: 2 + 2, noam: 2.28, tal: 0.98 },
    uses: ['@owls/app @sara/engine unmodified'],
    findings: [],
  });
  expect(await score(byFile)).toEqual(expected);

  // The file is remembered, and an edit by hand is still found.
  noamAtHome.edit('app/node_modules/@sara/engine/index.js', /$/, "console.log('edited by hand');\n");
  await noamAtHome.run('app', 'manyhands install');
  expect(await noamAtHome.costs('app')).toContain('edited');
  await talAtHome.run('.', `git clone ${join(noamAtHome.home, 'app')} with-pnpm`);
  await talAtHome.run('with-pnpm', 'pnpm install');
  expect(await talAtHome.costs('with-pnpm')).not.toContain('edited');
  talAtHome.edit('with-pnpm/node_modules/@sara/engine/index.js', /$/, "console.log('edited by hand');\n");
  expect(await talAtHome.costs('with-pnpm')).toContain('edited');
  await noamAtHome.run('.', 'manyhands new art pack --game @sara/engine --name @owls/pack');

  // What the teacher would have to refuse is not written.
  sara.edit('engine/index.js', /$/, '// More\n');
  const stale = await sara.attempt('engine', 'manyhands publish --out again.tgz');
  expect(stale.output).toMatch(/does not answer.*Raise "version"/s);
  expect(existsSync(join(sara.home, 'engine/again.tgz'))).toBe(false);
  expect((await sara.attempt('engine', 'manyhands publish --out index.js')).output).toContain(
    'is not a hand-in',
  );

  const silent = createServer((socket) => socket.resume().on('error', () => {})).listen(
    Number(new URL(url).port),
    '127.0.0.1',
  );
  await once(silent, 'listening');
  onTestFinished(() => void silent.close());
  const attempts = ['compose', 'publish'].map((command) => noam.attempt('app', `manyhands ${command}`));
  for (const { status, output } of await Promise.all(attempts))
    expect([status, output]).toEqual([
      1,
      expect.stringMatching(/does not answer.*--from FILE.*publish --out/s),
    ]);
}, 900_000);

test("a teacher's own starters and public checks come with the class file", async () => {
  const [teacher, sara] = [laptop('teacher'), laptop('sara')];
  await teacher.run('.', 'manyhands class init class --course photo-booth');
  writeFiles(teacher.home, { 'class/roster.csv': 'id,name\nsara,Sara\n' });
  const refused = await teacher.attempt('.', 'manyhands class pack class --out class/roster.csv');
  expect(refused).toMatchObject({ status: 1, output: expect.stringContaining('is not a class file') });
  await teacher.run('.', 'manyhands class pack class --out class.manyhands');

  const from = `--from ${join(teacher.home, 'class.manyhands')}`;
  await sara.run('.', `manyhands new filter sepia --name @sara/sepia ${from}`);
  const { verdicts } = JSON.parse((await sara.attempt('sepia', 'manyhands check --json')).stdout);
  expect(verdicts.map(({ outcome }) => outcome)).toEqual(['failed', 'passed', 'failed', 'passed']);
  await sara.run('.', 'manyhands logout');
  expect((await sara.attempt('.', 'manyhands new filter other')).status).toBe(1);
}, 300_000);

test("with no terminal, the time in one student's zip counts only with --from-site", async () => {
  const [teacher, folder] = [laptop('teacher'), classFolder()];
  writeFiles(folder, {
    'course.yaml': 'timeZone: UTC\nlevels: [{ id: core, rank: 1, kinds: [game], closes: 2020-01-01 }]\n',
  });
  writeFiles(teacher.home, {
    'a.zip': zip({ [inMoodle('Sara', 7)]: tarball('@sara/a') }, '2020-01-01T10:00'),
  });
  const take = (flag = '') => teacher.run('.', `manyhands class import ${folder} a.zip ${flag}`.trim());
  expect(await take()).toMatch(/That is late.*again with --from-site/s);
  expect(await take('--from-site')).toContain('now counts as received at 2020-01-01 10:00');

  const files = { [inMoodle('Sara', 7)]: tarball('@sara/b'), [inMoodle('Tal', 8)]: tarball('@owls/b') };
  writeFiles(teacher.home, { 'a.zip': zip(files, '2020-01-01T10:00') });
  expect(await take()).toMatch(/received at 2020-01-01 10:00.*on trust.*will ask whether you downloaded/s);
  expect(await teacher.run('.', `manyhands score ${folder}`)).toMatch(
    /zip-time: Did you download.*this zip a-\w{8}/s,
  );
}, 120_000);
