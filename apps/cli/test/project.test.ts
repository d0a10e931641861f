import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { writeFiles } from '../../class-server/test/support/class.ts';
import { computer } from '../../class-server/test/support/computer.ts';

async function teacher(flags = '') {
  const laptop = computer('http://127.0.0.1:0/');
  onTestFinished(() => rmSync(laptop.home, { recursive: true, maxRetries: 5 }));
  await laptop.run('.', `manyhands class init class --course photo-booth${flags}`);
  const read = (path: string) => readFileSync(join(laptop.home, path), 'utf8');
  return { ...laptop, read, write: (files: Record<string, string>) => writeFiles(laptop.home, files) };
}

test('"class try" tells of a broken check, a failing solution and a starter that passes', async () => {
  const { attempt, read, write } = await teacher();
  write({
    'class/checks/app.test.js': "import { test } from 'node:test';\ntest('a', () => {\n",
    'class/solutions/filter/index.js': read('class/solutions/filter/index.js').replace(
      '  width,\n',
      '  width: 16,\n',
    ),
    'class/starter/shutter/index.js': read('class/solutions/shutter/index.js'),
  });
  const { status, output } = await attempt('.', 'manyhands class try class');
  expect(status).toBe(1);
  expect(output).toMatch(/checks\/app\.test\.js, line 3: This code cannot be read/);
  expect(output).toMatch(
    /filter\n {2}✗ Your solution fails.*any size”: at \[0\], the test expected 1, but got 16/s,
  );
  expect(output).toMatch(/shutter\n {2}✓ Your solution passes.*\n {2}✗ The starter already passes/);
  expect(output).toContain('Things to fix: 3.');
});

test('"class try" says that a starter passes the public tests only when it does', async () => {
  const { attempt, write } = await teacher();
  const failing = "import { test } from 'node:test';\nimport 'submission';\ntest('a', () => { throw 1; });";
  write({
    'class/course.yaml':
      'timeZone: UTC\nlevels: [{ id: all, rank: 1, kinds: [filter, shutter, game, quiz] }]',
    'class/checks/filter.test.js': 'test(',
    'class/checks/shutter.test.js': 'test(',
    ...Object.fromEntries(
      ['filter', 'game', 'quiz'].map((kind) => [`class/checks/private/${kind}.test.js`, failing]),
    ),
  });
  const { output } = await attempt('.', 'manyhands class try class');
  for (const kind of ['filter', 'shutter'])
    expect(output).toContain(
      `${kind}\n  • It was not tried, because checks/${kind}.test.js does not load. Fix that first.\n\n`,
    );
  const told = output.split('\n\n').filter((part) => part.includes('It passes every public test'));
  expect(told.map((part) => part.split('\n')[0])).toEqual(['quiz']);
});

test('"npm test" runs the teacher’s checks, unless the starter has tests of its own', async () => {
  const { attempt, run, read, write, env, home } = await teacher();
  const withScript = (test: string) => JSON.stringify({ name: 'sample', scripts: { test } });
  const starters = {
    bare: [{ 'index.js': '' }, 'manyhands check'],
    empty: [{ 'package.json': withScript('node --test') }, 'manyhands check'],
    fresh: [{ 'package.json': withScript('echo "Error: no test specified" && exit 1') }, 'manyhands check'],
    tested: [{ 'test/one.js': '' }, 'node --test'],
    scripted: [{ 'package.json': withScript('node try.js') }, 'node try.js'],
  };
  write({
    'class/course.yaml': `timeZone: UTC\nlevels: [{ id: all, rank: 1, kinds: [filter, shutter, ${Object.keys(starters)}] }]`,
  });
  for (const [kind, [files, script]] of Object.entries(starters)) {
    for (const [path, text] of Object.entries(files)) write({ [`class/starter/${kind}/${path}`]: text });
    await run('.', `manyhands new ${kind} ${kind} --class class --name @sara/${kind}`);
    expect(JSON.parse(read(`${kind}/package.json`)).scripts.test, kind).toBe(script);
  }

  await run('.', 'manyhands new filter sepia --class class --name @sara/sepia');
  // As an install of the kit puts it on the path.
  const cli = repositoryPath('apps/cli/dist/bin.js');
  writeFileSync(join(home, 'manyhands'), `#!/bin/sh\nexec node "${cli}" "$@"\n`, { mode: 0o755 });
  Object.assign(env, { PATH: home + delimiter + process.env.PATH });
  expect(await attempt('sepia', 'npm test -- --class ../class')).toMatchObject({
    status: 1,
    output: expect.stringMatching(/Your teacher’s tests\n {2}✗/),
  });
});

