// The built parts of the language service and the formatter, run as their workers would be.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { gunzipSync } from 'node:zlib';
import { createApp, createPackage } from '@manyhands/scaffold';
import { workshopFolder } from '@manyhands/workshop';
import { describe, expect, test } from 'vitest';

function startPart(part) {
  const parts = join(workshopFolder, 'parts');
  const file = readdirSync(parts).find((name) => name.startsWith(`${part}-`));
  const self = {};
  runInNewContext(`${gunzipSync(readFileSync(join(parts, file)))}`, { self, URL });
  return (name, ...values) =>
    new Promise((resolve, reject) => {
      self.postMessage = ({ value, error }) =>
        error ? reject(new Error(error)) : resolve(structuredClone(value));
      self.onmessage({ data: { name, values } });
    });
}
const [ask, askFormatter] = [startPart('language'), startPart('format')];

let opened = {};
async function open(files) {
  await ask('update', [...Object.keys(opened).map((path) => [path, undefined]), ...Object.entries(files)]);
  opened = files;
}

const said = async (path, text = opened[path]) =>
  (await ask('problems', path, text)).map(({ advice, message }) =>
    advice ? [advice.key, advice.name, advice.instead].filter(Boolean).join(' | ') : message,
  );

/** The caret is at the `‸`. */
const spot = (path, text) => ({ path, text: text.replace('‸', ''), at: text.indexOf('‸') });

async function filesOf(make) {
  const folder = mkdtempSync(join(tmpdir(), 'language-'));
  await make(folder);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (path) => !/^(\.kit|\.git|dist)\//.test(path) && statSync(join(folder, path)).isFile(),
  );
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
  rmSync(folder, { recursive: true });
  return files;
}

const name = '@sara/work';
const game = { id: 'race', package: '@omid/race', spec: '^1.0.0', slots: { pictures: { car: '' } } };
const STARTS = [
  ...['tutorial', 'engine', 'game', 'arcade', 'cards', 'art', 'renderer', 'bot', 'app-own'].map(
    (template) => [template, (folder) => createPackage(folder, { template, name })],
  ),
  ...['art', 'bot'].map((template) => [
    `${template} for a classmate’s game`,
    (folder) => createPackage(folder, { template, name, game }),
  ]),
  ...['config', 'presenter', 'canvas'].map((start) => [
    `app with a ${start}`,
    (folder) => createApp(folder, { start, name, picks: {} }),
  ]),
];

test.each(STARTS)('a new %s has no error, and formatting leaves its code as it is', async (_, make) => {
  await open(await filesOf(make));
  const paths = Object.keys(opened).filter((path) => /\.(js|ts|json)$/.test(path));
  const found = [];
  for (const path of paths) found.push(...(await said(path)).map((words) => `${path}: ${words}`));
  expect(paths.length).toBeGreaterThan(1);
  expect(found).toEqual([]);
  for (const path of paths.filter((one) => !one.endsWith('.json'))) {
    const { formatted } = await askFormatter(
      'format',
      opened[path],
      path.endsWith('.ts') ? 'babel-ts' : 'babel',
      0,
    );
    expect(formatted, path).toBe(opened[path]);
  }
});

const PROJECT = {
  'package.json': JSON.stringify({
    name,
    type: 'module',
    dependencies: { '@omid/dice': '^1.0.0', '@tal/away': '^1.0.0' },
    devDependencies: { '@manyhands/core': '^1.0.0' },
  }),
  'main.js': '',
  'helpers.js': 'export const speed = 2;',
  'hero.png': null,
  'node_modules/@omid/dice/package.json':
    '{ "name": "@omid/dice", "type": "module", "exports": "./index.js" }',
  'node_modules/@omid/dice/index.js': "export * from './roll.js';",
  'node_modules/@omid/dice/roll.js':
    '/**\n * Throws a die.\n * @param {number} sides How many it has.\n */\nexport function rollDie(sides, times = 1) {}',
};

