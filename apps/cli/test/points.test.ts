import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { OLD_ENGINE } from '../../../tools/scaffold/test/solutions/index.ts';
import { PASSWORD, scratch, writeFiles } from '../../class-server/test/support/class.ts';
import { ENGINE, laptop, WAVES } from './laptop.ts';

const sample = (path: string) => readFileSync(repositoryPath('examples/class/submissions', path), 'utf8');

test('with no class, check and a dry run tell what would cost points, until it is fixed', async () => {
  const sara = laptop('sara');
  await sara.run('.', 'manyhands new game engine --name @sara/engine');
  writeFiles(sara.home, { 'engine/index.js': OLD_ENGINE });
  expect(await sara.run('engine', 'manyhands check')).toMatch(
    /keeps its contract.*no git commits.*earns your team nothing.*usual rules/s,
  );
  expect(await sara.run('engine', 'manyhands publish --dry-run --language he')).toMatch(
    /אזהרה: .*@sara\/engine/,
  );
  writeFiles(sara.home, { 'engine/index.js': sample('fox-engine/index.js') });
  await sara.commit('engine');
  expect(await sara.run('engine', 'manyhands check')).toContain('sample class');
  writeFiles(sara.home, { 'engine/index.js': ENGINE });
  await sara.commit('engine');
  expect(await sara.run('engine', 'manyhands publish --dry-run')).toContain(
    'Nothing was found that would cost',
  );
}, 120_000);

/** Serves a class of Sara and Omid, who are both signed in. */
async function classOfTwo(files: Record<string, string>) {
  const folder = scratch({
    'roster.csv': 'id,name,email\nsara,Sara,sara@example.org\nomid,Omid,o@example.org;omid@example.org\n',
    'submissions/.keep': '',
    ...files,
  });
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  const [sara, omid] = [laptop('sara'), laptop('omid')];
  const codes = JSON.parse(await sara.run('.', `manyhands class codes ${folder} --json`));
  const { url, stop } = await sara.serve(folder, '--upstream', 'none');
  onTestFinished(async () => void (await stop()));
  for (const [at, one] of [sara, omid].entries())
    await one.run('.', `manyhands login ${url} --id ${codes[at].id} --code ${codes[at].code}`, PASSWORD);
  const score = async () => JSON.parse(await sara.run('.', `manyhands score ${folder} --json`));
  return { sara, omid, stop, score };
}

test('what students are told is what the teacher’s scoring gives', async () => {
  const { sara, omid, score } = await classOfTwo({
    'course.yaml': 'title: Games',
    'rulings.yaml': [
      '- { dismiss: unlisted-topic, package: "@omid/loops", reason: A private reason }',
      '- { dismiss: possible-copy, package: "@omid/loops", reason: A private reason }',
    ].join('\n'),
  });

  // An untouched start is held, and leaves the coding level free.
  await omid.run('.', 'manyhands new tutorial loops --no-install');
  const told = await omid.run('loops', 'manyhands publish');
  expect(told).toMatch(/too few words of its own.*earns your team nothing.*Sending/s);
  expect(told.match(/too few words|does not list/g)).toEqual(['too few words']);
  expect(readFileSync(join(omid.home, '.manyhands/class/outlook.json'), 'utf8')).not.toMatch(
    /private reason|copy/,
  );

  await sara.run('.', 'git init --object-format sha256 work');
  await sara.run('work', 'manyhands new game engine');
  rmSync(join(sara.home, 'work/engine/.git'), { recursive: true });
  writeFiles(sara.home, { 'work/engine/index.js': ENGINE });
  await sara.commit('work');
  const sent = await sara.run('work', 'manyhands publish engine');
  expect([sent.includes('and the git history'), sent.includes('Warning')]).toEqual([true, false]);
  expect(await sara.run('.', 'manyhands compose --list')).toMatch(
    /@omid\/loops.*1.5 for you. It is held.*used up its coding levels/s,
  );

  expect(await omid.run('.', 'manyhands compose app --engine @sara/engine')).not.toContain('Warning');
  await omid.addWaves('app');
  omid.edit('app/node_modules/@sara/engine/index.js', /$/, "console.log('edited by hand');\n");
  expect(await omid.run('app', 'manyhands build')).toContain('An edited use gives you 0 and its author 1');
  writeFiles(omid.home, { 'app/.npmignore': 'patches\n' });
  await omid.run('app', 'npm publish --ignore-scripts');

  const { students, uses, findings } = await score();
  expect(uses).toMatchObject([{ user: '@omid/app', used: '@sara/engine', state: 'edited' }]);
  expect(students.map(({ total }) => total)).toEqual([1 + 2, 0]);
  expect(findings.filter(({ holds }) => holds)).toMatchObject([
    { rule: 'no-original-file', package: '@omid/loops' },
  ]);
}, 600_000);