test.each([
  ['the kit’s', {}],
  ['a teacher’s', { 'class/starter/game/NOTES.md': 'A sample.' }],
])('%s start of an engine has the class’s numbers and functions', async (_, starter) => {
  const { run, read, write } = await teacher();
  write({
    ...starter,
    'class/course.yaml': 'timeZone: UTC\nlevels: [{ id: core, rank: 1, kinds: [game] }]',
    'class/announcements.md':
      '## 2020-01-10 Sample\n```contract\nduel: { health: 25 }\nrequire: [get_coins]\n```',
  });
  await run('.', 'manyhands new game engine --class class --name @sara/engine');
  expect(JSON.parse(read('engine/numbers.json'))).toMatchObject({ health: 25, income: 1 });
  expect(read('engine/index.js')).toContain('export function get_coins(team_id)');
});

test('"new" and "check" take the kinds, starters and public checks of a class folder', async () => {
  const { attempt, run, read, write, home } = await teacher();
  await run('.', 'manyhands new filter sepia --class class --name @sara/sepia');
  expect(JSON.parse(read('sepia/package.json'))).toMatchObject({
    name: '@sara/sepia',
    manyhands: { kind: 'filter' },
  });
  expect(read('sepia/README.md')).toContain("from '@sara/sepia'");
  const check = async () =>
    JSON.parse((await attempt('.', 'manyhands check sepia --class class --json')).stdout);
  expect((await check()).verdicts.map(({ outcome }) => outcome)).toEqual([
    'failed',
    'passed',
    'failed',
    'passed',
  ]);

  write({ 'class/checks/filter.test.js': 'tset();' });
  const broken = await attempt('.', 'manyhands check sepia --class class');
  expect(broken).toMatchObject({
    status: 0,
    output: expect.stringContaining('checks/filter.test.js, line 1: tset'),
  });

  expect((await attempt('.', 'manyhands new fitler --class class')).output).toContain(
    'Its kinds: filter, shutter, app.',
  );
  expect((await attempt('.', 'manyhands new filter')).output).toContain('run "manyhands login" first');
  write({ 'class/starter/shutter/package.json': '{\n"name": }' });
  expect((await attempt('.', 'manyhands new shutter --class class')).output).toMatch(
    /starter.shutter.package\.json/,
  );
  expect(existsSync(join(home, 'my-shutter'))).toBe(false);
});

test('a starter of one of the kit’s kinds with no package.json is laid over the kit’s start', async () => {
  const { run, read, write } = await teacher();
  write({ 'usual/starter/game/index.js': '// For @sample/template\n' });
  await run('.', 'manyhands class init usual');
  await run('.', 'manyhands new game engine --class usual --name @sara/engine --no-install');
  expect(read('engine/index.js')).toBe('// For @sara/engine\n');
  expect(JSON.parse(read('engine/package.json')).manyhands.kind).toBe('game');
});

test('"class init --course" follows the teacher’s settings, replaces nothing, and refuses what does not fit', async () => {
  const { attempt, run, read, write } = await teacher(
    ' --language fa --calendar persian --time-zone Asia/Tehran',
  );
  expect(read('class/course.yaml')).toMatch(/language: fa.*\ntimeZone: Asia\/Tehran.*\ncalendar: persian/);
  expect(read('class/announcements.md')).toMatch(/^## 14\d\d\/\d\d\/\d\d اتاقک/);
  write({ 'class/checks/filter.test.js': '// Mine', 'usual/course.yaml': 'title: Usual\n' });
  expect(await run('.', 'manyhands class init class --course photo-booth')).toContain('چیزی عوض نشد');
  expect(read('class/checks/filter.test.js')).toBe('// Mine');
  for (const [flags, words] of [
    ['other --course booth', 'Choose one of: photo-booth.'],
    ['usual --course photo-booth', 'is of another course'],
  ])
    expect(await attempt('.', `manyhands class init ${flags}`)).toMatchObject({
      status: 1,
      output: expect.stringContaining(words),
    });
});
