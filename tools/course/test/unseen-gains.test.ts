// Ways to points without the work, each beside honest work that looks like it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type Files, ownCode, ownWords, packageFiles, submission, within } from './support/class-folder.ts';
import { seeded } from './support/disguises.ts';
import { duel, ENGINE, inOrder, onSara, received, sara, score } from './support/score.ts';
import { madeUpTune, type Tune, wav } from './support/sounds.ts';

const HONEST = { sara: 2, omid: 1.5 };
const TAKE = "import * as engine from '@sara/engine';\n";
const BOT = readFileSync(new URL('./exercises/bot-counter.js', import.meta.url), 'utf8');
const CHOOSES = `export const bot = { choose({ actions }) {\n${ownCode('bot')}return actions[0];\n} };\n`;

const app = (code: string, files: Files = {}, manifest = {}) =>
  submission(
    '@omid/app',
    'app',
    { 'index.js': `${code}\n${ownCode('omid')}`, ...files },
    { ...onSara, ...manifest },
  );
const user = app(`${TAKE}start(engine);`);
const saras = (kind: string, files: Files, manifest = {}) =>
  submission('@sara/engine', kind, files, manifest);
const confirm = (rule: string) => ({
  'rulings.yaml': `- { confirm: ${rule}, package: "@sara/engine", reason: Asked }`,
});
const outcome = async (...parts: Files[]) => {
  const { totals, findings } = await score(...parts);
  return [totals, findings];
};

describe('a use', () => {
  test.each([
    'function use(x) {}\nuse(engine);',
    'const keep = (x) => x;\nconst kept = keep(engine);',
    'function draw(x, unused) { paint(x); }\ndraw(1, [engine]);',
    'class Holder { constructor(x) { this.x = x; } }\nnew Holder(engine);',
    'const all = [engine];\nconsole.log(all.length);',
    'window.engines = { engine };',
    "if (!engine.teach) throw new Error('missing');",
    'document.title = Object.keys(engine).length;',
    'const DEBUG = false;\nstart(() => { if (DEBUG) { engine.teach(); } });',
    'export function never() { engine.teach(); }',
    'const SHOW = false;\nstart([...(SHOW ? [{ engine }] : []), 1]);',
    'const OWN = true;\nstart(OWN ? mine : engine);',
    'let show = false;\nstart(show && engine);',
    'const HIDE = true;\nif (!HIDE && ready()) start(engine);',
    'engine.get_status();',
    'export default { games: [{ game, presenter }], art: [engine, meadow] };',
    'export default { games: [{ game, presenter, bots: { easy: engine } }] };',
  ])('that comes to nothing is pointed out: %s', async (code) => {
    expect(await outcome(sara, app(TAKE + code))).toEqual([HONEST, ['token-use @omid/app']]);
  });

  test.each<[string, Files?]>([
    ['function use(x) { start(x); }\nuse(engine);'],
    ['function use() { start(arguments[0]); }\nuse(engine);'],
    ['const keep = (x) => x;\nstart(keep(engine));'],
    ['let use = () => {};\nuse = start;\nuse(engine);'],
    ['function use(x) {}\nfunction go(use) { use(engine); }\ngo(start);'],
    ['class Game { constructor(x) { this.x = x; x.teach(); } }\nnew Game(engine);'],
    ['setInterval(() => console.log(engine.get_status()));'],
    ['onclick = (e) => { if (!engine.teach(e.id)) stop(); };'],
    ['let on = false;\nonclick = () => { if (on) engine.teach(side); on = true; };'],
    ['const DEBUG = false;\nif (DEBUG) stop(); else start(engine);'],
    ['window.onclick = engine.teach;'],
    ['const SHOW = false;\nstart(SHOW ? mine : engine);'],
    ['const SHOW = false;\nstart(SHOW ? (a ? 1 : 2) : 3, engine);'],
    ['const OWN = true;\nstart(OWN ? engine : mine);'],
    ['const SHOW = false;\nstart((SHOW && mine) || engine);'],
    ['const SHOW = false;\nstart(SHOW && mine ? mine : engine);'],
    ['const SHOW = false;\nstart(mode === SHOW ? engine : mine);'],
    ['const SHOW = false;\nif (SHOW && a || b) start(engine);'],
    ['const SHOW = false\nconst a = SHOW && b\nstart(engine, a)'],
    ['const SHOW = false;\nstart((SHOW) => (SHOW ? engine : mine));'],
    ['let show = false;\nonclick = () => { start(show && engine); show = true; };'],
    ['start(() => engine.get_status());'],
    ['for (;;) { const status = engine.get_status();\ndraw({ status }); }'],
    ['export default { games: [{ game, presenter, classic: { engines: { engine } } }], art: [meadow] };'],
    ['export default { games: [{ game, presenter, bots: { easy: planWith(engine) } }] };'],
    ['export default { games: [{ game, presenter, bots: { easy: { choose: engine.think } } }] };'],
    ['window.duel = engine;', { 'index.html': '<script src="index.js"></script><p onclick="duel.teach()">' }],
  ])('that does something is not: %s', async (code, files) => {
    expect(await outcome(sara, app(TAKE + code, files))).toEqual([HONEST, []]);
  });

  test('of a game’s own art counts in full', async () => {
    const game = saras('game', { 'index.js': `${ENGINE}\nexport const art = { pictures: {} };` });
    const config = app(`${TAKE}export default { games: [{ game, presenter }], art: [engine.art] };`);
    expect(await outcome(game, config)).toEqual([HONEST, []]);
  });

  test('in an exported function counts in full only if another file asks for that function', async () => {
    const files = {
      'play.js': `${TAKE}export function play() { start(engine); }\nexport function rest() {}`,
    };
    const taking = (name: string) =>
      outcome(sara, app(`import { ${name} } from './play.js';\n${name}();`, files));
    expect(await taking('rest')).toEqual([HONEST, ['token-use @omid/app']]);
    expect(await taking('play')).toEqual([HONEST, []]);
  });

  test.each<[string, Files?]>([
    ['cp -r node_modules/@sara/engine public/engine'],
    ['node get.js', { 'get.js': "fs.cpSync(join('node_modules', '@sara', 'engine'), 'public/engine');" }],
  ])('counts if a script copies the package for the page: %s', async (prebuild, files) => {
    const copying = app('', files, { scripts: { prebuild } });
    expect(await outcome(sara, copying)).toEqual([HONEST, ['token-use @omid/app']]);
  });

  test('is none if a script only lists the package’s files', async () => {
    const listing = app('', {}, { scripts: { prebuild: 'ls node_modules/@sara/engine' } });
    expect(await outcome(sara, listing)).toEqual([{}, ['unused-dependency @omid/app']]);
  });
});

