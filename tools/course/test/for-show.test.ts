// Commits, uses and statements that are there only for the points, each beside honest work that looks like it.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { packHistory } from '@manyhands/course/hand-in';
import { describe, expect, test } from 'vitest';
import {
  type Files,
  ownCode,
  ownWords,
  packageFiles,
  submission,
  using,
  within,
  writeFiles,
} from './support/class-folder.ts';
import { classFolder, ENGINE, git, inOrder, onSara, sara, score, scoreFolder } from './support/score.ts';

const HONEST = { sara: 2, omid: 1.5 };
const confirm = (rule: string, name: string) => ({
  'rulings.yaml': `- { confirm: ${rule}, package: "${name}", reason: Asked }`,
});
const outcome = async (...parts: Files[]) => {
  const { totals, scores } = await score(...parts);
  return [totals, scores.findings.map(({ text, package: name }) => `${text.key} ${name}`)];
};

describe('a partner’s commit', () => {
  const files = packageFiles('@owls/engine', 'game', { 'index.js': ENGINE });
  /** What is found in the repository itself, and in the history that `publish` sends. */
  async function after(changed: Files, rulings: Files = {}) {
    const folder = classFolder(within('submissions/owls', files), rulings);
    const root = join(folder, 'submissions/owls');
    git(root, 'noam@example.org', 'init', 'add .', 'commit -m Work');
    writeFiles(root, changed);
    git(root, 'tal@example.org', 'add .', 'commit -m More');
    const sent = { ...files, ...changed, ...Object.fromEntries(packHistory(root)?.files ?? []) };
    const results = [await scoreFolder(folder), await score(within('submissions/owls', sent), rulings)];
    const [here, there] = results.map(({ totals, findings }) => [totals, findings]);
    expect(there).toEqual(here);
    return here;
  }
  const BOTH = { noam: 1.3, tal: 1.3 };

  test.each<[string, Files]>([
    ['blank lines', { 'index.js': `${ENGINE}\n\n\n\n\n\n` }],
    ['comments', { 'index.js': `${ENGINE}${ownCode('a').replace(/^(?=.)/gm, '// ')}/*\n${ownCode('b')}*/` }],
    ['one number', { 'index.js': ENGINE.replace('20', '21') }],
    ['another layout', { 'index.js': ENGINE.replaceAll('  ', '\t').replaceAll(', ', ',\n') }],
    ['another name', { 'index.js': ENGINE.replaceAll('soldier', 'unit') }],
    ['the same numbers in another form', { 'index.js': ENGINE.replace(/\b\d+\b/g, '$&.0') }],
    ['log lines', { 'index.js': ENGINE + ownCode('a').replace(/(\w+)\(\)/g, "console.log('$1')") }],
    ['a function that nothing calls', { 'index.js': `${ENGINE}function hello() {\n${ownCode('a')}}\n` }],
    [
      'files that nothing loads',
      {
        'a.json': JSON.stringify(ownWords('a', 9), null, 1),
        'a.css': ownCode('b'),
        'a.wav': Buffer.alloc(200),
      },
    ],
    ['a test that tests nothing', { 'engine.test.js': ownCode('tal') }],
    ['a README and settings', { 'README.md': ownCode('a'), '.gitignore': ownCode('b') }],
  ])('of %s keeps its points, and is pointed out', async (_, changed) => {
    expect(await after(changed)).toEqual([BOTH, ['thin-commits @owls/engine']]);
  });

  test('that the teacher confirms to be thin costs only that partner', async () => {
    const found = await after({ 'index.js': `${ENGINE}\n` }, confirm('thin-commits', '@owls/engine'));
    expect(found?.[0]).toEqual({ noam: 1.3 });
  });

  test.each<Files>([
    { 'index.js': ENGINE + ownCode('tal', 5) },
    { 'engine.test.js': using('./index.js') + ownCode('tal') },
    { 'hit.wav': Buffer.alloc(200), 'index.js': `${ENGINE}play('hit.wav');` },
    {
      'levels.json': JSON.stringify(ownWords('tal', 6), null, 1),
      'index.js': `${ENGINE}fetch('levels.json');`,
    },
  ])('of some work is not pointed out (%#)', async (changed) => {
    expect(await after(changed)).toEqual([BOTH, []]);
  });

  test('adds up with that partner’s other commits', async () => {
    const folder = classFolder(within('submissions/owls', files));
    const root = join(folder, 'submissions/owls');
    git(root, 'noam@example.org', 'init', 'add .', 'commit -m Work');
    for (const word of ownWords('tal', 5)) {
      appendFileSync(join(root, 'index.js'), `${word}();\n`);
      git(root, 'tal@example.org', 'commit -am More');
    }
    expect((await scoreFolder(folder)).findings).toEqual([]);
  });
});

