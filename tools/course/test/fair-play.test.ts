// Ways to gain points with no work, or to cost a classmate theirs, each beside the honest work that looks like it.
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { inventCode } from './support/big-class.ts';
import {
  ownCode,
  ownWords,
  packageFiles,
  roster,
  submission,
  using,
  within,
} from './support/class-folder.ts';
import { rename, seeded } from './support/disguises.ts';
import { duel, ENGINE, inOrder, onSara, received, sara, score, tarball } from './support/score.ts';

const omid = submission('@omid/app', 'app', {}, onSara);
const HONEST = { sara: 2, omid: 1.5 };
const ruling = (line: string) => ({ 'rulings.yaml': `- { ${line}, reason: Asked }` });
const version = (name: string, number: string, kind: string, files = {}, manifest = {}) => ({
  [`submissions/${name.slice(1)}-${number}.tgz`]: tarball(
    packageFiles(name, kind, files, { version: number, ...manifest }),
  ),
});
const on = (...rows: [name: string, version: string, day: number][]) =>
  received(...rows.map(([name, number, day]) => `${name},${number},2025-01-${day}T10:00Z`));
const outcome = async (...parts) => {
  const { totals, findings } = await score(...parts);
  return [totals, findings];
};

describe('a classmate’s engine inside a tutorial', () => {
  const shapes = [
    ['as a file', { 'engine.js': ENGINE }],
    ['renamed', { 'engine.js': rename(ENGINE, seeded(1)) }],
    ['in a lesson', { 'lesson.md': `\`\`\`js\n${ENGINE}\`\`\`` }],
    ['in a page', { 'lesson.html': `<script>${ENGINE}</script>` }],
  ];

  test.each(shapes)('%s takes nothing from her, with receipts or without', async (_, files) => {
    const guide = submission('@reza/guide', 'tutorial', files);
    for (const order of [inOrder('@sara/engine', '@reza/guide', '@omid/app'), {}]) {
      const { totals, findings } = await score(sara, guide, omid, order);
      expect(totals).toEqual(HONEST);
      expect(findings).toContainEqual(expect.stringMatching(/^possible-copy/));
    }
  });

  test('does not take the credit for others’ copies of it', async () => {
    const guide = submission('@reza/guide', 'tutorial', { 'engine.js': ENGINE });
    const copier = submission('@omid/app', 'app', { 'engine.js': ENGINE });
    const order = inOrder('@sara/engine', '@reza/guide', '@omid/app');
    expect((await score(sara, guide, copier, order)).totals).toEqual(HONEST);
  });
});

describe('a topic', () => {
  const guide = (topic?: string) =>
    submission('@sara/engine', 'tutorial', {}, { manyhands: { kind: 'tutorial', topic } });

  test.each(['css', 'git2', undefined])(
    'that is %s earns nothing until the teacher allows it',
    async (topic) => {
      expect(await outcome(guide(topic), omid)).toEqual([{}, ['unlisted-topic @sara/engine']]);
      const allowed = ruling('dismiss: unlisted-topic, package: "@sara/engine"');
      expect((await score(guide(topic), omid, allowed)).totals).toEqual(HONEST);
    },
  );

  test('is one of the course’s own, in any letter case', async () => {
    const course = { 'course.yaml': 'topics: [CSS]' };
    expect(await outcome(course, guide(' Css '), omid)).toEqual([HONEST, []]);
    expect((await score(course, guide('git'), omid)).totals).toEqual({});
  });

  test('with the same words as another of its team’s is pointed out', async () => {
    const lesson = { 'index.js': '', 'lesson.md': ownWords('lesson', 40).join(' ') };
    const guides = ['git', 'oop'].map((topic) =>
      submission(`@sara/${topic}`, 'tutorial', lesson, { manyhands: { kind: 'tutorial', topic } }),
    );
    expect((await score(...guides)).findings).toEqual(['thin-work @sara/oop']);
  });
});

