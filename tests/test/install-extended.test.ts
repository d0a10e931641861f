// Follows CONTRIBUTING.md in a copy of the workspace: one game, one kind and one language are added, and it is built.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describeInBrowser, repositoryPath, serveFolder, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const outside = mkdtempSync(join(tmpdir(), 'manyhands-extended-'));
const copy = join(outside, 'kit');
afterAll(() => rmSync(outside, { recursive: true, force: true }));

const { NODE_PATH, ...inherited } = process.env;
const env = { TURBO_CACHE_DIR: repositoryPath('.turbo/cache'), ...inherited };
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
const manyhands = (...args) => run(outside, process.execPath, join(copy, 'apps/cli/dist/bin.js'), ...args);
const read = (...path) => readFileSync(join(outside, ...path), 'utf8');

function write(path, text) {
  mkdirSync(dirname(join(copy, path)), { recursive: true });
  writeFileSync(join(copy, path), text);
}

function addLine(path, before, line) {
  expect(read('kit', path)).toContain(before);
  write(path, read('kit', path).replace(before, `${line}\n${before}`));
}

/** Whoever takes the last stick wins. */
const NIM = `
export const nim = {
  id: 'nim', version: 1, players: [2],
  setup: ({ options }) => ({ left: options.sticks ?? 10, turn: 0 }),
  due: ({ left, turn }) => (left ? [turn] : []),
  actions: ({ left }) => [1, 2].filter((take) => take <= left),
  apply(state, seat, take) { state.left -= take; state.turn = 1 - seat; },
  outcome: ({ left, turn }) => (left ? undefined : { winners: [1 - turn] }),
};
export const presenter = {
  game: 'nim',
  messages: { en: { title: 'Nim', help: 'Take the last stick.' } },
  scene: ({ left, turn }, { actions }) => ({
    width: 10, height: 10, items: [], status: left + ' sticks',
    panels: [{ id: 'take', targets: actions(turn).map((take) => (
      { id: 'take-' + take, label: 'Take ' + take, key: '' + take, move: { seat: turn, action: take } })) }],
  }),
};
export const perfect = { game: 'nim', choose: ({ view }) => view.left % 3 || 1 };
export const description = {
  game: nim, presenter, bots: { normal: perfect }, variants: { long: { sticks: 10 }, short: { sticks: 2 } },
};`;

function addGame() {
  const entry = { types: './index.d.ts', default: './index.js' };
  const exports = { '.': entry, './description': entry };
  const manifest = {
    name: '@manyhands/game-nim',
    version: '0.0.0',
    type: 'module',
    manyhands: { kind: 'game' },
    exports,
  };
  write('packages/game-nim/package.json', JSON.stringify(manifest));
  write('packages/game-nim/index.js', NIM);
  write('packages/game-nim/index.d.ts', 'export const description: any;');
  const load = "() => import('@manyhands/game-nim/description')";
  addLine(
    'base/games/src/index.ts',
    '];\n\nexport const builtInIds',
    `{ id: 'nim', package: '${manifest.name}', load: ${load} },`,
  );
  addLine('base/games/package.json', '"@manyhands/game-island"', `"${manifest.name}": "workspace:*",`);
}

beforeAll(async () => {
  const files = (await run(repositoryPath('.'), 'git', 'ls-files', '-z')).split('\0');
  for (const file of files.filter((path) => path && existsSync(repositoryPath(path))))
    cpSync(repositoryPath(file), join(copy, file));
  const shown = (pattern) => pattern.exec(read('kit', 'CONTRIBUTING.md'))[1];
  addGame();
  addLine('base/package-format/src/kinds.ts', '  app: {', shown(/^(presenter: .*)/m));
  addLine('base/languages/src/list.ts', '};\n\nexport type Language', shown(/`(ar: .*?)`/));
  await run(copy, 'git', 'init');
  await run(copy, 'npm', 'run', 'pnpm', '--', 'install', '--no-frozen-lockfile', '--prefer-offline');
  await run(copy, 'npm', 'run', 'build');
  await manyhands('class', 'init', 'class');
  writeFileSync(join(outside, 'class/roster.csv'), 'id,name\nfox,Fox (sample)\n');
});

test('the game is simulated with its bots and variants, and has a tournament', async () => {
  const flags = ['--players', 'greedy,greedy', '--games', '1', '--json'];
  expect(JSON.parse(await manyhands('simulate', 'nim', ...flags))).toMatchObject({
    wins: [1, 0],
    actions: 7,
  });
  expect(JSON.parse(await manyhands('simulate', 'nim', '--rules', 'short', ...flags)).actions).toBe(1);
  const table = await manyhands(
    'tournament',
    'class',
    '--game',
    'nim',
    '--with',
    'random,greedy',
    '--seed',
    '1',
  );
  expect(table).toMatch(/Tournament: Nim \(long\).*kit:greedy.*kit:random/s);
});

test('the game is played in the terminal', async () => {
  expect(await manyhands('play', 'nim', '--players', 'bot,bot', '--pace', '0', '--plain')).toContain(
    '0 sticks',
  );
});

test('an app is composed of the game and built, and a bot for it is checked', async () => {
  await manyhands('compose', 'app', '--game', 'nim', '--name', '@fox/app', '--no-install');
  expect(read('app/config.js')).toMatch(/game: nim,.*normal: perfect.*short: { sticks: 2 }/s);
  await manyhands('build', 'app');
  expect(read('app/dist/app.js')).toContain('Take the last stick.');

  await manyhands('new', 'bot', 'bot', '--name', '@fox/bot', '--no-install');
  writeFileSync(join(outside, 'bot/index.js'), "export const bot = { game: 'nim', choose: () => 3 };");
  const { stdout } = await manyhands('check', 'bot', '--json').catch((error) => error);
  expect(JSON.parse(stdout).problems.map(({ code }) => code)).toEqual(['bot-illegal']);
});

test('a package of the kind is made, checked and scored at its level', async () => {
  await manyhands('new', 'presenter', 'class/submissions/look', '--name', '@fox/look', '--no-install');
  const report = JSON.parse(await manyhands('check', 'class/submissions/look', '--json'));
  expect(report).toMatchObject({ ok: true, kind: 'presenter' });
  const { submissions } = JSON.parse(await manyhands('score', 'class', '--json'));
  expect(submissions).toMatchObject([{ name: '@fox/look', level: 'plugins' }]);
});

test('a report in the language falls back to English, right to left', async () => {
  await manyhands('score', 'class', '--language', 'ar', '--html', 'report.html');
  expect(read('report.html')).toMatch(/<html lang="ar" dir="rtl">.*Ranking/s);
});

describeInBrowser('the demo', () => {
  const newPage = useBrowser();

  test('offers the language, and plays the game', async () => {
    const site = await serveFolder(join(copy, 'apps/demo/dist'));
    onTestFinished(site.close);
    const page = await newPage();
    await page.goto(site.url);
    await page.getByLabel('Language').selectOption({ label: 'العربية' });
    expect(await page.locator('html').getAttribute('dir')).toBe('rtl');
    await page.getByLabel('Nim').check();
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.getByRole('button', { name: 'Take 2' }).click();
    await page.getByText('6 sticks').first().waitFor();
  });
});
