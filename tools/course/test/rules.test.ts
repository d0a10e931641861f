import { toTable } from '@manyhands/course';
import { describe, expect, test } from 'vitest';
import { bigClass } from './support/big-class.ts';
import { packageFiles, submission } from './support/class-folder.ts';
import { duel, ENGINE, inOrder, onSara, received, sara, score, tarball } from './support/score.ts';

const omid = submission('@omid/app', 'app', {}, onSara);
const tutorial = (name: string, topic: string, manifest = {}) =>
  submission(name, 'tutorial', {}, { manyhands: { kind: 'tutorial', topic }, ...manifest });
const follows = (...names: string[]) => ({
  devDependencies: Object.fromEntries(names.map((name) => [name, '1'])),
});
const rulings = (...lines: string[]) => ({
  'rulings.yaml': lines.map((line) => `- { ${line}, reason: Because }`).join('\n'),
});
const WINDOWS = {
  'course.yaml': `timeZone: UTC
levels:
  - { id: core, rank: 1, kinds: [game], opens: 2025-01-01 08:00, closes: 2025-01-10 20:00 }
  - { id: final, rank: 3, kinds: [app], opens: 2025-01-10 20:00, closes: 2025-01-20 24:00 }`,
};

test.each([1, 2, 3])('a generated class of 93 scores exactly (seed %i)', async (seed) => {
  const expected = bigClass(seed);
  const { scores, uses, findings } = await score(...expected.parts);
  expect(scores.students).toHaveLength(93);
  expect(Object.fromEntries(scores.students.map(({ id, total }) => [id, total]))).toEqual(expected.totals);
  expect(uses.sort()).toEqual(expected.uses.map((use) => use.join(' ')).sort());
  expect(findings.sort()).toEqual(expected.findings.map((finding) => finding.join(' ')).sort());
});

describe('whose a package is', () => {
  test('is its scope’s team, whatever "author" says, and each of a pair gets 0.65', async () => {
    const engine = submission('@noam/engine', 'game', {}, { author: 'reza@example.org' });
    const app = submission('@omid/app', 'app', {}, { dependencies: { '@noam/engine': '1' } });
    expect((await score(engine, app)).totals).toEqual({ noam: 1.3, tal: 1.3, omid: 1.5 });
  });

  test('one’s own team and the kit score nothing', async () => {
    const dependencies = { '@tal/engine': '1', '@manyhands/core': '1' };
    const app = submission(
      '@owls/app',
      'app',
      { 'copy.js': ENGINE, 'own.js': duel('classes') },
      { dependencies },
    );
    const result = await score(submission('@tal/engine', 'game', { 'index.js': ENGINE }), app);
    expect([result.totals, result.uses, result.findings]).toEqual([{}, [], []]);
  });
});

describe('points', () => {
  const owls = submission(
    '@owls/app',
    'app',
    {},
    { dependencies: { '@sara/engine': '1', '@reza/art': '1' } },
  );

  test('are exact until the end, then have two decimals', async () => {
    expect((await score(sara, owls)).totals.tal).toBe(0.98);
    expect((await score(sara, owls, submission('@reza/art', 'art'))).totals.tal).toBe(1.95);
    const course = { 'course.yaml': 'points: { unmodified: { user: 1.005 } }' };
    expect((await score(sara, omid, course)).totals.omid).toBe(1.01);
  });

  test('and levels are the teacher’s to set', async () => {
    const course = `points: { unmodified: { user: 10, author: 20 }, pairFactor: 0.5 }
levels: [{ id: a, rank: 5, kinds: [game] }, { id: b, rank: 9, kinds: [app] }]`;
    expect((await score(sara, owls, { 'course.yaml': course })).totals).toEqual({
      sara: 20,
      noam: 5,
      tal: 5,
    });
  });
});

test.each([
  ['game', 'game'],
  ['game', 'art'],
  ['bot', 'renderer'],
  ['game', 'app'],
])('a %s that uses a %s is same-level, and neither side earns', async (kind, usedKind) => {
  const result = await score(
    submission('@sara/engine', usedKind),
    submission('@reza/work', kind, {}, onSara),
  );
  expect([result.totals, result.uses, result.findings]).toEqual([{}, [], ['same-level @reza/work']]);
});

