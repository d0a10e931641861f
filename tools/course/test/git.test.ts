import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { expect, test } from 'vitest';
import { packageFiles, submission, within, writeFiles } from './support/class-folder.ts';
import { classFolder, git, received, sara, scoreFolder } from './support/score.ts';

const COMMIT = ['init', 'add .', 'commit -m Work'];
const SARA = 'submissions/sara-engine';

test.each([
  ['her commit', SARA, 'SARA@example.org', COMMIT, { sara: 2 }],
  ['her packed commit', SARA, 'sara@example.org', [...COMMIT, 'gc'], { sara: 2 }],
  ['another’s commit', SARA, 'reza@example.org', COMMIT, {}],
  ['an empty git init', SARA, 'sara@example.org', ['init'], {}],
  ['an empty commit', SARA, 'sara@example.org', ['init', 'commit --allow-empty -m None'], {}],
  ['a repository around the class', '.', 'sara@example.org', COMMIT, {}],
  ['a repository around the submissions', 'submissions', 'sara@example.org', COMMIT, {}],
])('git points for %s', async (_, place, email, commands, totals) => {
  const folder = classFolder(sara);
  git(join(folder, place), email, ...commands);
  const result = await scoreFolder(folder);
  expect(result.totals).toEqual(totals);
  expect(result.findings).not.toContain('unreadable-git @sara/engine');
});

test('each of a pair needs a commit that touches the files, in each level, and gets 0.65 of it', async () => {
  const packages = { engine: 'game', second: 'game', art: 'art' };
  const folder = classFolder(
    ...Object.entries(packages).map(([name, kind]) =>
      within(`submissions/owls/${name}`, packageFiles(`@owls/${name}`, kind)),
    ),
  );
  const owls = join(folder, 'submissions/owls');
  git(owls, 'tal@example.org', 'init', 'add art/index.js', 'commit -m Art');
  git(owls, 'noam@example.org', 'mv art/index.js art/pack.js', 'add .', 'commit -m Rest');
  git(owls, 'tal@example.org', 'commit --allow-empty -m Nothing');
  expect((await scoreFolder(folder)).totals).toEqual({ noam: 2.6, tal: 1.3 });
});

test('a repository that holds several teams is nobody’s own', async () => {
  const folder = classFolder(
    ...['sara', 'reza'].map((id) => within(`submissions/all/${id}`, packageFiles(`@${id}/engine`, 'game'))),
  );
  git(join(folder, 'submissions/all'), 'sara@example.org', ...COMMIT);
  expect((await scoreFolder(folder)).totals).toEqual({});
});

test('nor is one that holds several teams’ other versions', async () => {
  const folder = classFolder(
    ...['sara', 'reza'].flatMap((id) => [
      submission(`@${id}/engine`, 'game'),
      within(`submissions/all/${id}`, packageFiles(`@${id}/engine`, 'game', {}, { version: '0.9.0' })),
    ]),
  );
  git(join(folder, 'submissions/all'), 'sara@example.org', ...COMMIT);
  expect((await scoreFolder(folder)).totals).toEqual({});
});

test('a history inside a tarball counts', async () => {
  const [source, folder] = [classFolder(sara), classFolder()];
  git(join(source, SARA), 'sara@example.org', ...COMMIT);
  await create({ gzip: true, cwd: join(source, 'submissions'), file: join(folder, 'submissions/sara.tgz') }, [
    'sara-engine',
  ]);
  expect((await scoreFolder(folder)).totals).toEqual({ sara: 2 });
});

test('a commit dated 19:56, received 20:01 and due 20:00, is late', async () => {
  const course = 'timeZone: UTC\nlevels: [{ id: core, rank: 1, kinds: [game], closes: 2025-01-10 20:00 }]';
  const folder = classFolder(
    sara,
    { 'course.yaml': course },
    received('@sara/engine,1.0.0,2025-01-10T20:01Z'),
  );
  const committed = new Date('2025-01-10T19:56Z');
  utimesSync(join(folder, SARA, 'index.js'), committed, committed);
  git(
    join(folder, SARA),
    'sara@example.org',
    'init',
    'add .',
    `commit -m Work --date ${committed.toISOString()}`,
  );
  const result = await scoreFolder(folder);
  expect([result.findings, result.totals]).toEqual([['late @sara/engine'], {}]);
});

test('a damaged history and an unknown email are findings, which the teacher may dismiss', async () => {
  const folder = classFolder(
    sara,
    submission('@reza/engine', 'game', { '.git/HEAD': `${'a'.repeat(40)}\n` }),
  );
  git(join(folder, SARA), 'sara@home.example', ...COMMIT);
  const { findings, json, totals } = await scoreFolder(folder);
  expect([findings, totals]).toEqual([['unreadable-git @reza/engine', 'unknown-committer @sara/engine'], {}]);
  expect(json.findings[1].message).toContain('sara@home.example');
  writeFiles(folder, {
    'rulings.yaml': `- { dismiss: unreadable-git, package: "@reza/engine", reason: Shown in class }
- { dismiss: unknown-committer, package: "@sara/engine", reason: It is her email }`,
  });
  expect((await scoreFolder(folder)).totals).toEqual({ sara: 2, reza: 2 });
});

test('nothing in a submission is run', async () => {
  const folder = classFolder();
  const mark = join(folder, 'ran');
  const code = `require('node:fs').writeFileSync(${JSON.stringify(mark)}, '');`;
  const scripts = { preinstall: 'node index.js', prepare: 'node index.js', prepack: 'node index.js' };
  writeFiles(
    folder,
    submission('@sara/engine', 'game', { 'index.js': code, '.pnpmfile.cjs': code }, { scripts }),
  );
  git(join(folder, SARA), 'sara@example.org', ...COMMIT);
  expect([(await scoreFolder(folder)).totals, existsSync(mark)]).toEqual([{ sara: 2 }, false]);
});