test('a version that comes after the level has closed is told of', async () => {
  const { sara } = await classOfTwo({
    'course.yaml': 'timeZone: UTC\nlevels:\n- { id: core, rank: 1, kinds: [game], closes: 2020-01-01 10:00 }',
    'received.csv': 'package,version,time\n@sara/engine,0.1.0,2020-01-01 09:00\n',
    'submissions/engine/package.json': JSON.stringify({
      name: '@sara/engine',
      version: '0.1.0',
      exports: './index.js',
      manyhands: { kind: 'game' },
    }),
    'submissions/engine/index.js': sample('fox-engine/index.js'),
  });
  expect(await sara.run('.', 'manyhands new game engine')).toContain('This level has closed');
  writeFiles(sara.home, { 'engine/index.js': `${sample('fox-engine/index.js')}// Fixed.\n` });
  expect(await sara.run('engine', 'manyhands check')).toMatch(/Version \S*1.0.0.*It is a fix/);
  writeFiles(sara.home, { 'engine/index.js': sample('heron-engine/index.js') });
  expect(await sara.run('engine', 'manyhands check')).toContain('is mostly new work');
}, 300_000);

test('with the network cut, a student hears of edits and of the class’s own rules, in the class’s language', async () => {
  const { sara, omid, stop } = await classOfTwo({
    'course.yaml':
      'language: fa\ntimeZone: UTC\nlevels:\n- { id: core, rank: 1, kinds: [game] }\n- { id: final, rank: 2, kinds: [app] }\n- { id: bots, rank: 2, kinds: [bot], closes: 2020-01-01 10:00 }',
    'starter/given.js': sample('heron-engine/index.js'),
  });

  await sara.run('.', 'manyhands new game engine');
  writeFiles(sara.home, { 'engine/index.js': ENGINE });
  expect(await sara.run('engine', 'manyhands publish')).toMatch(/هشدار: هیچ کامیتی ندارد.*در حال فرستادن/s);
  expect(await omid.run('.', 'manyhands compose npm --engine @sara/engine --language en')).toMatch(
    /2 for Sara, 1.5 for you.*needs code of its own/s,
  );
  await omid.run('.', 'manyhands compose pnpm --engine @sara/engine --no-install');
  await omid.run('pnpm', 'pnpm install');
  await stop();

  // The team's published engine has taken its one coding level, and the teacher's starter code is nobody's.
  await sara.run('.', 'manyhands new bot bot --no-install');
  writeFiles(sara.home, { 'bot/index.js': WAVES });
  expect(await sara.costs('bot')).toEqual(expect.arrayContaining(['late', 'too-many-levels']));
  expect((await sara.attempt('bot', 'manyhands check --language en')).output).toContain(
    'If you hand it in now',
  );
  await omid.run('.', 'manyhands new game given');
  writeFiles(omid.home, { 'given/index.js': sample('heron-engine/index.js') });
  expect(await omid.costs('given')).toContain('no-original-file');

  for (const app of ['npm', 'pnpm']) {
    await omid.addWaves(app);
    expect(await omid.costs(app)).toEqual([]);
    omid.edit(`${app}/node_modules/@sara/engine/index.js`, /$/, "console.log('edited by hand');\n");
    const patch = join(omid.home, app, 'patches/@sara+engine+1.0.0.patch');
    expect([await omid.costs(app), existsSync(patch)]).toEqual([['edited'], false]);
    expect(await omid.run(app, 'manyhands build')).toContain('@sara/engine در node_modules ویرایش شده است');
    expect(readFileSync(patch, 'utf8')).toContain('node_modules/@sara/engine/index.js');
  }

  await omid.run('.', 'manyhands logout');
  expect(existsSync(join(omid.home, '.manyhands/class'))).toBe(false);
}, 300_000);
