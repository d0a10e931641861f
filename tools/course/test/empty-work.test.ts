// Work and uses that meet the letter of the rules and no more. They keep their points, and the teacher sees them.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ownCode, ownWords, packageFiles, submission } from './support/class-folder.ts';
import { duel, ENGINE, inOrder, onSara, sara, score, tarball } from './support/score.ts';

const HONEST = { sara: 2, omid: 1.5 };
const ruling = (line: string) => ({ 'rulings.yaml': `- { ${line}, reason: Asked }` });
const outcome = async (...parts) => {
  const { totals, findings } = await score(...parts);
  return [totals, findings];
};
const app = (code: string, files = {}) =>
  submission('@omid/app', 'app', { 'index.js': `${code}\n${ownCode('omid')}`, ...files }, onSara);
const TAKE = "import * as engine from '@sara/engine';\n";

describe('a use', () => {
  test.each([
    `${TAKE}[engine, 1];`,
    `${TAKE}const unused = [engine];`,
    `${TAKE}const a = engine;\nconst b = a;`,
    `${TAKE}function never() { engine.teach(); }`,
    `${TAKE}const never = async (side) => engine.teach(side);`,
    `${TAKE}function ping() { pong(engine); }\nfunction pong() { ping(); }`,
    `${TAKE}class Never { go() { engine.teach(); } }`,
    `${TAKE}if (false) { engine.teach(); }`,
    "export * from '@sara/engine';",
  ])('that is never reached is pointed out: %s', async (code) => {
    expect(await outcome(sara, app(code))).toEqual([HONEST, ['token-use @omid/app']]);
    expect((await score(sara, app(code), ruling('confirm: token-use, package: "@omid/app"'))).totals).toEqual(
      {},
    );
  });

  test.each([
    `${TAKE}const parts = [engine];\nstart(parts);`,
    `${TAKE}function tick() { draw(); }\nfunction draw() { engine.teach(side); }\nsetInterval(tick, 9);`,
    `${TAKE}const play = () => engine.teach(side);\nwindow.play = play;`,
    `${TAKE}export default { games: [{ engine }] };`,
    `${TAKE}const { teach } = engine;\nbutton.onclick = teach;`,
    `${TAKE}if (false) { stop(); } else { start(engine); }`,
    `${TAKE}(async () => { start(await engine.ready); })();`,
    "const engine = require('@sara/engine');\nfunction clicked() { engine.teach(side); }",
    "import('@sara/engine').then((engine) => start(engine));",
  ])('that is reached is not: %s', async (code) => {
    expect(await outcome(sara, app(code))).toEqual([HONEST, []]);
  });

  test('whose exports are thrown away is none', async () => {
    expect(await outcome(sara, app("import('@sara/engine').then(() => {});"))).toEqual([
      {},
      ['unused-dependency @omid/app'],
    ]);
  });

  test.each([
    ["const engine = await import('./node_modules/' + menu.value + '/index.js');", 'index.html'],
    [
      "const [name] = await (await fetch('engines.json')).json();\nstart(await import(name));",
      'engines.json',
    ],
  ])('that is chosen from a menu or a list counts: %s', async (code, list) => {
    const reza = submission('@reza/engine', 'game', { 'index.js': duel('classes') });
    const files = {
      'index.js': `${code}\n${ownCode('omid')}`,
      [list]: list.endsWith('.json') ? '["@sara/engine"]' : '<option value="@sara/engine">',
    };
    const both = { dependencies: { '@sara/engine': '*', '@reza/engine': '*' } };
    expect(await outcome(sara, reza, submission('@omid/app', 'app', files, both))).toEqual([
      HONEST,
      ['unused-dependency @omid/app'],
    ]);
  });

  test('whose name cannot be told counts, and is pointed out', async () => {
    const code =
      "import pkg from './package.json';\nfor (const name in pkg.dependencies) start(await import(name));";
    expect(await outcome(sara, app(code))).toEqual([HONEST, ['token-use @omid/app']]);
    const ownPage = "const page = './menu.js';\nstart(await import(page));";
    expect((await score(sara, app(ownPage, { 'menu.js': 'open();' }))).totals).toEqual({});
  });

  test.each([
    {},
    { 'index.html': '<p>Thanks to @sara/engine</p><script type="module" src="index.js"></script>' },
    { 'thanks.json': '["@sara/engine"]' },
  ])('is none if it is only thanked, beside an import of something else (%#)', async (files) => {
    const code = "start(await import(location.hash.slice(1)), menu.value, 'thanks.json', '@sara/engine');";
    expect(await outcome(sara, app(code, files))).toEqual([{}, ['unused-dependency @omid/app']]);
  });

  test('whose bundle was changed after the build may be an edit', async () => {
    const bundle = createHash('sha256').update('play();').digest('base64');
    const record = { format: 1, bundle, packages: { '@sara/engine': { version: '1.0.0', files: {} } } };
    const built = (script: string) =>
      app(`${TAKE}start(engine);`, { 'dist/app.js': script, 'dist/built-from.json': JSON.stringify(record) });
    expect(await outcome(sara, built('play();'))).toEqual([HONEST, []]);
    expect(await outcome(sara, built('cheat();'))).toEqual([HONEST, ['possible-edit @omid/app']]);
    const unrecorded = (page: string) =>
      app(`${TAKE}start(engine);`, { 'dist/app.js': 'cheat();', 'dist/index.html': page });
    expect(await outcome(sara, unrecorded('<link rel="describedby" href="built-from.json">'))).toEqual([
      HONEST,
      ['possible-edit @omid/app'],
    ]);
    expect(await outcome(sara, unrecorded('<title>Built by an earlier release</title>'))).toEqual([
      HONEST,
      [],
    ]);
  });
});