describe('an engine', () => {
  const app = (code: string, files: Files = {}) => {
    const index = `import * as engine from '@sara/engine';\n${code}\n${ownCode('omid')}`;
    return submission('@omid/app', 'app', { 'index.js': index, ...files }, onSara);
  };
  const HANDED = "import { use } from './a.js';\nuse(1, engine);";
  const TAKEN = "import { duel } from './a.js';\n";
  const PASSED = { 'a.js': "export * as duel from '@sara/engine';" };

  test.each<[string, Files?]>([
    ["engine.teach('first', '3');"],
    ['setTimeout(() => draw(engine.get_status()));'],
    ["(async () => { const side = 'first'; engine.teach(side, '3'); })();"],
    ["import('@sara/engine').then((one) => one.teach('first', '3'));"],
    ["(await import('@sara/engine')).teach('first', '3');"],
    ["const one = engine.default ?? engine;\none.teach.call(null, 'first', '3');"],
    ['let sum;\nsetInterval(() => { sum = engine.get_status().health + 1; });'],
    ["const side = 'first';\nengine['teach'](side, '3');"],
    ["setTimeout(() => engine.teach('first', '3'));"],
    ["const { teach: send, get_status } = engine;\nsend('first', '3');\nconsole.log(get_status());"],
    ['function main() { draw(engine.get_status()); }\nmain();'],
    ['setInterval(() => { const status = engine.get_status(); });'],
    ['let last;\nsetInterval(() => { last = engine.get_status(); });'],
    ['function keep(status) {}\nsetInterval(() => keep(engine.get_status()));'],
    ["engine.add_event(() => {}, 'soldier died');"],
    ["const mine = engine.createEngine();\nmine.teach('first', '3');"],
    ["const all = { engine };\nall.engine.teach('first', '3');"],
    [HANDED, { 'a.js': 'export function use(a, b) { draw(a); }' }],
    [HANDED, { 'a.js': 'export const use = (a, b) => { draw(a); console.log(b); };' }],
    [HANDED, { 'a.js': 'function drop(c) { draw(); }\nexport function use(a, b) { drop({ b }); }' }],
    [
      "import use from './a.js';\nuse({ engine });",
      { 'a.js': 'export default function use({ title }) { draw(); }' },
    ],
    ["import * as a from './a.js';\na.use(engine);", { 'a.js': 'export function use() { draw(); }' }],
    [`${TAKEN}duel.teach('first', '3');`, PASSED],
  ])('that is never played is pointed out: %s', async (code, files) => {
    expect(await outcome(sara, app(code, files))).toEqual([HONEST, ['token-use @omid/app']]);
  });

  test.each<[string, Files?]>([
    ["onclick = () => engine.teach('first', '3');\nsetInterval(() => draw(engine.get_status()));"],
    ["onkeydown = ({ key }) => engine.teach('first', key);"],
    ['for await (const line of lines) engine.teach(...line.split(" "));'],
    ['function frame() { draw(engine.get_status()); requestAnimationFrame(frame); }\nframe();'],
    ['function frame() { const now = engine.get_status(); console.log(now); }\nwhile (on()) frame();'],
    [
      'let now;\nsetInterval(() => { now = engine.get_status(); paint(); });\nfunction paint() { draw(now); }',
    ],
    ["setInterval(() => { for (const one of engine.get_status()['first castle soldiers']) draw(one); });"],
    ['setInterval(() => { const { a: health } = engine.get_status(); bar.value = health; });'],
    ['class Game { tick() { this.status = engine.get_status(); } }\nstart(Game);'],
    ['start({ tick() { draw(engine.get_status()); } });'],
    ['setInterval(() => { engine.get_status().over && stop(); });'],
    ['setInterval(() => { if (engine.get_status().health < 1) stop(); });'],
    [`setInterval(() => { bar.title = \`\${engine.get_status().health} left\`; });`],
    ['const loop = () => { draw(engine.get_status()); setTimeout(() => loop(), 50); };\nloop();'],
    ["import('@sara/engine').then((one) => { setInterval(() => draw(one.get_status())); });"],
    ['const chosen = location.hash ? engine : mine;\nstart(chosen);'],
    ['export default engine;'],
    ['const all = [engine];\nfor (const one of all) start(one);'],
    ['const all = { engine };\nstart(all[location.hash]);'],
    [HANDED, { 'a.js': 'export function use(a, b) { setInterval(() => draw(b.get_status())); }' }],
    [HANDED, { 'a.js': 'export function use(...all) { start(all); }' }],
    [HANDED, { 'a.js': "export { use } from './b.js';", 'b.js': 'export const use = (a, b) => start(b);' }],
    [`${TAKEN}start(duel);`, PASSED],
  ])('that is played is not: %s', async (code, files) => {
    expect(await outcome(sara, app(code, files))).toEqual([HONEST, []]);
  });
});