describe('a tutorial', () => {
  test('is followed with no import, from any level, even by another tutorial', async () => {
    const result = await score(
      tutorial('@sara/git', 'git'),
      tutorial('@reza/oop', 'oop', follows('@sara/git')),
    );
    expect([result.totals, result.findings]).toEqual([{ sara: 2, reza: 1.5 }, []]);
  });

  test('counts once for each topic, even from one author', async () => {
    const app = submission('@omid/app', 'app', {}, follows('@sara/git', '@sara/oop'));
    expect((await score(tutorial('@sara/git', 'git'), tutorial('@sara/oop', 'oop'), app)).totals).toEqual({
      sara: 4,
      omid: 3,
    });
  });

  test('is the first by name of those on a topic, across a team’s submissions', async () => {
    const result = await score(
      tutorial('@sara/git', 'git'),
      tutorial('@reza/git', 'Git'),
      submission('@omid/app', 'app', {}, follows('@sara/git')),
      submission('@omid/art', 'art', {}, follows('@reza/git')),
    );
    expect([result.totals, result.findings]).toEqual([{ reza: 2, omid: 1.5 }, ['extra-tutorial @omid/app']]);
  });
});

describe('windows', () => {
  const at = (time: string) =>
    score(WINDOWS, sara, omid, received('@sara/engine,1.0.0,2025-01-05T10:00Z', `@omid/app,1.0.0,${time}`));

  test.each([
    ['2025-01-10T19:59:59Z', ['early @omid/app']],
    ['2025-01-10T20:00:00Z', []],
    ['2025-01-21T00:00:00Z', []],
    ['2025-01-21T03:29:00+03:30', []],
    ['2025-01-21T00:00:00.001Z', ['late @omid/app']],
  ])('received at %s gives %j, and the author keeps the points', async (time, findings) => {
    const result = await at(time);
    expect([result.findings, result.totals]).toEqual([
      findings,
      findings.length > 0 ? { sara: 2 } : { sara: 2, omid: 1.5 },
    ]);
  });

  test('a held author earns nothing, and the user keeps the points', async () => {
    const result = await score(WINDOWS, sara, omid, received('@sara/engine,1.0.0,2025-01-10T20:01Z'));
    expect([result.totals, result.uses.length]).toEqual([{ omid: 1.5 }, 1]);
    expect(result.findings).toEqual(['no-receipt @omid/app', 'late @sara/engine']);
  });

  test('the last version received in the window counts', async () => {
    const version = (version: string, manifest = {}) => ({
      [`submissions/omid-${version}.tgz`]: tarball(
        packageFiles('@omid/app', 'app', {}, { version, ...manifest }),
      ),
    });
    const receipts = received(
      '@sara/engine,1.0.0,2025-01-05T10:00Z',
      '@omid/app,3.0.0,2025-01-22T10:00Z',
      '@omid/app,1.0.0,2025-01-11T10:00Z',
      '@omid/app,2.0.0,2025-01-12T10:00Z',
    );
    const result = await score(
      WINDOWS,
      sara,
      receipts,
      version('1.0.0'),
      version('2.0.0', onSara),
      version('3.0.0'),
    );
    expect([result.totals, result.findings]).toEqual([{ sara: 2, omid: 1.5 }, []]);
    const { json } = await score(WINDOWS, sara, receipts, version('3.0.0'));
    expect(json.findings).toMatchObject([
      { rule: 'unsure-version', message: expect.stringContaining('Version 2.0.0 of @omid/app counts') },
    ]);
  });

  test('with no receipts, the report says that they were not checked', async () => {
    const { findings, scores } = await score(WINDOWS, sara, omid);
    expect(findings).toEqual([]);
    expect(toTable(scores)).toContain('Windows were not checked');
  });
});

describe('the level limit', () => {
  const work = (team: string) => [
    submission(`@${team}/app`, 'app', {}, onSara),
    submission(`@${team}/bot`, 'bot'),
    submission(`@${team}/renderer`, 'renderer'),
    submission(`@${team}/art`, 'art'),
  ];

  test('holds the last received, and art does not count', async () => {
    const last = await score(
      sara,
      ...work('omid'),
      inOrder('@omid/art', '@omid/bot', '@omid/app', '@omid/renderer'),
    );
    expect([last.findings, last.totals]).toEqual([['too-many-levels @omid/app'], { sara: 2 }]);
    const first = await score(
      sara,
      ...work('omid'),
      inOrder('@omid/app', '@omid/bot', '@omid/renderer', '@omid/art'),
    );
    expect(first.findings).toEqual(['too-many-levels @omid/bot', 'too-many-levels @omid/renderer']);
    expect(first.totals.omid).toBe(1.5);
  });

  test('is two for a pair', async () => {
    expect((await score(sara, ...work('owls'))).findings).toEqual([]);
    const order = inOrder('@owls/app', '@owls/bot', '@owls/renderer', '@tal/game');
    expect((await score(sara, ...work('owls'), submission('@tal/game', 'game'), order)).findings).toEqual([
      'too-many-levels @tal/game',
    ]);
  });
});