describe('code that cannot be compared', () => {
  const engine = (code: string, files = {}) =>
    submission('@reza/engine', 'game', { 'index.js': `${code}\n${ownCode('reza')}`, ...files });

  test.each([
    [`new Function(${JSON.stringify(ENGINE)})();`, {}],
    ['eval(atob(packed));', {}],
    ['start(await import(URL.createObjectURL(blob)));', {}],
    ["export * from './.kit/engine.js';", { '.kit/engine.js': ENGINE }],
    ["export * from './node_modules/mine/engine.js';", {}],
    ["export * from '../sara-engine/index.js';", {}],
  ])('is pointed out (%#)', async (code, files) => {
    expect((await score(sara, engine(code, files))).findings).toEqual(['unread-file @reza/engine']);
  });

  test.each(["const top = Function('return this')();", "import './node_modules/@manyhands/core/index.js';"])(
    'is not %s',
    async (code) => expect((await score(sara, engine(code))).findings).toEqual([]),
  );

  test('is a classmate’s if it is reached by going up', async () => {
    const { findings } = await score(sara, engine("export * from '../../@sara/engine/index.js';"));
    expect(findings).toEqual(['undeclared-import @reza/engine']);
  });
});

describe('padding', () => {
  test.each([
    '1;2;3;4;5;6;7;8;9;',
    'let a;let b;let c;let d;let e;let f;let g;let h;',
    'const a=1;const b=2;const c=3;const d=4;const e=5;const f=6;const g=7;const h=8;',
    'function go() { 1;2;3;4;5;6;7;8; }\ngo();',
    `function never() {\n${ownCode('omid')}}`,
  ])('is pointed out, and held if the teacher agrees: %s', async (padding) => {
    const padded = submission(
      '@omid/app',
      'app',
      { 'index.js': `${TAKE}start(engine);\n${padding}` },
      onSara,
    );
    expect(await outcome(sara, padded)).toEqual([HONEST, ['padded-work @omid/app']]);
    const held = await score(sara, padded, ruling('confirm: padded-work, package: "@omid/app"'));
    expect(held.totals).toEqual({ sara: 2 });
  });

  test.each(['ticks', 'classes', 'factory'])('is not found in the engine %s', async (name) => {
    expect((await score(submission('@sara/engine', 'game', { 'index.js': duel(name) }))).findings).toEqual(
      [],
    );
  });

  test('is not a function whose name looks like a compiler’s helper', async () => {
    const code = `function _createBoard() {\n${ownCode('sara')}}\n_createBoard();`;
    const { findings, json } = await score(submission('@sara/engine', 'game', { 'index.js': code }));
    expect([findings, json.submissions[0].own.amount]).toEqual([[], 10]);
  });

  test('is also a picture that its pack never names', async () => {
    const dot = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1 5 8 8 2z"/></svg>';
    const pack = (file: string) =>
      submission('@sara/art', 'art', { 'index.js': `export default ['./${file}'];`, 'a.svg': dot });
    expect((await score(pack('castle.svg'))).findings).toEqual(['padded-work @sara/art']);
    expect((await score(pack('a.svg'))).findings).toEqual([]);
  });

  test('is also one file that a pair hands in at two levels', async () => {
    const engine = submission('@owls/engine', 'game', { 'index.js': ENGINE });
    const bot = (code: string) => submission('@owls/bot', 'bot', { 'index.js': code });
    const order = inOrder('@owls/engine', '@owls/bot');
    expect((await score(engine, bot(ENGINE), order)).findings).toEqual(['padded-work @owls/bot']);
    expect((await score(engine, bot(ownCode('owls')), order)).findings).toEqual([]);
  });
});

