// Work that no reading of files can judge, which the teacher is shown, and padding that must not hide small work.
import { mattersOf, showEvidence, toHtml } from '@manyhands/course';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { type Files, ownCode, ownWords, roster, submission } from './support/class-folder.ts';
import { seeded } from './support/disguises.ts';
import { DRAWINGS } from './support/pictures.ts';
import { sara, score } from './support/score.ts';

const classOf = (...ids: string[]): Files => ({ 'roster.csv': roster(['sara', 'reza', ...ids]) });
const on = (name: string) => ({ dependencies: { [name]: '1' } });

describe('a use', () => {
  const config = (bots: string, before = '', after = '') => `import { duel } from '@manyhands/game-duel';
import { bot } from '@reza/bot';
${before}
const config = { renderer, games: [{ game: duel, presenter, bots: ${bots} }] };
export default config;
${after}`;
  const wrapped = (body: string) => config('{ mine }', `const mine = { choose(turn) { ${body} } };`);
  const page = (code: string) => `import * as engine from '@sara/engine';\n${code}\n`;
  const DRAW = 'draw(engine.get_status());';
  const PLAIN = {
    listed: config('{ easy, bot }'),
    named: config('all', 'const all = { "Reza’s": bot };'),
    lazy: "export default { games: [{ classic: { engines: { sara: () => import('@sara/engine') } } }] };\n",
    timer: page(`setInterval(() => { clear(screen); ${DRAW} }, 50);`),
    keys: page("addEventListener('keydown', (event) => engine.teach('first', event.key));"),
  };
  const UNUSUAL = {
    deleted: config('{ bot }', '', 'delete config.games[0].bots.bot;'),
    cut: config('[easy, bot].slice(0, 1)'),
    filtered: config('all.filter(isEasy)', 'const all = [easy, bot];'),
    covered: config('{ bot, ...others }'),
    ignored: wrapped('bot.choose(turn); return first(turn);'),
    never: wrapped('if (turn.time < 0) return bot.choose(turn); return first(turn);'),
    returned: wrapped('return first(turn); return bot.choose(turn);'),
    loop: page(`for (let i = 0; i < 0; i++) ${DRAW}`),
    cleared: page(`const timer = setInterval(() => { ${DRAW} }, 50);\nclearInterval(timer);`),
    slow: page(`setInterval(() => { wait(); ${DRAW} }, 999999999);`),
    zero: page('setInterval(() => { draw(0 * engine.get_status().health); }, 50);'),
    event: page(`addEventListener('nope', () => { ${DRAW} });`),
  };
  const apps = Object.entries({ ...PLAIN, ...UNUSUAL });
  const CLASS = [
    classOf(...apps.map(([id]) => id)),
    sara,
    submission('@reza/bot', 'bot'),
    ...apps.map(([id, code]) =>
      submission(
        `@${id}/app`,
        'app',
        { 'index.js': `${code}\n${ownCode(id)}` },
        on(code.includes('@reza') ? '@reza/bot' : '@sara/engine'),
      ),
    ),
  ];

  test('is shown with its lines unless it has a plain shape, and keeps its points', async () => {
    const { scores, totals, findings } = await score(...CLASS);
    expect(findings).toEqual([]);
    expect(apps.map(([id]) => totals[id])).toEqual(apps.map(() => 1.5));
    const shown = mattersOf(scores).filter(({ rule }) => rule === 'token-use');
    expect(shown.map((one) => one.package.slice(1, -4))).toEqual(Object.keys(UNUSUAL).sort());
    const linesOf = (id: string) =>
      showEvidence(scores, shown.find((one) => one.package === `@${id}/app`)?.key ?? '');
    expect(linesOf('deleted')).toContain('delete config.games');
    expect(linesOf('cleared')).toContain('clearInterval(timer)');
    expect(toHtml(scores)).toContain('return first(turn); return bot.choose(turn);');
  });

  test('that was shown is removed if the teacher says so, and is not shown again', async () => {
    const { totals, findings, json } = await score(...CLASS, {
      'rulings.yaml': `- { confirm: token-use, package: "@never/app", of: "@reza/bot", reason: Read }
- { dismiss: token-use, package: "@cut/app", of: "@reza/bot", reason: Read }`,
    });
    expect([totals.never, totals.cut, findings]).toEqual([
      undefined,
      1.5,
      ['token-use @cut/app', 'token-use @never/app'],
    ]);
    expect(json.toRead.filter(({ rule }: { rule: string }) => rule === 'token-use')).toHaveLength(
      Object.keys(UNUSUAL).length - 2,
    );
  });
});