describe('in JavaScript', () => {
  test.each([
    ['const a = ۱۲;', 'digits | ۱۲ | 12'],
    ['const a = ["😀"، 2];', 'sign | ، | ,'],
    ['def f():', 'python | def | function f(…) { … }'],
    ['print(1);', 'python | print | console.log(…)'],
    ['const a = True;', 'python | True | true'],
    ['[].append(1);', 'python | .append() | list.push(item)'],
    ["const a = 'b;", 'open quote'],
    ['function f() {', 'brackets | { | }'],
    ['const a = { b: 1 c: 2 };', 'error.expected | ,'],
    ['Math.Floor(1);', 'error.misspelt | Floor | floor'],
    ['const health = 1; helth + 1;', 'error.misspelt | helth | health'],
    ['<<<<<<< main\na;\n=======\nb;\n>>>>>>> other', 'error.conflict'],
    ['zzyzx();', 'not-defined | zzyzx'],
    ['const a = 1; a = 2;', 'constant | a'],
    ['a; let a;', 'too-early | a'],
    ['function f() { await 1; }', 'error.await | await | async'],
    ["import { sped } from './helpers.js';", 'no-export | sped'],
    ["import { roll } from '@omid/dice';", 'no-export | roll'],
    ["import { nothing } from '@manyhands/core';", 'no-export | nothing'],
    ["import { speed } from './Helpers.js';", 'error.no-file | ./Helpers.js'],
    ["import './gone.css';", 'error.no-file | ./gone.css'],
    ["import { speed } from 'helpers.js';", 'no-dot | ./helpers.js'],
    ["import { a } from '@noam/none';", 'error.no-package | @noam/none'],
  ])('%s is an error', async (text, words) => {
    await open(PROJECT);
    expect(await said('main.js', text)).toEqual([words]);
  });

  test.each([
    "let a = 1; a = 'b'; const c = {}; c.d.e(a); Math.floor(a, 2, 3); document.querySelector('a').value;",
    "import hero from './hero.png'; import { a } from '@tal/away'; import { b } from 'node:fs';",
    '/** @type {Missing | import("./gone.js").Type} */ const name = typeof missing;',
  ])('%s is none', async (text) => {
    await open(PROJECT);
    expect(await said('main.js', text)).toEqual([]);
  });

  test('an import follows its file as that comes and goes', async () => {
    await open(PROJECT);
    const text = "import { a } from './late.js';";
    expect(await said('main.js', text)).toEqual(['error.no-file | ./late.js']);
    await ask('update', [['late.js', 'export const a = 1;']]);
    expect(await said('main.js', text)).toEqual([]);
    await ask('update', [['late.js', undefined]]);
    // A question that was already on its way does not bring the file back.
    await ask('hover', spot('late.js', 'export const ‸a = 1;'));
    expect(await said('main.js', text)).toEqual(['error.no-file | ./late.js']);
  });

  test.each([
    ['rollDie', '@omid/dice'],
    ['createMatch', '@manyhands/core'],
    ['speed', './helpers.js'],
  ])('%s is suggested with its import', async (label, from) => {
    await open(PROJECT);
    const here = spot('main.js', `${label.slice(0, 4)}‸`);
    const found = (await ask('suggestions', here)).list.filter((one) => one.label === label);
    expect(found.map((one) => one.from)).toEqual([from]);
    const { imports } = await ask('details', here, found[0].entry);
    expect(imports[0].insert.trim()).toBe(`import { ${label} } from '${from}';`);
  });

  test('a classmate’s plain JavaScript gives help, and leads to its definition', async () => {
    await open(PROJECT);
    const at = (text) => spot('main.js', `import { rollDie } from '@omid/dice';\n${text}`);
    expect((await ask('hover', at('roll‸Die()'))).about).toContain('Throws a die.');
    const { code, active, about } = await ask('signature', at('rollDie(‸)'));
    expect([code.slice(...active), about]).toEqual(['sides: number', 'How many it has.']);
    expect(await ask('definition', at('roll‸Die()'))).toMatchObject({
      file: 'node_modules/@omid/dice/roll.js',
      line: 5,
    });
  });
});

test('TypeScript follows its tsconfig.json', async () => {
  const config = (strict) =>
    JSON.stringify({ compilerOptions: { strict, lib: ['ES2023'] }, include: ['src/**/*'] });
  const text = "export const f = (a) => a; export const n: number = 'b';";
  await open({ 'tsconfig.json': config(true), 'src/a.ts': text });
  expect(await said('src/a.ts')).toEqual(['error.untyped | a | a: number', 'error.type | string | number']);
  await open({ 'tsconfig.json': config(false), 'src/a.ts': text });
  expect(await said('src/a.ts')).toEqual(['error.type | string | number']);
  expect(await said('tsconfig.json', '{ "compilerOptions": { "stricter": true } }')).toEqual([
    expect.stringContaining("'stricter'"),
  ]);
});

test('broken JSON is shown in its line', async () => {
  expect(await ask('problems', 'a.json', '{\n  "a": 1,\n}')).toMatchObject([
    { line: 3, advice: { key: 'error.json' } },
  ]);
});