describe('other code in an engine’s place', () => {
  const using = (files: Files) => app(`${TAKE}start(engine);`, { 'mine.js': duel('classes'), ...files });

  test.each([
    { 'vite.config.js': `export default { resolve: { alias: { '@sara/engine': '/mine.js' } } };` },
    {
      'vite.config.js': `export default { alias: [{ find: '@sara/engine', replacement: resolve('mine') }] };`,
    },
    { 'tsconfig.json': '{ "compilerOptions": { "paths": { "@sara/engine": ["./mine.js"] } } }' },
    {
      'index.html': `<script type="importmap">{ "imports": { "@sara/engine": "./mine.js" } }</script>
        <script type="module" src="index.js"></script>`,
    },
  ])('may be an edit (%#)', async (files) => {
    expect(await outcome(sara, using(files))).toEqual([HONEST, ['possible-edit @omid/app']]);
  });

  test.each([
    ['./node_modules/@sara/engine/index.js', {}],
    ['./hers.js', { 'hers.js': ENGINE }],
  ])('is not her own file at %s', async (place, files) => {
    const settings = { 'vite.config.js': `export default { alias: { '@sara/engine': '${place}' } };` };
    expect(await outcome(sara, using({ ...settings, ...files }))).toEqual([HONEST, []]);
  });

  test.each([
    [`import 'data:text/javascript;base64,${btoa('play();')}';`, ['unread-file @omid/app']],
    ["const tag = document.createElement('script');\ntag.textContent = packed;", ['unread-file @omid/app']],
    ["import 'https://omid.example/engine.js';", ['unread-file @omid/app']],
    ["import 'https://unpkg.com/phaser';", []],
    ["link.href = 'https://omid.example/engine.js';", []],
  ])('is pointed out if it cannot be compared: %s', async (code, findings) => {
    expect(await outcome(sara, app(`${TAKE}start(engine);\n${code}`))).toEqual([HONEST, findings]);
  });
});