test('a submission with no original file is held, and its author keeps the points', async () => {
  const files = {
    'index.js': ENGINE,
    'empty.js': '// mine\n',
    LICENSE: 'MIT',
    '.gitignore': 'dist',
    'tsconfig.json': '{}',
  };
  const result = await score(sara, submission('@omid/app', 'app', files));
  expect([result.totals, result.findings]).toEqual([{ sara: 2 }, ['no-original-file @omid/app']]);
});

test('mutual use is pointed out', async () => {
  const art = submission('@omid/art', 'art');
  const app = submission('@sara/app', 'app', {}, { dependencies: { '@omid/art': '1' } });
  expect(toTable((await score(sara, omid, art, app)).scores)).toContain(
    'omid and sara use each other’s work',
  );
});

describe('a ruling', () => {
  const late = [WINDOWS, sara, omid, received('@omid/app,1.0.0,2025-01-21T10:00Z')];

  test.each([
    ['dismiss: late, package: "@omid/app"', { sara: 2, omid: 1.5 }],
    ['confirm: late, package: "@omid/app"', { sara: 2 }],
    ['extend: final, team: omid, until: 2025-01-21 10:00', { sara: 2, omid: 1.5 }],
    ['extend: final, team: omid, until: 2025-01-21 09:59', { sara: 2 }],
    ['extend: final, team: sara, until: 2025-01-22', { sara: 2 }],
    ['add: 3, student: tal', { sara: 2, tal: 3 }],
    ['add: -0.5, student: sara', { sara: 1.5 }],
  ])('"%s" changes the points as it says, and its reason is shown', async (line, totals) => {
    const result = await score(...late, rulings(line));
    expect(result.totals).toEqual(totals);
    expect(toTable(result.scores)).toContain('Because');
  });

  test('that matches no finding is pointed out', async () => {
    expect((await score(sara, rulings('dismiss: late, package: "@sara/engin"'))).warnings).toContain(
      'line 1 of rulings.yaml',
    );
  });

  test('can dismiss a sure copy', async () => {
    const copier = submission('@omid/app', 'app', { 'index.js': ENGINE });
    const result = await score(
      sara,
      copier,
      rulings('dismiss: copy, package: "@omid/app", of: "@sara/engine"'),
    );
    expect([result.totals, result.findings]).toEqual([{}, ['copy @omid/app']]);
  });

  test('can confirm a possible copy, either way round', async () => {
    const twins = [sara, submission('@reza/engine', 'game', { 'copy.js': ENGINE })];
    for (const [copier, author] of [
      ['sara', 'reza'],
      ['reza', 'sara'],
    ]) {
      const verdict = rulings(
        `confirm: possible-copy, package: "@${copier}/engine", of: "@${author}/engine"`,
      );
      expect(
        (await score(...twins, verdict)).findings.filter((finding) => finding.startsWith('same')),
      ).toEqual([`same-level @${copier}/engine`]);
    }
  });

  test('works as the report offers it, once it has a reason', async () => {
    const parts = [
      ...late,
      submission('@reza/engine', 'game', { 'a.js': duel('classes') }, onSara),
      { 'submissions/Bad: "one"/package.json': '' },
    ];
    const offered = (await score(...parts)).json.findings.flatMap(({ choices }) =>
      choices.map(({ line }) => line),
    );
    const open = async (...more) =>
      (await score(...parts, ...more)).scores.findings.filter(({ ruling }) => !ruling).length;
    const before = await open();
    expect([offered.length, before]).toEqual([10, 5]);
    for (const line of offered) {
      await expect(score(...parts, { 'rulings.yaml': line })).rejects.toThrow('needs "reason');
      expect(await open({ 'rulings.yaml': line.replace('reason: ""', 'reason: "Yes"') }), line).toBe(
        before - 1,
      );
    }
  });
});
