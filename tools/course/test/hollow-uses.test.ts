// Uses, edits and own files that meet the letter of the rules, and honest work that looks like them.
import { describe, expect, test } from 'vitest';
import { type Files, ownCode, submission } from './support/class-folder.ts';
import { duel, ENGINE, inOrder, onSara, sara, score } from './support/score.ts';

const TEACH = `import { teach } from '@sara/engine';\n`;
const app = (code: string, files: Files = {}, manifest: Record<string, unknown> = onSara) =>
  submission('@omid/app', 'app', { 'index.js': `${code}\n${ownCode('omid')}`, ...files }, manifest);

describe('a key of a config or a bot', () => {
  const config = (members: string) => `export default { renderer, games: [], ${members} };`;

  test.each([
    TEACH + config('thanks: [teach]'),
    TEACH + config(`'more': { first: teach }`),
    `${TEACH}const extras = [teach];\n${config('extras')}`,
    `const extras = [() => import('@sara/engine')];\n${config('extras')}`,
    `${TEACH}export default { renderer, games: [{ game, presenter, spare: teach }] };`,
    `${TEACH}export const bot = { thanks: [teach], choose({ actions }) { return actions[0]; } };`,
  ])('that nothing reads makes a token use (%#)', async (code) => {
    const { totals, findings } = await score(sara, app(code));
    const isBot = code.includes('choose') && !code.includes('games');
    const expected = ['token-use @omid/app', ...(isBot ? ['wrong-kind @omid/app'] : [])];
    expect([totals, findings]).toEqual([{ sara: 2, omid: 1.5 }, expected]);
  });

  test.each([
    [TEACH + config('art: [teach]'), {}],
    [TEACH + config('extra: play(teach)'), {}],
    [`${TEACH}start(teach);\n${config('thanks: [teach]')}`, {}],
    [`${TEACH}export const bot = { send: teach, choose() { this.send(); } };`, {}],
    [`${TEACH}export const tools = { send: teach };`, {}],
    [TEACH + config('send: teach'), { 'page.js': 'const { send } = config;' }],
  ])('that is read, or may be, does not (%#)', async (code, files) => {
    expect((await score(sara, app(code, files))).findings).toEqual([]);
  });
});

describe('an example in a classmate’s README', () => {
  const example = duel('classes');
  const shown = submission('@sara/engine', 'game', {
    'index.js': ENGINE,
    'README.md': `~~~js\n${example}~~~\n`,
  });
  const outcome = async (more: string) => {
    const files = { 'index.js': `${TEACH}import './mine.js';\nstart(teach);\n${more}`, 'mine.js': example };
    const { totals, findings } = await score(shown, app('', files));
    return [totals, findings];
  };

  test('is pointed out when it is nearly all the work', async () => {
    expect(await outcome('')).toEqual([{ sara: 2, omid: 1.5 }, ['padded-work @omid/app']]);
  });

  test('is free to paste beside work of one’s own', async () => {
    expect(await outcome(ownCode('omid'))).toEqual([{ sara: 2, omid: 1.5 }, []]);
  });
});

describe('an engine that is taken from a bot', () => {
  const WHOLE = `start(() => import('@reza/bot'));`;
  const outcome = (passing: string, taking: string, files: Files = {}, dependencies = {}) =>
    score(
      sara,
      submission(
        '@reza/bot',
        'bot',
        { 'index.js': `${passing}\nexport const bot = {};\n${ownCode('reza')}`, ...files },
        passing.includes('@sara') ? onSara : {},
      ),
      app(taking, {}, { dependencies: { '@reza/bot': '1', ...dependencies } }),
      inOrder('@sara/engine', '@reza/bot', '@omid/app'),
    );
  const ALL = `export * from '@sara/engine';`;

  test.each([
    [ALL, WHOLE, {}],
    [`${TEACH}export { teach };`, WHOLE, {}],
    [`export { teach as send } from '@sara/engine';`, `import { send } from '@reza/bot';\nsend();`, {}],
    [`import * as all from '@sara/engine';\nexport const { teach, get_status, add_event } = all;`, WHOLE, {}],
    [`export * from './engine.js';`, WHOLE, { 'engine.js': ENGINE.replace('20', '99') }],
  ])('is pointed out with its author (%#)', async (passing, taking, files) => {
    const { findings, json, totals } = await outcome(passing, taking, files);
    expect([findings, totals.omid]).toEqual([['token-use @omid/app'], 1.5]);
    expect(json.findings[0].message).toContain('@sara/engine');
  });

  test('is not, if only the bot is taken, or the author earns too', async () => {
    expect((await outcome(ALL, `import { bot } from '@reza/bot';\nstart(bot);`)).findings).toEqual([]);
    expect((await outcome(`${TEACH}start(teach);`, WHOLE)).findings).toEqual([]);
    expect((await outcome(ALL, `${TEACH}start(teach);\n${WHOLE}`, {}, onSara.dependencies)).findings).toEqual(
      [],
    );
  });
});

describe('a build that does not spell out an engine’s name', () => {
  const engine = submission('@sara/engine', 'game', {
    'index.js': `${ENGINE}export const WALLS = [20, 20];`,
  });
  const plugin = (body: string) => `export default { plugins: [{ transform(code, id) { ${body} } }] };`;
  const outcome = async (files: Files, prebuild = 'node setup.js') => {
    const { totals, findings } = await score(
      engine,
      app(`${TEACH}start(teach);`, files, { ...onSara, scripts: { prebuild } }),
    );
    expect(totals).toEqual({ sara: 2, omid: 1.5 });
    return findings;
  };
  const TUNE = plugin(`return code.replace('[20, 20]', '[99, 20]');`);

  test.each<[Files, string?]>([
    [{ 'vite.config.js': plugin(`if (id.includes('sara')) return code.replace(/2\\d/, '99');`) }],
    [{ 'vite.config.js': TUNE }],
    [{ 'vite.config.js': `export { default } from './tune.js';`, 'tune.js': TUNE }],
    [{ 'setup.js': 'const place = require.resolve(names[0]);\nwriteFileSync(place, mine);' }],
    [{ 'setup.js': `writeFileSync(join('node_modules', name, 'index.js'), mine);` }],
    [{ 'setup.js': `writeFileSync(found, text.replace(/\\[20, 20\\]/, '[99, 20]'));` }],
    [
      {
        'dist/assets/index-a1b2c3d4.js': `${ENGINE}export const WALLS = [99, 20];`.replaceAll('export ', ''),
      },
    ],
    [{}, 'sed -i s/20/99/ node_modules/@s*/*/index.js'],
    [{}, 'find node_modules -name index.js | xargs sed -i s/20/99/'],
  ])('may still edit it (%#)', async (files, prebuild) => {
    expect(await outcome(files, prebuild)).toEqual(['possible-edit @omid/app']);
  });

  test.each<[Files, string?]>([
    [{ 'vite.config.js': `// Thanks, Sara\n${plugin(`return code.replace('__VERSION__', '1');`)}` }],
    [
      {
        'vite.config.js': plugin(
          `if (!id.includes('node_modules')) return code.replace('export const', '');`,
        ),
      },
    ],
    [{ 'setup.js': `writeFileSync('dist/index.html', page.replace('</head>', more));` }],
    [{ 'setup.js': `writeFileSync('node_modules/phaser/index.js', fixed);` }],
    [{}, 'sed -i s/a/b/ node_modules/phaser/*.js'],
  ])('is not suspected when it changes something else (%#)', async (files, prebuild) => {
    expect(await outcome(files, prebuild)).not.toContain('possible-edit @omid/app');
  });
});
