import { existsSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, formatReport, translateReport } from '@manyhands/checker';
import { expect, test } from 'vitest';
import { check, codes, packageOf, README } from './packages.ts';

const BOT = "export const bot = { game: 'tic-tac-toe', choose: ({ actions }) => actions[0] };";
const PAGE = '<script type="module" src="/main.js"></script>';

test.each([
  ['no-package', 'bot', { 'package.json': null }],
  ['bad-json', 'bot', { 'package.json': '{\n"name": "a",\n}' }],
  ['no-kind', 'toString', BOT],
  ['not-built', 'bot', {}, { exports: './dist/index.js' }],
  ['syntax', 'bot', 'export const bot = ;'],
  ['unclosed', 'bot', 'export const bot = {'],
  ['unclosed', 'game', 'export function teach() {\nexport function get_status() {}'],
  ['foreign-punctuation', 'bot', 'export const bot = { game: “duel” };'],
  ['foreign-punctuation', 'bot', 'export const list = [1، 2];'],
  ['constant-changed', 'bot', 'const coins = 0; coins++;'],
  ['not-installed', 'bot', "import '@mate/nothing';"],
  ['node-only', 'bot', "import 'node:fs';"],
  ['import-outside', 'bot', "import '/etc/passwd';"],
  ['needs-host', 'game', 'document.body.append("hello");'],
  ['out-of-memory', 'game', 'const all = []; for (;;) all.push(new ArrayBuffer(1e7));'],
  ['readme-missing', 'app', { 'index.js': '', 'README.md': null }],
  ['readme-no-example', 'app', { 'index.js': '', 'README.md': '# App\n\n```\n```\n' }],
  ['no-file', 'app', { 'index.html': PAGE }],
  [
    'no-export',
    'app',
    { 'index.html': PAGE, 'main.js': "import { dual } from '@manyhands/game-duel'; dual();" },
    { dependencies: { '@manyhands/game-duel': '*' } },
  ],
  ['lesson', 'tutorial', { 'tutorial.json': '{}' }],
])('%s', async (code, kind, files, manifest?) => {
  const { ok, problems } = await check(kind, files, manifest);
  expect([ok, codes(problems)]).toEqual([false, [code]]);
});

test('files as Windows saves them are read', async () => {
  const manifest = JSON.stringify({ name: 'work', version: '1.0.0', manyhands: { kind: 'app' } });
  const readme = Buffer.from(`\ufeff${README.replaceAll('\n', '\r\n')}`, 'utf16le');
  const files = {
    'package.json': `\ufeff${manifest}`,
    'README.md': null,
    'ReadMe.MD': readme,
    'index.js': '\ufeffconsole.log(1);\r\n',
  };
  expect((await check('app', files)).problems).toEqual([]);
});

test('a source that is newer than its build gets a note', async () => {
  const folder = packageOf(
    'bot',
    { 'dist/index.js': BOT, 'src/bots/easy.ts': BOT },
    { main: 'dist/index.js' },
  );
  const date = (path, seconds) => utimesSync(join(folder, path), seconds, seconds);
  date('dist/index.js', 1000);
  date('src/bots/easy.ts', 1001);
  const stale = (notes) => notes.filter(({ code }) => code === 'build-stale');
  expect(stale((await checkPackage(folder)).notes)).toEqual([]);
  date('src/bots/easy.ts', 1060);
  const { ok, notes } = await checkPackage(folder);
  expect([ok, stale(notes)]).toMatchObject([true, [{ params: { name: 'src/bots/easy.ts' } }]]);
});

test('repeated calls are shown once, with their count', async () => {
  const bot =
    "export const bot = { game: 'duel', choose: ({ actions }) => (actions.length ? '3' : undefined) };";
  const [{ calls }] = (await check('bot', bot)).problems;
  expect(calls.slice(1)).toEqual(['clock.advance(400) // × 8']);
});

test('nothing outside the package is read, and none of its scripts is run', async () => {
  const scripts = { prepare: "node -e \"fs.writeFileSync('ran', '')\"" };
  const folder = packageOf(
    'bot',
    "import '../secret.js';\nimport './link.js';\nimport '@manyhands/core/../../../package.json';",
    { scripts },
  );
  writeFileSync(join(folder, '../secret.js'), 'the secret is out');
  symlinkSync(join(folder, '../secret.js'), join(folder, 'link.js'));
  const { problems } = await checkPackage(folder);
  expect(problems.map(({ code, line }) => [code, line])).toEqual([
    ['import-outside', 1],
    ['no-file', 2],
    ['no-file', 3],
  ]);
  expect(JSON.stringify(problems)).not.toContain('is out"');
  expect(existsSync(join(folder, 'ran'))).toBe(false);
});

test('a dependency may be installed or stood for, but must be listed', async () => {
  const files = {
    'index.js': "export { bot } from 'brain'; import 'eyes';",
    'node_modules/eyes/package.json': '{}',
    'node_modules/eyes/index.js': 'exports.see = 1;',
  };
  const dependencies = { '@mate/brain': packageOf('bot', BOT, { name: '@mate/brain' }) };
  const { problems, provides } = await check(
    'bot',
    files,
    { dependencies: { brain: 'npm:@mate/brain@1' } },
    { dependencies },
  );
  expect([problems.map(({ code, params }) => [code, params.name]), provides.length]).toEqual([
    [['unlisted-dependency', 'eyes']],
    1,
  ]);
});

test('a built-in that never returns ends the check, and the caller’s thread runs on meanwhile', async () => {
  let ticks = 0;
  const timer = setInterval(() => ticks++, 50);
  const report = await check('bot', '[].indexOf.call({ length: 2 ** 53 - 1 }, 1);', {}, { patienceMs: 2000 });
  clearInterval(timer);
  expect([report.name, codes(report.problems)]).toEqual(['@sample/work', ['hung']]);
  expect(ticks).toBeGreaterThan(3);
});

test('a report is translated, and a package’s own words cannot steer a terminal', async () => {
  const report = await check('bot', 'throw new Error("\\x1b[2Jboom");', {}, { language: 'fa' });
  expect(report.problems[0].message).toMatch(/خطا.*boom/);
  expect(translateReport(report, 'he').problems[0].message).toMatch(/שגיאה.*boom/);
  expect(formatReport(report)).toContain('Error:  [2Jboom\n    index.js:1');
});
