import { join } from 'node:path';
import { explain, toTable } from '@manyhands/course';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { inventCode } from './support/big-class.ts';
import { ownCode, ownWords, packageFiles, submission } from './support/class-folder.ts';
import { rename, seeded } from './support/disguises.ts';
import {
  classFolder,
  duel,
  ENGINE,
  git,
  inOrder,
  onSara,
  received,
  sara,
  score,
  scoreFolder,
  tarball,
} from './support/score.ts';

const app = (files, manifest = {}) => submission('@omid/app', 'app', files, manifest);
const outcome = async (...parts) => {
  const { uses, findings } = await score(...parts);
  return [...uses, ...findings];
};
const day = (name: string, date: number, version = '1.0.0') => `${name},${version},2025-01-0${date}T10:00Z`;
const renamed = rename(ENGINE, seeded(1));
const drawing = (fill = 'red') =>
  `<svg xmlns="http://www.w3.org/2000/svg"><path fill="${fill}" d="M4 58V10h12v7h6v-7h12v7h6v-7h12v48z"/><path d="M22 58V40a6 6 0 0 1 12 0v18z"/><circle cx="30" cy="27" r="4"/></svg>`;

describe('several versions', () => {
  const course = {
    'course.yaml': 'timeZone: UTC\nlevels: [{ id: core, rank: 1, kinds: [game], closes: 2025-01-04 20:00 }]',
  };

  test('a history that came late gives no git points to the tarball that was on time', async () => {
    const folder = classFolder(
      course,
      { 'submissions/old.tgz': tarball(packageFiles('@sara/engine', 'game')) },
      submission('@sara/engine', 'game', {}, { version: '1.1.0' }),
      received(day('@sara/engine', 1), day('@sara/engine', 5, '1.1.0')),
    );
    git(join(folder, 'submissions/sara-engine'), 'sara@example.org', 'init', 'add .', 'commit -m Work');
    const { totals, scores } = await scoreFolder(folder);
    expect(totals).toEqual({});
    expect(explain(scores, 'sara')).toMatch(
      /version 1\.0\.0 was scored, from submissions\/old\.tgz.*1\.1\.0 of @sara\/engine was received.*It is a fix/s,
    );
  });

  test('one received twice may hold the files of either time', async () => {
    const reza = submission('@reza/engine', 'game', { 'index.js': ENGINE });
    const twice = (again: number) =>
      received(day('@sara/engine', 1), day('@reza/engine', 3), day('@sara/engine', again));
    expect(await outcome(sara, reza, twice(4))).toEqual(['possible-copy @sara/engine']);
    expect(await outcome(sara, reza, twice(2))).toContain('same-level @reza/engine');
    const late = await score(course, sara, reza, twice(5));
    expect(late.findings).toEqual(['possible-copy @sara/engine', 'unsure-version @sara/engine']);
    expect(late.json.findings[0].message).toContain('has the same file as @reza/engine');
  });

  test('a fix does not make the first level the one too many', async () => {
    const receipts = received(day('@sara/engine', 1, '0.9.0'), day('@sara/bot', 2), day('@sara/engine', 3));
    expect(await outcome(sara, submission('@sara/bot', 'bot'), receipts)).toEqual([
      'too-many-levels @sara/bot',
    ]);
  });
});

