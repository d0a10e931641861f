import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tarball, writeFiles } from './support/class.ts';
import { eventually, serveClass } from './support/serve.ts';

const HEAD = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { echo } from 'submission';
`;
const echoes = (name: string, word: string) =>
  `${HEAD}test('${name}', () => assert.equal(echo('a'), '${word}'));\n`;

const CLASS = {
  'course.yaml':
    'levels:\n  - { id: parts, rank: 1, kinds: [filter] }\n  - { id: final, rank: 2, kinds: [app] }\n',
  'checks/filter.test.js': echoes('it echoes', 'a'),
  'checks/notes.md': 'SECRET notes',
  'starter/filter/index.js': 'export const echo = () => {};\n',
  'starter/filter/.env': 'SECRET key',
  'solutions/filter/index.js': '// SECRET solution\n',
};
const filter = (code: string) =>
  tarball(
    '@sara/echo',
    { manyhands: { kind: 'filter' } },
    { 'index.js': code, 'README.md': '```js\necho("a");\n```\n' },
  );

test('of a private check, students get only names and verdicts, and of a solution nothing', async () => {
  const served = await serveClass({
    ...CLASS,
    'checks/private/words.json': '["SECRET-in", "SECRET-out"]',
    'checks/private/filter.test.js': `${HEAD}import words from './words.json';
      test('it translates', () => assert.equal(echo(words[0]), words[1], 'SECRET-hint'));
      test('it takes <b>long</b> words', () => echo(words.join()));
      test('it takes nothing', () => echo(''));`,
  });
  const sara = await served.as('sara');
  await sara.upload(
    filter(
      'export function echo(word) { console.log(word); if (word.length > 9) throw new Error(word); return word; }',
    ),
  );
  await eventually(async () => (await sara.get('api/verdicts/@sara/echo')).json.verdicts).toEqual([
    { name: 'it echoes', outcome: 'passed' },
    { name: 'it translates', outcome: 'failed', isPrivate: true },
    { name: 'it takes <b>long</b> words', outcome: 'failed', isPrivate: true },
    { name: 'it takes nothing', outcome: 'passed', isPrivate: true },
  ]);
  const paths =
    `api/outlook api/class api/packages api/findings api/mine api/verdicts/@sara/echo / gallery/now gallery/points
    gallery/package/@sara/echo gallery/package/@sara/echo?lang=fa @sara%2fecho checks/private/filter.test.js
    solutions/filter/index.js`.split(/\s+/);
  for (const path of paths) expect((await sara.get(path)).text, path).not.toMatch(/SECRET|words\.json/);
  expect(readFileSync(join(served.folder, 'server/cache/checks.json'), 'utf8')).not.toContain('SECRET');

  const { starters, starter, checks, privatelyChecked } = (await sara.get('api/outlook')).json;
  expect([Object.keys(starters.filter), Object.keys(starter)]).toEqual([['index.js'], ['filter/index.js']]);
  expect([checks.map(({ path }) => path), privatelyChecked]).toEqual([['checks/filter.test.js'], ['filter']]);
  expect((await sara.get('gallery/package/@sara/echo')).text).toMatch(/Fails the check.*it takes &lt;b/s);
  expect((await served.guest.get('api/verdicts/@sara/echo')).status).toBe(401);
});

test('packages are checked again when a check changes, and by the last good one while it is broken', async () => {
  const served = await serveClass(CLASS);
  const sara = await served.as('sara');
  const verdicts = async () => (await sara.get('api/packages')).json[0].check?.verdicts;
  await sara.upload(filter('export const echo = (word) => word;'));
  await eventually(verdicts).toEqual([{ name: 'it echoes', outcome: 'passed' }]);

  const shouts = echoes('it shouts', 'A');
  writeFiles(served.folder, { 'checks/filter.test.js': shouts });
  await eventually(verdicts).toEqual([{ name: 'it shouts', outcome: 'failed' }]);

  writeFiles(served.folder, { 'checks/filter.test.js': `${HEAD}tset('it whispers', () => {});` });
  await eventually(() => served.log.join('\n')).toMatch(
    /checks\/filter\.test\.js, line 4: tset is not defined\. Check the spelling.*last good checks/,
  );
  await served.restart();
  await eventually(verdicts).toEqual([{ name: 'it shouts', outcome: 'failed' }]);
  expect((await sara.get('api/outlook')).json.checks[0].files).toEqual({ 'checks/filter.test.js': shouts });

  rmSync(join(served.folder, 'checks'), { recursive: true });
  await eventually(async () => (await sara.get('api/packages')).json[0].check?.ok).toBe(true);
});