describe('starter code', () => {
  const user = submission('@omid/app', 'app', {}, onSara);
  const adding = (code: string, ...more: Files[]) =>
    outcome(
      { 'starter/index.js': ENGINE },
      submission('@sara/engine', 'game', { 'index.js': ENGINE + code }),
      user,
      ...more,
    );
  const junk = (line: (name: string, at: number) => string) => ownWords('junk', 20).map(line).join('\n');

  test.each([
    `let total = 0;\n${junk((_, at) => `total += Math.max(total, ${at}) * 2;`)}`,
    `const list = [];\n${junk((name) => `list.push('${name}'.toUpperCase());`)}\nconsole.log(list);`,
    junk((name, at) => `let ${name} = 0;\nfor (let i = 0; i < ${at}; i++) { if (i % 2) ${name} += i; }`),
    junk((name, at) => `function ${name}(a) { let b = a; b *= ${at}; return b; }\n${name}(${at});`),
    `setInterval(() => {\n${junk((name, at) => `const ${name} = Date.now() % ${at};`)}\n});`,
    `class Helper { constructor() {\n${junk((name, at) => `this.${name} = Math.random() * ${at};`)} } }\nnew Helper();`,
    junk((name, at) => `if (Math.random() > ${at + 1}) throw new Error('${name}');`),
    junk((name, at) => `globalThis.${name} = Math.random() * ${at};`),
  ])('with statements whose results nothing reads is pointed out (%#)', async (code) => {
    expect(await adding(code)).toEqual([HONEST, ['padded.statements @sara/engine']]);
  });

  test('with exported values that nobody takes is pointed out', async () => {
    const code = `export let total = 0;\n${junk((_, at) => `total += Math.max(total, ${at}) * 2;`)}`;
    expect(await adding(code)).toEqual([HONEST, ['padded.extras @sara/engine']]);
  });

  test('with a few statements that do something is pointed out, and with twenty is not', async () => {
    expect(await adding(ownCode('sara', 10))).toEqual([HONEST, ['padded.starter @sara/engine']]);
    const confirmed = await adding(ownCode('sara', 10), confirm('padded-work', '@sara/engine'));
    expect(confirmed[0]).toEqual({ omid: 1.5 });
    expect(await adding(ownCode('sara', 20))).toEqual([HONEST, []]);
  });

  test('with one line that is repeated with other values is pointed out', async () => {
    const code = junk((name, at) => `document.title = '${name} ${at}';`);
    expect(await adding(code)).toEqual([HONEST, ['padded.restated @sara/engine']]);
  });

  test('that an app keeps around ten statements of its own is not', async () => {
    const app = {
      'index.js': `${using('@sara/engine')}${ENGINE}document.title = 'Duel';\n${ownCode('omid', 10)}`,
    };
    const work = [submission('@sara/engine', 'game'), submission('@omid/app', 'app', app, onSara)];
    expect(await outcome({ 'starter/index.js': ENGINE }, ...work)).toEqual([HONEST, []]);
  });

  test.each([
    `let total = 0;\n${junk((name) => `total += Math.max(total, ${name}) * 2;`)}\nstart(total);`,
    `const list = [];\n${junk((name) => `list.push(${name}.toUpperCase());`)}\nexport default list;`,
    `start((side) => {\n${junk((name, at) => `side.${name} += side.coins * ${at};`)}\n});`,
    `const side = sides[0];\n${junk((name, at) => `side.${name} += side.coins * ${at};`)}`,
  ])('with statements whose results are read, or shared, is not (%#)', async (code) => {
    expect(await adding(code)).toEqual([HONEST, []]);
  });
});