test('an app’s use is plain only if its page or its default config reaches it, with the kit’s adapter', async () => {
  const KIT = "import { classicTable, duel } from '@manyhands/game-duel';\n";
  const ENGINES = "engines: { sara: () => import('@sara/engine') }";
  const config = (members: string, start = 'export default') =>
    `${start} { games: [{ game: duel, classic: { ${members} } }] };\n`;
  const [using, empty] = [config(`table: classicTable, ${ENGINES}`), config('table: classicTable')];
  const spare = config(`table: classicTable, ${ENGINES}`, 'export const spare =');
  const picture = '<img src="node_modules/@sara/engine/castle.svg">';
  const PLAIN: Record<string, Files> = {
    composed: { 'config.js': using },
    both: { 'config.js': using + spare },
    passed: { 'config.js': "import all from './old.js';\nexport default all;\n", 'old.js': KIT + using },
    spread: { 'config.js': config(`...duel.classic, ${ENGINES}`) },
    linked: { 'config.js': empty, 'index.html': '<a href="about.html">About</a>', 'about.html': picture },
  };
  const UNUSUAL: Record<string, Files> = {
    spare: { 'config.js': empty + spare },
    entry: { 'config.js': empty, 'old.js': KIT + using },
    bare: { 'config.js': `import './old.js';\n${empty}`, 'old.js': KIT + using },
    unlinked: { 'config.js': empty, 'about.html': picture },
    adapter: { 'config.js': config(`table: (engine, options) => classicTable(mine, options), ${ENGINES}`) },
    method: { 'config.js': config(`${ENGINES}, table() { return mine; }`) },
    hidden: { 'config.js': config(`table: classicTable, ...mine, ${ENGINES}`) },
  };
  const apps = Object.entries({ ...PLAIN, ...UNUSUAL });
  const { totals, findings, scores } = await score(
    classOf(...apps.map(([id]) => id)),
    sara,
    ...apps.map(([id, files]) =>
      submission(
        `@${id}/app`,
        'app',
        {
          ...files,
          'index.js': ownCode(id),
          'config.js': `${KIT}import './index.js';\n${files['config.js']}`,
        },
        {
          ...on('@sara/engine'),
          exports: { '.': './config.js', ...(files['old.js'] && { './old': './old.js' }) },
        },
      ),
    ),
  );
  expect(findings).toEqual([]);
  expect(apps.map(([id]) => totals[id])).toEqual(apps.map(() => 1.5));
  const shown = mattersOf(scores).filter(({ rule }) => rule === 'token-use');
  expect(shown.map((one) => one.package.slice(1, -4))).toEqual(Object.keys(UNUSUAL).sort());
});

test('a bot that calls itself an app is pointed out, and an app with a bot in it is not', async () => {
  const bot = (id: string) => `export const bot = { choose({ actions }) {\n${ownCode(id)} } };\n`;
  const playing = "import { bot } from './bot.js';\n";
  const apps: Record<string, Files> = {
    bare: { 'index.js': bot('a') },
    paged: { 'index.js': bot('b'), 'index.html': '<p>Hello</p>' },
    config: { 'index.js': `${playing}export default { games: [{ bots: { bot } }] };`, 'bot.js': bot('c') },
    page: { 'index.js': `${playing}document.title = bot.choose(turn);`, 'bot.js': bot('d') },
  };
  const { findings } = await score(
    classOf(...Object.keys(apps)),
    ...Object.entries(apps).map(([id, files]) => submission(`@${id}/app`, 'app', files)),
  );
  expect(findings).toEqual(['wrong-kind @bare/app', 'wrong-kind @paged/app']);
});

describe('a tutorial', () => {
  const words = (id: string, count: number) => `${ownWords(id, count).join(' ')}.\n`;
  const tutorial = (id: string, files: Files, manifest = {}) =>
    submission(
      `@${id}/git`,
      'tutorial',
      { 'index.js': '', 'tutorial.json': '{ "lessons": ["one"] }', ...files },
      manifest,
    );

  test.each(['junk.md', 'one/junk.md'])('is still short beside %s, which no learner sees', async (path) => {
    const short = (id: string, other: string) =>
      tutorial(
        id,
        { 'one/en.md': `Git ${words(id, 40)}`, [path]: words(`${id} junk`, 400) },
        on(`@${other}/git`),
      );
    const { findings } = await score(short('sara', 'reza'), short('reza', 'sara'));
    expect(findings).toEqual(['thin-tutorial @reza/git', 'thin-tutorial @sara/git']);
  });

  test('that hardly names its topic and has no code is pointed out, and of any other some lines are shown', async () => {
    const lines = Array.from({ length: 40 }, (_, at) => words(`line ${at}`, 10));
    const { findings, scores, totals } = await score(
      tutorial('sara', { 'one/en.md': `Use git.\n${words('licence', 500)}` }),
      tutorial('reza', { 'one/en.md': `${lines.join('')}\n\`\`\`sh\ngit add .\n\`\`\`\n` }),
      submission('@omid/app', 'app', {}, on('@sara/git')),
      submission('@owls/app', 'app', {}, on('@reza/git')),
    );
    expect([findings, totals.sara, totals.reza]).toEqual([['thin-tutorial @sara/git'], 2, 2]);
    const shown = showEvidence(
      scores,
      mattersOf(scores).find((one) => one.package === '@reza/git')?.key ?? '',
    );
    expect(lines.flatMap((line, at) => (shown.includes(line) ? at : []))).toEqual([0, 1, 2, 20, 39]);
  });
});

test('one picture and its mirror images are small work in a closed circle, and three pictures are not', async () => {
  const castle = (seed: number) => DRAWINGS['painted castles'](seeded(seed));
  const mirrored = async (one: Buffer) => [
    one,
    await sharp(one).flop().png().toBuffer(),
    await sharp(one).rotate(90).png().toBuffer(),
  ];
  const packs = {
    sara: await mirrored(await castle(1)),
    reza: await mirrored(await castle(2)),
    dana: await Promise.all([3, 4, 5].map(castle)),
    omid: await Promise.all([6, 7, 8].map(castle)),
  };
  const ids = Object.keys(packs);
  const { findings } = await score(
    classOf('dana', 'omid'),
    ...Object.entries(packs).flatMap(([id, pictures], at) => [
      submission(`@${id}/art`, 'art', {
        'index.js': "export default ['0.png', '1.png', '2.png'];",
        ...Object.fromEntries(pictures.map((picture, place) => [`${place}.png`, picture])),
      }),
      submission(`@${id}/app`, 'app', {}, on(`@${ids[at ^ 1]}/art`)),
    ]),
  );
  expect(findings).toEqual(['thin-work @reza/art', 'thin-work @sara/art']);
});