describe('many uses of one level', () => {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const engines = [
    { 'roster.csv': roster([...ids, 'omid']) },
    ...ids.map((id) => submission(`@${id}/e`, 'game')),
  ];
  const app = (name: string, some: string[]) =>
    submission(name, 'app', {}, { dependencies: Object.fromEntries(some.map((id) => [`@${id}/e`, '1'])) });
  const each = (points: number) => Object.fromEntries(ids.map((id) => [id, points]));

  test('are worth three, however many packages they are spread over', async () => {
    const spread = [app('@omid/one', ids.slice(0, 3)), app('@omid/two', ids.slice(3))];
    expect(await outcome(...engines, ...spread)).toEqual([
      { ...each(1), omid: 4.5 },
      ['many-uses @omid/one'],
    ]);
    expect(await outcome(...engines, spread[0])).toEqual([{ a: 2, b: 2, c: 2, omid: 4.5 }, []]);
  });

  test.each([[ruling('dismiss: many-uses, package: "@omid/app"')], [{ 'course.yaml': 'usesPerLevel: 6' }]])(
    'count in full with %j',
    async (files) => {
      expect((await score(...engines, app('@omid/app', ids), files)).totals).toEqual({ ...each(2), omid: 9 });
    },
  );
});

describe('work of one’s own', () => {
  const app = (code: string, files = {}) =>
    submission('@omid/app', 'app', { 'index.js': using('@sara/engine') + code, ...files }, onSara);
  const THIN = [HONEST, ['thin-work @omid/app']];

  test.each([
    ['seven statements', ownCode('omid', 5), {}],
    ['one statement many times', 'count++;\n'.repeat(50), {}],
    ['empty statements and comments', ';;; {} // more\n'.repeat(50), {}],
    ['a file that nothing loads', '', { 'more.js': inventCode(seeded(1)) }],
    ['tests', '', { 'test/a.js': inventCode(seeded(1)) }],
  ])('is thin with %s', async (_, code, files) => {
    expect(await outcome(sara, app(code, files))).toEqual(THIN);
  });

  test('that is thin costs its team’s points only once the teacher confirms it', async () => {
    const { totals, json } = await score(sara, app(''), ruling('confirm: thin-work, package: "@omid/app"'));
    expect(totals).toEqual({ sara: 2 });
    expect(json.submissions[0]).toMatchObject({ own: { amount: 2, unit: 'statements' }, upheld: true });
  });

  test('is needed to take up a level', async () => {
    const starter = { 'starter/engine.js': duel('factory') };
    const tried = submission('@omid/engine', 'game', { 'index.js': duel('factory') });
    expect(
      await outcome(starter, sara, tried, omid, inOrder('@omid/engine', '@sara/engine', '@omid/app')),
    ).toEqual([HONEST, ['no-original-file @omid/engine']]);
  });

  test.each([
    ['only code', { 'index.js': ENGINE }],
    ['an empty picture', { 'index.js': '', 'a.png': '' }],
    [
      'a blank drawing',
      { 'index.js': '', 'a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' },
    ],
    ['text named as a sound', { 'index.js': '', 'a.wav': ENGINE }],
  ])('is missing from art that has %s', async (_, files) => {
    expect(await outcome(submission('@sara/engine', 'art', files), omid)).toEqual([
      { omid: 1.5 },
      ['no-original-file @sara/engine'],
    ]);
  });

  test('in an art pack that also holds an engine is pointed out', async () => {
    const pack = submission('@sara/engine', 'art', { 'engine.js': ENGINE });
    expect(await outcome(pack, omid)).toEqual([HONEST, ['code-in-art @sara/engine']]);
  });

  test.each(['game.py', 'src/Game.java', 'game.lua'])('in %s is not read, and holds nobody', async (path) => {
    const engine = submission('@sara/engine', 'game', { 'index.js': '', [path]: 'coins = 3\n'.repeat(20) });
    expect(await outcome(engine, omid)).toEqual([HONEST, ['unread-language @sara/engine']]);
  });
});

test('an art pack is used only if it has something for the app’s games', async () => {
  const config = `import { duel, presenter } from '@manyhands/game-duel';
    import pack from '@sara/engine';
    export default { games: [{ game: duel, presenter }], art: [pack] };\n${ownCode('omid')}`;
  const app = submission('@omid/app', 'app', { 'index.js': config }, onSara);
  const pack = (slot: string) =>
    submission('@sara/engine', 'art', {
      'pack.js': `export default { sounds: { '${slot}': './own.wav' } };`,
    });
  expect(await outcome(pack('duel/win'), app)).toEqual([HONEST, []]);
  expect(await outcome(pack('island/win'), app)).toEqual([{}, ['unused-dependency @omid/app']]);
});

