import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runOwnTests } from '@manyhands/checker';
import { createPackage, kitFolders } from '@manyhands/scaffold';
import { afterAll, describe, expect, it } from 'vitest';
import { scratch, writeFiles } from '../../../apps/class-server/test/support/class.ts';
import { solve } from '../../../tools/scaffold/test/solutions/index.ts';

const REPORTER = `export default async function* (events) {
  for await (const { type, data } of events) {
    const isHelper = type === 'test:pass' && data.name.endsWith('.js');
    if (!/^test:(pass|fail)$/.test(type) || isHelper) continue;
    yield JSON.stringify([data.name, type === 'test:fail' ? 'failed' : data.skip ? 'skipped' : 'passed']) + '\\n';
  }
}`;

const root = scratch({ 'reporter.mjs': REPORTER });
afterAll(() => rmSync(root, { recursive: true }));
for (const [name, folder] of kitFolders()) {
  mkdirSync(dirname(join(root, 'node_modules', name)), { recursive: true });
  symlinkSync(folder, join(root, 'node_modules', name), 'junction');
}

let count = 0;
async function make(template, settings = {}) {
  const folder = join(root, `package-${++count}`);
  await createPackage(folder, { template, name: `@sara/${template}`, isBare: true, ...settings });
  return folder;
}

async function expectAsInNode(folder) {
  const flags = ['--test', '--test-reporter=../reporter.mjs'];
  const { stdout } = spawnSync(process.execPath, flags, { cwd: folder, encoding: 'utf8' });
  const inNode = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { results } = await runOwnTests(folder);
  expect(results.map(({ name, outcome }) => [name, outcome]).sort()).toEqual(inNode.sort());
  return results;
}

describe('a template’s own tests, in the sandbox, pass and fail as in Node', { timeout: 120_000 }, () => {
  it.each(['tutorial', 'arcade', 'cards', 'art', 'app', 'app-canvas', 'app-presenter'])(
    '%s',
    async (template) => {
      await expectAsInNode(await make(template));
    },
  );

  it.each([
    ['engine', 3],
    ['engine', 7],
    ['renderer', 2],
    ['renderer', 7],
    ['bot', 1],
    ['bot', 5],
  ])('%s after %i steps', async (template, done) => {
    const results = await expectAsInNode(solve(await make(template), template, done));
    expect(results.filter(({ outcome }) => outcome === 'passed')).toHaveLength(done);
  });

  it('a bot for a classmate’s game', async () => {
    const folder = await make('bot', { game: { id: 'sara-cards', package: '@sara/cards', spec: '*' } });
    cpSync(await make('cards'), join(folder, 'node_modules/@sara/cards'), { recursive: true });
    await expectAsInNode(solve(folder, 'game-bot'));
  });
});

describe('a student’s own tests', { timeout: 120_000 }, () => {
  const START = "import assert from 'node:assert/strict';\nimport { test } from 'node:test';\n";
  async function run(files) {
    const manifest = { name: '@sara/own', type: 'module', devDependencies: { vitest: '*' } };
    const folder = writeFiles(join(root, `package-${++count}`), {
      'package.json': JSON.stringify(manifest),
      ...files,
    });
    const { results, printed } = await runOwnTests(folder);
    const rows = results.map(({ name, outcome, problem }) =>
      [name, outcome, problem?.code, problem?.file, problem?.line].filter(Boolean).join(' '),
    );
    return { rows, printed };
  }

  it('fail at their line, or at the line of the code that throws', async () => {
    const { rows, printed } = await run({
      'index.js': 'export function half(of) {\n  return of.size / 2;\n}\n',
      'test/a.test.js': `${START}import { half } from '../index.js';
        test('differs', () => assert.equal(half({ size: 4 }), 3));
        test('throws', () => half());
        test('page', () => document.title);
        test('prints', () => console.log('hello'));`,
      'test/b.test.js': `${START}import '../missing.js';`,
      'test/c.test.js': `${START}import '../index';`,
      'test/d.test.js': `${START}\nconst = 1;`,
    });
    expect(rows).toEqual([
      'differs failed test-differs test/a.test.js 4',
      'throws failed throws index.js 2',
      'page failed needs-host test/a.test.js 6',
      'prints passed',
      'test/b.test.js failed no-file test/b.test.js 3',
      'test/c.test.js failed own-test-ending test/c.test.js 3',
      'test/d.test.js failed syntax test/d.test.js 4',
    ]);
    expect(printed).toEqual(['hello']);
  });

  it('neither pass nor fail where they need more of Node, and read only their package', async () => {
    const { rows } = await run({
      'test/a.test.js': `${START}import { execSync } from 'node:child_process';
        import * as fs from 'node:fs';
        test('runs', () => execSync('ls'));
        test('catches', () => assert.throws(() => fs.writeFileSync('x', '')));
        test('reads', () => assert.deepEqual(['package.json', '../reporter.mjs'].map(fs.existsSync), [true, false]));`,
      'test/b.test.js': "import { it } from 'vitest';",
    });
    expect(rows).toEqual([
      'runs unrun own-test-lacks test/a.test.js 5',
      'catches unrun own-test-lacks test/a.test.js',
      'reads passed',
      'test/b.test.js unrun own-test-lacks test/b.test.js',
    ]);
  });

  it('are stopped in an endless loop', async () => {
    const { rows } = await run({ 'test/a.test.js': `${START}test('loops', () => { for (;;); });` });
    expect(rows).toEqual(['loops unrun own-test-long test/a.test.js 3']);
  });
});