describe('code shown in Markdown', () => {
  const fenced = (...blocks: string[]) =>
    `# Guide\n${blocks.map((code) => `Type this:\n\n\`\`\`js\n${code}\`\`\`\n`).join('')}`;
  const tutorial = (files) => submission('@owls/guide', 'tutorial', files);
  const follows = { devDependencies: { '@owls/guide': '1' } };
  const order = inOrder('@owls/guide', '@sara/engine', '@reza/engine', '@omid/app');
  const pasting = (id: string, code: string) => ({
    [code[0] === '<' ? 'a.svg' : 'a.js']: code,
    'own.js': ownCode(id),
  });
  const pasters = (code: string, manifest) => [
    ...['sara', 'reza'].map((id) => submission(`@${id}/engine`, 'game', pasting(id, code), manifest)),
    app(pasting('omid', code), manifest),
  ];

  test.each([
    ['as it stands', { 'README.md': fenced(ENGINE) }, ENGINE],
    ['and edited', { 'lesson.md': fenced(ENGINE) }, renamed],
    ['step by step', { 'lesson.md': fenced(...ENGINE.split(/(?<=\n\n)/)) }, ENGINE],
    ['that is also a file of the tutorial', { 'README.md': fenced(ENGINE), 'engine.js': ENGINE }, renamed],
    ['of a drawing', { 'README.md': `~~~svg\n${drawing()}\n~~~` }, drawing()],
  ])('pasted by followers %s is only a follow', async (_, files, code) => {
    expect(await outcome(tutorial(files), ...pasters(code, follows), order)).toEqual(
      ['@omid/app', '@reza/engine', '@sara/engine'].map((name) => `${name} @owls/guide unmodified`),
    );
  });

  test('pasted with no follow is a copy from the tutorial', async () => {
    const guide = tutorial({ 'README.md': fenced(ENGINE) });
    expect(await outcome(guide, app({ 'a.js': ENGINE }))).toEqual(['@omid/app @owls/guide unmodified']);
    expect(await outcome(guide, app({ 'a.js': renamed }))).toEqual(['@omid/app @owls/guide edited']);
  });

  test('is not a follower’s original file', async () => {
    const guide = tutorial({ 'README.md': fenced(ENGINE) });
    expect((await score(guide, app({ 'index.js': ENGINE }, follows))).findings).toEqual([
      'no-original-file @omid/app',
    ]);
  });

  test('stays its author’s when a later tutorial quotes it', async () => {
    const later = inOrder('@sara/engine', '@owls/guide', '@omid/app');
    for (const [code, state] of [
      [ENGINE, 'unmodified'],
      [renamed, 'edited'],
    ]) {
      expect(
        await outcome(tutorial({ 'README.md': fenced(ENGINE) }), sara, app({ 'a.js': code }), later),
      ).toEqual([`@omid/app @sara/engine ${state}`, 'possible-copy @owls/guide']);
    }
  });

  test('of a README is free to paste, and does not hide a copy of the source', async () => {
    const example = duel('factory');
    const engine = submission('@sara/engine', 'game', {
      'index.js': ENGINE,
      'README.md': fenced(example, ENGINE),
    });
    const reza = submission('@reza/app', 'app', { 'a.js': example }, onSara);
    expect(
      await outcome(
        engine,
        reza,
        app({ 'a.js': example }, onSara),
        inOrder('@sara/engine', '@reza/app', '@omid/app'),
      ),
    ).toEqual(['@omid/app @sara/engine unmodified', '@reza/app @sara/engine unmodified']);
    expect(await outcome(engine, app({ 'a.js': renamed }, onSara))).toEqual([
      '@omid/app @sara/engine edited',
    ]);
  });
});

describe('an original file', () => {
  test('that came before a lower level had it is disputed, and nobody is held until the teacher rules', async () => {
    const work = [sara, app({ 'index.js': ENGINE }), inOrder('@omid/app', '@sara/engine')];
    const { findings, totals } = await score(...work);
    expect([findings, totals]).toEqual([['padded-work @omid/app', 'possible-copy @sara/engine'], {}]);
    const ruled = await score(...work, {
      'rulings.yaml': '- { confirm: possible-copy, package: "@omid/app", of: "@sara/engine", reason: Asked }',
    });
    expect([ruled.findings, ruled.totals]).toEqual([
      ['no-original-file @omid/app', 'possible-copy @omid/app'],
      { sara: 2 },
    ]);
  });

  test.each(['README.md', 'README', 'readme.fa.txt', 'docs/plan.md', 'AUTHORS'])(
    'is not %s',
    async (path) => {
      expect((await score(sara, app({ 'index.js': ENGINE, [path]: 'My app\n' }))).findings).toEqual([
        'no-original-file @omid/app',
      ]);
    },
  );

  test('is 30 words of a tutorial’s own', async () => {
    const guide = (text: string) =>
      submission('@sara/guide', 'tutorial', { 'index.js': '', 'README.md': text });
    const words = ownWords('guide', 30);
    expect(await outcome(guide(words.join(' ')))).toEqual([]);
    for (const text of [
      words.slice(1).join(' '),
      'Commit your work often.\n'.repeat(40),
      'a b c '.repeat(40),
    ])
      expect(await outcome(guide(text))).toEqual(['no-original-file @sara/guide']);
  });

  test('is a starter picture that was painted on, but not one that was saved again or recoloured', async () => {
    function picture(seed: number, filterType = 4) {
      const [png, ground, paint] = [new PNG({ width: 32, height: 32 }), seeded(9), seeded(seed)];
      png.data.forEach((_, at) => {
        const value = ground() * 256;
        png.data[at] = at % 4 === 3 ? 255 : seed && at < 600 ? paint() * 256 : value;
      });
      return PNG.sync.write(png, { filterType });
    }
    const starter = { 'starter/a.png': picture(0), 'starter/a.svg': drawing() };
    const pack = (id: string, files) => submission(`@${id}/art`, 'art', { 'index.js': '', ...files });
    const both = (ours, theirs) =>
      outcome(starter, pack('sara', ours), pack('reza', theirs), inOrder('@sara/art', '@reza/art'));
    expect(await both({ 'a.png': picture(1) }, { 'a.png': picture(2) })).toEqual([]);
    for (const theirs of [drawing().replaceAll('><', '>\n<'), drawing('blue')])
      expect(await both({ 'a.png': picture(0, 1) }, { 'a.svg': theirs })).toEqual([
        'no-original-file @reza/art',
        'no-original-file @sara/art',
      ]);
  });
});

test.each([
  ['reza', 'sara'],
  ['sara', 'reza'],
])('once %s is confirmed to have copied %s, a third copy is credited too', async (copier, author) => {
  const { totals, findings } = await score(
    sara,
    submission('@reza/engine', 'game', { 'index.js': ENGINE }),
    app({ 'a.js': ENGINE }),
    {
      'rulings.yaml': `- { confirm: possible-copy, package: "@${copier}/engine", of: "@${author}/engine", reason: Asked }`,
    },
  );
  expect(totals).toEqual({ [author]: 2, omid: 1.5 });
  expect(findings).not.toContain('possible-copy @omid/app');
});

describe('a drawing written into another file', () => {
  const loader = `export default ${JSON.stringify(drawing())};\n${inventCode(seeded(1), 2)}`;
  const art = submission('@sara/engine', 'art', { 'castle.svg': drawing(), 'loader.js': loader });

  test.each([
    ['a.html', `<body>${drawing()}</body>`],
    ['a.js', `export const castle = ${JSON.stringify(drawing())};`],
    ['a.css', `b { background: url("data:image/svg+xml,${encodeURIComponent(drawing())}") }`],
    ['b.js', `image.src = 'data:image/svg+xml;base64,${btoa(drawing())}';`],
  ])('is an edited use in %s', async (path, text) => {
    expect(await outcome(art, app({ [path]: text }))).toEqual(['@omid/app @sara/engine edited']);
  });

  test('is no edit when a bundler or its author put it there', async () => {
    for (const files of [{ 'dist/main.js': `show(\`${drawing()}\`);` }, { 'loader.js': loader }])
      expect(await outcome(art, app(files, onSara))).toEqual(['@omid/app @sara/engine unmodified']);
  });
});