describe('the version that is used', () => {
  const course = {
    'course.yaml': `timeZone: UTC
codingLevels: { solo: 2 }
levels: [{ id: core, rank: 1, kinds: [game], closes: 2025-01-15 }, { id: final, rank: 3, kinds: [app] }]`,
  };
  const receipts = on(
    ['@sara/engine', '1.0.0', 10],
    ['@sara/engine', '1.1.0', 20],
    ['@omid/app', '1.0.0', 25],
  );
  const both = (first: string, second: string, kind = 'game') => [
    course,
    receipts,
    version('@sara/engine', '1.0.0', 'game', { 'index.js': first }),
    version('@sara/engine', '1.1.0', kind, { 'index.js': second }),
  ];
  const locked = (number: string) => [
    {
      'package-lock.json': JSON.stringify({ packages: { 'node_modules/@sara/engine': { version: number } } }),
    },
    { 'yarn.lock': `"@sara/engine@^1.0.0":\n  version "${number}"\n` },
    {
      'pnpm-lock.yaml': `importers:\n  .:\n    dependencies:\n      '@sara/engine':\n        version: ${number}\n`,
    },
  ];

  test('may be a late fix', async () => {
    const fixed = ENGINE.replace('health: 20', 'health: 25') + inventCode(seeded(1), 1);
    expect(await outcome(...both(ENGINE, fixed), omid)).toEqual([HONEST, []]);
  });

  test.each([
    ['a rewrite', duel('factory'), ENGINE],
    ['a placeholder', ownCode('sara'), ENGINE],
    ['a placeholder that is kept', ownCode('sara'), ownCode('sara') + ENGINE],
  ])('is late after %s, and only its author loses by that', async (_, first, second) => {
    expect(await outcome(...both(first, second), omid)).toEqual([{ omid: 1.5 }, ['late @sara/engine']]);
    const { json } = await score(...both(first, second), omid);
    const lines = json.findings[0].choices.map(({ line }) => line.replace('""', 'Ill'));
    const totals = lines.map(
      async (line) => (await score(...both(first, second), omid, { 'rulings.yaml': line })).totals,
    );
    expect((await Promise.all(totals)).map(({ sara }) => sara).sort()).toEqual([2, 2, undefined]);
  });

  test.each(locked('1.0.0'))('is the one in the lockfile %j', async (files) => {
    const app = submission('@omid/app', 'app', files, onSara);
    expect((await score(...both(duel('factory'), ENGINE), app)).totals).toEqual(HONEST);
    expect(await outcome(...both(ENGINE, duel('factory'), 'app'), app)).toEqual([
      HONEST,
      ['wrong-kind @sara/engine'],
    ]);
  });

  test('is the highest that the range allows, and has that version’s kind', async () => {
    const app = (range: string) =>
      submission('@omid/app', 'app', {}, { dependencies: { '@sara/engine': range } });
    const changed = both(ENGINE, duel('factory'), 'app');
    expect(await outcome(...changed, app('~1.0.0'))).toEqual([HONEST, ['wrong-kind @sara/engine']]);
    expect(await outcome(...changed, app('^1.0.0'))).toEqual([
      {},
      ['same-level @omid/app', 'wrong-kind @sara/engine'],
    ]);
  });
});

test('those who use or copy the work of a student who left keep their points', async () => {
  const left = { 'roster.csv': roster(['omid', 'reza']) };
  const copier = submission('@reza/app', 'app', { 'engine.js': ENGINE });
  expect(await outcome(left, sara, omid, copier, inOrder('@sara/engine', '@omid/app', '@reza/app'))).toEqual([
    { omid: 1.5, reza: 1.5 },
    ['broken-submission @sara/engine'],
  ]);
});

test.each(['', 'My engine', 'homework/engine'])('a zip is read with its package in "%s"', async (folder) => {
  const files = packageFiles('@sara/engine', 'game', {
    'index.js': ENGINE,
    'node_modules/a/package.json': '{}',
  });
  const entries = Object.entries({
    ...(folder ? within(folder, files) : files),
    '__MACOSX/._package.json': '\0',
  });
  const zip = zipSync(Object.fromEntries(entries.map(([path, text]) => [path, strToU8(text)])));
  expect(await outcome({ 'submissions/Sara.ZIP': zip }, omid)).toEqual([HONEST, []]);
});