test('what an app with no page works out for the console is work', async () => {
  const lines = ownWords('row', 9).map((word, at) => `row += ${word}.repeat(width * ${at});`);
  const code = `export {};\nsetInterval(() => {\nlet row = '';\n${lines.join('\n')}\nconsole.log(row);\n});`;
  expect(await outcome(submission('@omid/app', 'app', { 'index.js': code }))).toEqual([{}, []]);
});

describe('two friends who use each other’s work', () => {
  const friend = (id: string, other: string, files: Files = {}) => [
    submission(`@${id}/art`, 'art', files),
    submission(`@${id}/app`, 'app', {}, { dependencies: { [`@${other}/art`]: '1' } }),
  ];
  const circle = [...friend('sara', 'omid'), ...friend('omid', 'sara')];
  const totals = { sara: 3.5, omid: 3.5 };

  test('are pointed out when it is small and nobody else uses it', async () => {
    expect(await outcome(...circle)).toEqual([
      totals,
      ['closed-circle @omid/art', 'closed-circle @sara/art'],
    ]);
    expect((await outcome(...circle, confirm('thin-work', '@omid/art')))[0]).toEqual({
      sara: 3.5,
      omid: 1.5,
    });
  });

  test('are not when it is larger, or has another user', async () => {
    const sounds = ['a', 'b'].map((name) => [`${name}.wav`, packageFiles(name, 'art')['own.wav']]);
    expect(await outcome(...circle, ...friend('sara', 'omid', Object.fromEntries(sounds)))).toEqual([
      totals,
      [],
    ]);
    expect((await outcome(...circle, ...friend('reza', 'sara')))[1]).toEqual([]);
  });
});

describe('a tutorial with the words of a classmate’s README', () => {
  const words = ownWords('readme', 200);
  const engine = submission('@sara/engine', 'game', { 'index.js': ENGINE, 'README.md': words.join(' ') });

  test.each([
    [words, {}],
    [words.map((word, at) => (at % 7 ? word : 'git')), {}],
    [words, inOrder('@sara/engine')],
    [words, inOrder('@reza/git')],
  ])('may be a copy when receipts do not say which came first (%#)', async (text, receipts) => {
    const guide = submission('@reza/git', 'tutorial', { 'one.md': text.join(' ') });
    const { totals, findings } = await score(engine, guide, receipts);
    expect([totals, findings]).toEqual([{}, ['possible-copy @reza/git']]);
  });
});

test('an engine under a key of the canvas start that nothing reads is pointed out', async () => {
  const withParts = (more, reads = '') => {
    const parts = `export default { name: 'a', loadEngine: () => own(), ${more}, art: [] };`;
    const index = `import parts from './parts.js';\nplay(parts.loadEngine(), parts.art${reads});\n${ownCode('omid')}`;
    const app = submission('@omid/app', 'app', { 'index.js': index, 'parts.js': parts }, onSara);
    return score(submission('@sara/engine', 'game'), app).then(({ findings }) => findings);
  };
  const more = "loadOther: () => import('@sara/engine')";
  expect(await withParts(more)).toEqual(['token-use @omid/app']);
  expect(await withParts(more, ', parts.loadOther()')).toEqual([]);
});