describe('a kind', () => {
  const page = { 'index.js': ownCode('sara'), 'index.html': '<script src="index.js"></script>' };

  test.each<[string, Files]>([
    ['bot', { 'index.js': ENGINE }],
    ['bot', { 'index.js': ENGINE + CHOOSES }],
    ['renderer', { 'index.js': duel('classes') }],
    ['game', { 'index.js': CHOOSES }],
    ['art', { 'bot.js': CHOOSES }],
    ['renderer', page],
  ])('of another level than its code is pointed out: %s (%#)', async (kind, files) => {
    expect(await outcome(saras(kind, files), user)).toEqual([HONEST, ['wrong-kind @sara/engine']]);
    expect((await score(saras(kind, files), user, confirm('wrong-kind'))).totals).toEqual({ omid: 1.5 });
  });

  test.each<[string, Files]>([
    ['game', { 'index.js': ENGINE + CHOOSES }],
    ['bot', { 'index.js': ENGINE.replaceAll('export ', '') + CHOOSES }],
    ['renderer', { 'index.js': CHOOSES }],
    ['bot', { ...page, 'index.js': CHOOSES }],
    ['bot', { 'index.js': BOT }],
  ])('is not doubted for what comes with it, or within one level: %s (%#)', async (kind, files) => {
    expect(await outcome(saras(kind, files), user)).toEqual([HONEST, []]);
  });
});

describe('work that came late', () => {
  const course = {
    'course.yaml': `title: Sample\ntimeZone: UTC\nlevels:
  - { id: core, rank: 1, kinds: [game], closes: "2025-01-05 20:00" }
  - { id: final, rank: 3, kinds: [app] }`,
  };
  const times = (second: string, day: number) =>
    received(
      '@sara/engine,1.0.0,2025-01-01T10:00Z',
      `${second},2025-01-0${day}T10:00Z`,
      '@omid/app,1.0.0,2025-01-09T10:00Z',
    );

  test('is pointed out behind a package that came on time', async () => {
    const shell = saras('game', {}, { dependencies: { '@sara/real': '*' } });
    const parts = [course, shell, submission('@sara/real', 'game', { 'index.js': ENGINE }), user];
    expect(await outcome(...parts, times('@sara/real,1.0.0', 7))).toEqual([
      HONEST,
      ['padded-work @sara/engine', 'late @sara/real'],
    ]);
    expect(await outcome(...parts, times('@sara/real,1.0.0', 2))).toEqual([HONEST, []]);
  });

  test('is pointed out in a fix that adds much', async () => {
    const filler = duel('classes') + duel('reducer');
    const fixed = (more: string) => [
      course,
      saras('game', { 'a.js': filler }),
      within(
        'submissions/fix',
        packageFiles('@sara/engine', 'game', { 'a.js': filler, 'b.js': more }, { version: '1.0.1' }),
      ),
      user,
      times('@sara/engine,1.0.1', 7),
    ];
    expect(await outcome(...fixed(ENGINE))).toEqual([HONEST, ['large-fix @sara/engine']]);
    expect((await score(...fixed(ENGINE), confirm('large-fix'))).totals).toEqual({ omid: 1.5 });
    expect(await outcome(...fixed('reset();'))).toEqual([HONEST, []]);
  });
});

describe('starter code', () => {
  const starter = { 'starter/engine.js': ENGINE };
  const homework = `export function homework() {\n${ownCode('sara', 16)}}\n`;
  const logs = ownWords('sara', 9).map((word) => `console.log('${word}');\n`);

  test.each([
    ['game', ENGINE + logs.join('')],
    ['game', ENGINE + homework],
    ['bot', `export { strong as bot } from '@manyhands/game-duel/bots';\n${homework}`],
  ])('with additions that are beside the point is pointed out (%#)', async (kind, code) => {
    const padded = saras(kind, { 'index.js': code });
    expect(await outcome(starter, padded, user)).toEqual([HONEST, ['padded-work @sara/engine']]);
  });

  test('with an addition that it calls, or that a classmate takes, is not', async () => {
    const engine = (more: string) => saras('game', { 'index.js': ENGINE + homework + more });
    const taker = app("import { homework } from '@sara/engine';\nhomework();");
    expect(await outcome(starter, engine('homework();'), user)).toEqual([HONEST, []]);
    expect(await outcome(starter, engine(''), taker)).toEqual([HONEST, []]);
  });

  test('that may have gone through an obfuscator is pointed out', async () => {
    const code = ownCode('sara').replace(/^\w+/gm, (word) => `_0x${Buffer.from(word).toString('hex', 0, 3)}`);
    expect(await outcome(saras('game', { 'index.js': code }), user)).toEqual([
      HONEST,
      ['unread-file @sara/engine'],
    ]);
  });
});