describe('tutorials', () => {
  const guide = (name: string, topic: string, words: number, follows: string[] = []) =>
    submission(
      name,
      'tutorial',
      { 'index.js': `// ${topic}`, 'lesson.md': ownWords(name, words).join(' ') },
      {
        manyhands: { kind: 'tutorial', topic },
        devDependencies: Object.fromEntries(follows.map((other) => [other, '*'])),
      },
    );
  const ring = (words: number) => [
    guide('@sara/git', 'git', words, ['@reza/oop']),
    guide('@reza/oop', 'oop', words, ['@omid/modules']),
    guide('@omid/modules', 'modules', words, ['@sara/git']),
  ];

  test('that are short and follow each other are pointed out', async () => {
    const totals = { sara: 3.5, reza: 3.5, omid: 3.5 };
    const names = ['@omid/modules', '@reza/oop', '@sara/git'];
    expect(await outcome(...ring(40))).toEqual([totals, names.map((name) => `thin-tutorial ${name}`)]);
    expect(await outcome(...ring(300))).toEqual([totals, []]);
    const held = await score(...ring(40), ruling('confirm: thin-tutorial, package: "@sara/git"'));
    expect(held.totals).toEqual({ reza: 3.5, omid: 3.5 });
  });

  test('of one team on three topics are pointed out, however long', async () => {
    const topics = ['git', 'modules', 'oop'];
    const guides = topics.map((topic) => guide(`@sara/${topic}`, topic, 200));
    const devDependencies = Object.fromEntries(topics.map((topic) => [`@sara/${topic}`, '*']));
    const { findings } = await score(...guides, submission('@omid/app', 'app', {}, { devDependencies }));
    expect(findings).toEqual(topics.map((topic) => `thin-tutorial @sara/${topic}`));
  });

  test('count once, though their versions have different topics', async () => {
    const versions = ['git', 'modules', 'oop'].map((topic, at) => ({
      [`submissions/${topic}.tgz`]: tarball(
        packageFiles(
          '@sara/guide',
          'tutorial',
          {},
          { version: `${at + 1}.0.0`, manyhands: { kind: 'tutorial', topic } },
        ),
      ),
    }));
    const devDependencies = { a: 'npm:@sara/guide@1', b: 'npm:@sara/guide@2', c: 'npm:@sara/guide@3' };
    const { totals } = await score(...versions, submission('@omid/app', 'app', {}, { devDependencies }));
    expect(totals).toEqual(HONEST);
  });

  test.each([
    ['letters that look the same', (text) => text.replaceAll('a', '\u0430').replaceAll('o', '\u03bf')],
    ['marks that cannot be seen', (text) => text.replace(/(?<=\w\w)\w/g, '\u200b$&')],
    ['capitals', (text) => text.toUpperCase()],
  ])('that are copied with %s are found', async (_, disguise) => {
    const copy = submission('@reza/git', 'tutorial', {
      'index.js': '',
      'lesson.md': disguise(ownWords('@sara/git', 200).join(' ')),
    });
    const { findings } = await score(guide('@sara/git', 'git', 200), copy, inOrder('@sara/git', '@reza/git'));
    expect(findings).toContain('no-original-file @reza/git');
  });
});