test('a long and repetitive copy is sure, unless it is starter code', async () => {
  const line = (i: number) =>
    `export function f${i}(a) { if (a > ${i}) return a * ${i % 97} + "${i}x"; return f${i >> 1}(a - 1) }\n`;
  const code = Array.from({ length: 500 }, (_, i) => line(i)).join('');
  const work = [submission('@sara/engine', 'game', { 'a.js': code }), app({ 'a.js': `${code}function (` })];
  expect(await outcome(...work)).toEqual(['@omid/app @sara/engine edited']);
  expect(await outcome(...work, { 'starter/a.js': code })).toEqual([]);
});

test('two art packs that name their files in the same way are not alike', async () => {
  const slots = ['castle', 'knight', 'giant', 'field', 'own'].map(
    (slot) => `${slot}: new URL("./${slot}.wav", import.meta.url).href`,
  );
  const packs = ['sara', 'reza'].map((id) =>
    submission(`@${id}/art`, 'art', { 'pack.js': `export default defineArt({\n${slots.join(',\n')}\n});` }),
  );
  expect(await outcome(...packs, inOrder('@sara/art', '@reza/art'))).toEqual([]);
});

test('the terminal lists edited uses, and has no English detail in a Persian line', async () => {
  const { scores } = await score(sara, app({ 'a.js': renamed }), {
    'submissions/tal/package.json': '{"name":"x"}',
  });
  expect(toTable(scores)).toContain(
    'Used with edits\n  @omid/app uses @sara/engine with edits\n      a.js in @omid/app 1.0.0 contains',
  );
  expect(toTable(scores, { language: 'fa' })).toMatch(/broken-submission: .* در package\.json/);
});