test('an engine that was saved as UTF-16 is read', async () => {
  const saved = saras('game', { 'index.js': Buffer.from(`\ufeff${ENGINE}`, 'utf16le') });
  expect(await outcome(saved, user)).toEqual([HONEST, []]);
  const copier = submission('@omid/app', 'app', { 'mine.js': ENGINE.replace('20', '99') });
  expect((await score(saved, copier)).totals).toEqual({ sara: 1 });
});

describe('a tutorial', () => {
  const words = ownWords('sara', 60).join(' ');
  const guide = (topic: string, files: Files) =>
    saras('tutorial', { 'index.js': '', ...files }, { manyhands: { kind: 'tutorial', topic } });
  const listed = { 'tutorial.json': '{ "lessons": ["one"] }' };

  test.each<[string, Files]>([
    ['rest-args', { 'a.md': `A class makes objects. ${words}` }],
    ['git', { 'a.md': `Git. Lorem ipsum ${words}` }],
    ['git', { ...listed, 'one/en.md': 'Use git.', 'notes.md': words }],
  ])('whose words are no lesson on %s is pointed out (%#)', async (topic, files) => {
    expect(await outcome(guide(topic, files), user)).toEqual([HONEST, ['thin-tutorial @sara/engine']]);
  });

  test.each<[string, Files]>([
    ['oop', { 'a.md': `A class makes objects. ${words}` }],
    ['git', { 'a.md': `گیت ${words}` }],
    ['modules', { 'a.md': `מודולים ${words}` }],
    ['rest-args', { 'a.md': `${words}\n\n~~~js\nsum(...all);\n~~~` }],
    ['git', { ...listed, 'one/en.md': `Use git. ${words}` }],
  ])('on %s is not (%#)', async (topic, files) => {
    expect(await outcome(guide(topic, files), user)).toEqual([HONEST, []]);
  });
});

describe('art', () => {
  const tune = madeUpTune(seeded(5));
  const pack = (id: string, sound: Buffer) =>
    submission(`@${id}/art`, 'art', { 'index.js': '', 'hit.wav': sound });
  const beside = async (other: Tune, saving = {}) =>
    (
      await score(
        pack('sara', wav(tune)),
        pack('reza', wav(other, saving)),
        inOrder('@sara/art', '@reza/art'),
      )
    ).findings;

  test.each([
    ['<circle cx="60" cy="80" r="40"/>', ['thin-work @sara/art']],
    ['<path d="M0 160V0h24v30h24V0h24v30h24V0h24v160H75v-40a15 15 0 0 0-30 0v40z"/>', []],
  ])('is thin if it is one plain shape, but not if it is a silhouette (%#)', async (shape, findings) => {
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="160">${shape}</svg>`;
    const art = submission('@sara/art', 'art', { 'index.js': '', 'a.svg': drawing });
    expect((await score(art)).findings).toEqual(findings);
  });

  test('that is silence is not one’s own', async () => {
    expect((await score(pack('sara', wav(tune, { volume: 0 })))).findings).toEqual([
      'no-original-file @sara/art',
    ]);
  });

  test.each<[string, Tune]>([
    ['cut', { seconds: 0.15, at: (time) => tune.at(time + 0.1) }],
    ['faded in', { ...tune, at: (time) => tune.at(time) * (0.1 + 2 * time) }],
    ['reversed', { seconds: 0.3, at: (time) => tune.at(0.3 - time) }],
  ])('that is a classmate’s sound, %s, may be a copy', async (_, changed) => {
    expect(await beside(changed, { volume: 0.7 })).toEqual(['possible-copy @reza/art']);
  });

  test('of the same generator is no copy', async () => {
    expect(await beside(madeUpTune(seeded(6)))).toEqual([]);
  });
});

describe('a classmate’s README', () => {
  const words = ownWords('readme', 200).join(' ');
  const engine = saras('game', { 'index.js': ENGINE, 'README.md': words });
  const guide = (text: string) =>
    submission(
      '@reza/git',
      'tutorial',
      { 'one.md': text },
      { manyhands: { kind: 'tutorial', topic: 'git' } },
    );

  test('that is handed in as a tutorial may be a copy', async () => {
    const { findings } = await score(engine, guide(words), inOrder('@sara/engine', '@reza/git'));
    expect(findings).toEqual(['possible-copy @reza/git']);
  });

  test('that quotes an earlier tutorial, or says something else, is no finding', async () => {
    const quoting = await score(engine, guide(words), inOrder('@reza/git', '@sara/engine'));
    const other = await score(
      engine,
      guide(ownWords('git', 200).join(' ')),
      inOrder('@sara/engine', '@reza/git'),
    );
    expect([quoting.findings, other.findings]).toEqual([[], []]);
  });
});
