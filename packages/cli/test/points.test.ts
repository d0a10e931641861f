import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, scratch, writeFiles } from '../../class-server/test/support/class.ts';
import { computer } from '../../class-server/test/support/computer.ts';

const sample = (path: string) => readFileSync(repositoryPath('examples/class/submissions', path), 'utf8');

function laptop(id: string) {
  const made = computer('http://127.0.0.1:0/', `${id}@example.org`);
  onTestFinished(() => rmSync(made.home, { recursive: true }));
  const costs = async (folder: string) =>
    JSON.parse(await made.run(folder, 'manyhands check --json')).costs.map(({ rule }) => rule);
  function edit(path: string, from: string | RegExp, to: string): void {
    const text = readFileSync(join(made.home, path), 'utf8');
    expect(text).toMatch(from);
    writeFileSync(join(made.home, path), text.replace(from, to));
  }
  async function commit(folder: string): Promise<void> {
    for (const command of ['git add .', 'git commit --message Work']) await made.run(folder, command);
  }
  return { ...made, costs, edit, commit };
}

test('with no class, check and a dry run tell what would cost points, until it is fixed', async () => {
  const sara = laptop('sara');
  await sara.run('.', 'manyhands new game engine --name @sara/engine');
  expect(await sara.run('engine', 'manyhands check')).toMatch(
    /keeps its contract.*no git commits.*earns your team nothing.*usual rules/s,
  );
  expect(await sara.run('engine', 'manyhands publish --dry-run --language he')).toMatch(
    /אזהרה: .*@sara\/engine/,
  );
  writeFiles(sara.home, { 'engine/index.js': sample('fox-engine/index.js') });
  await sara.commit('engine');
  expect(await sara.run('engine', 'manyhands publish --dry-run')).toContain(
    'Nothing was found that would cost',
  );
}, 120_000);

test('with the network cut, a student hears of edits and of the class’s own rules, in the class’s language', async () => {
  const folder = scratch({
    'course.yaml':
      'language: fa\ntimeZone: UTC\nlevels:\n- { id: core, rank: 1, kinds: [game] }\n- { id: final, rank: 2, kinds: [app] }\n- { id: bots, rank: 2, kinds: [bot], closes: 2020-01-01 10:00 }',
    'roster.csv': 'id,name,email\nsara,Sara,sara@example.org\nomid,Omid,omid@example.org\n',
    'starter/given.js': sample('heron-engine/index.js'),
    'submissions/.keep': '',
  });
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  const [sara, omid] = [laptop('sara'), laptop('omid')];
  const codes = JSON.parse(await sara.run('.', `manyhands class codes ${folder} --json`));
  const { url, stop } = await sara.serve(folder, '--upstream', 'none');
  onTestFinished(async () => void (await stop()));
  for (const [at, one] of [sara, omid].entries())
    await one.run('.', `manyhands login ${url} --id ${codes[at].id} --code ${codes[at].code}`, PASSWORD);

  await sara.run('.', 'manyhands new game engine');
  writeFiles(sara.home, { 'engine/index.js': sample('fox-engine/index.js') });
  expect(await sara.run('engine', 'manyhands publish')).toMatch(/هشدار: هیچ کامیتی ندارد.*Sending/s);
  expect(await omid.run('.', 'manyhands compose npm --engine @sara/engine --language en')).toMatch(
    /2 for Sara, 1.5 for you.*needs code of its own/s,
  );
  await omid.run('.', 'manyhands compose pnpm --engine @sara/engine --no-install');
  await omid.run('pnpm', 'pnpm install');
  await stop();

  // The team's published engine has taken its one coding level, and the teacher's starter code is nobody's.
  await sara.run('.', 'manyhands new bot bot --no-install');
  writeFiles(sara.home, { 'bot/index.js': sample('lynx-game/waves.js') });
  expect(await sara.costs('bot')).toEqual(expect.arrayContaining(['late', 'too-many-levels']));
  await omid.run('.', 'manyhands new game given');
  writeFiles(omid.home, { 'given/index.js': sample('heron-engine/index.js') });
  expect(await omid.costs('given')).toContain('no-original-file');

  for (const app of ['npm', 'pnpm']) {
    writeFiles(omid.home, { [`${app}/waves.js`]: sample('lynx-game/waves.js') });
    omid.edit(`${app}/config.js`, /^/, "import { waves } from './waves.js';\n");
    omid.edit(`${app}/config.js`, 'bots: {', 'bots: { waves,');
    await omid.commit(app);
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
