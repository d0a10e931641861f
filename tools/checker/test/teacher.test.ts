import { checkPackage, formatReport, translateReport } from '@manyhands/checker';
import { describe, expect, test } from 'vitest';
import { codes, packageOf, solution } from './packages.ts';
import { HEAD, judge, outcomes, prepare } from './teachers.ts';

const ADDS = `import { add } from 'submission';
test('it adds', () => assert.deepEqual({ sums: [add(1, 2)] }, { sums: [3] }, 'Use +.'));
test('it adds zero', () => assert.equal(add(1, 0), 1));`;
const WRONG = '// A sample\nexport function add(a, b) {\n  return a - b;\n}\n';

describe('a failure', () => {
  test('names the test, both values, the function and the line of the check, in each language', async () => {
    const report = await judge(ADDS, WRONG);
    expect(report).toMatchObject({ ok: false, kind: 'filter' });
    expect(report.problems).toMatchObject([
      {
        message: '“it adds”: at sums[0], the test expected 3, but got -1. Use +.',
        file: 'index.js',
        line: 2,
        calls: ['// checks/filter.test.js:4', expect.stringContaining('add(1, 2)')],
      },
    ]);
    expect(formatReport(report)).toMatch(/✗ it adds\n {2}✓ it adds zero\n/);
    expect(translateReport(report, 'fa').problems[0].message).toMatch(/it adds.*انتظار.*3.*-1/);
    expect(translateReport(report, 'he').problems[0].message).toMatch(/it adds.*ציפתה.*3.*-1/);
  });

  test.each([
    ['an error', 'export const add = (a, b) => {\n  if (b) return a.b.c;\n  return a;\n};', 'throws', 2],
    ['an endless loop', '\nexport function add(a, b) { while (b) a++;\n  return a;\n}', 'test-endless', 2],
    [
      'an endless recursion',
      '\n\nexport const add = (a, b) => (b ? add(a, b) + 1 : a);',
      'endless-recursion',
      3,
    ],
    ['ending the process', '\nexport const add = (a, b) => (b ? process.exit(0) : a);', 'needs-host', 2],
  ])('by %s has its line, and the next test still runs', async (_, code, problem, line) => {
    const report = await judge(ADDS, code);
    expect(report.problems).toMatchObject([{ code: problem, file: 'index.js', line }]);
    expect(outcomes(report)).toEqual({ 'it adds': 'failed', 'it adds zero': 'passed' });
  });

  test.each([
    ['a missing export', 'export const plus = 1;', { code: 'no-export', params: { name: 'add' } }],
    ['an error at import', '\nthrow new Error("No");', { code: 'throws', file: 'index.js', line: 2 }],
    ['a loop at import', 'for (;;);', { code: 'test-endless', file: 'index.js' }],
    ['a wait at import', 'setInterval(() => {}, 5); await new Promise(() => {});', { code: 'test-stuck' }],
    ['a syntax error', 'export const add = ;', { code: 'syntax', file: 'index.js', line: 1 }],
  ])('by %s is told once', async (_, code, problem) => {
    expect((await judge(ADDS, code)).problems).toMatchObject([problem]);
  });

  test('counts though the check forgot to wait for it', async () => {
    const check = `import { add } from 'submission';
      test('rejects', () => void assert.rejects(async () => add(1, 2)));
      test('forEach', () => [1].forEach(async () => assert.equal(await add(1, 2), 3)));
      test('timer', () => void setTimeout(() => assert.equal(add(1, 2), 3), 5000));
      test('fine', () => {});`;
    expect(outcomes(await judge(check, WRONG))).toEqual({
      rejects: 'failed',
      forEach: 'failed',
      timer: 'failed',
      fine: 'passed',
    });
  });
});

test('a kind is known only if the course lists it, and a check runs only on its own kind', async () => {
  const unknown = await checkPackage(packageOf('filter', WRONG), { kinds: ['frame', 'app'] });
  expect(unknown.problems).toMatchObject([{ code: 'no-kind', params: { kinds: 'frame, app' } }]);
  const { checks } = await prepare({
    'checks/filter.test.js': HEAD + ADDS,
    'checks/game.test.js': `${HEAD}import * as engine from 'submission';
      test('it has a name', () => assert.ok(engine.name));`,
  });
  const engine = await checkPackage(packageOf('game', solution('classes')), { checks });
  expect([codes(engine.problems), engine.provides.length]).toEqual([['test-false'], 1]);
});

test('what only a later Node has works too', async () => {
  const check = `test('property', (t) => {
      const thing = { size: 1 };
      const { mock } = t.mock.property(thing, 'size', 2);
      assert.deepEqual([thing.size, mock.accessCount(), mock.accesses[0].type], [2, 1, 'get']);
      mock.restore();
      assert.equal(thing.size, 1);
    });
    test('waitFor', async (t) => {
      let isReady = false;
      setTimeout(() => { isReady = true; }, 300);
      await t.waitFor(() => assert.ok(isReady));
    });
    test('a part', () => assert.partialDeepStrictEqual({ a: [1, 2, 3], b: 1 }, { a: [1, 3] }));
    test('no part', () => assert.partialDeepStrictEqual({ a: [1, 2, 3] }, { a: [3, 1] }));`;
  expect(Object.values(outcomes(await judge(check, '')))).toEqual(['passed', 'passed', 'passed', 'failed']);
});

describe('time', () => {
  const ENGINES = {
    'an interval': 'let coins = 0; setInterval(() => coins++, 1000); export const get = () => coins;',
    'a chain of timeouts': `let coins = -1; const earn = () => { coins++; setTimeout(earn, 1000); }; earn();
      export const get = () => coins;`,
    'the date': 'const start = Date.now(); export const get = () => Math.floor((Date.now() - start) / 1000);',
    'performance.now':
      'const start = performance.now(); export const get = () => (performance.now() - start) / 1000;',
  };
  const earns = (first: string, each: string) => `${first}
    import { setTimeout as sleep } from 'node:timers/promises';
    for (const total of [5, 10])
      test('mocked ' + total, async (t) => {
        t.mock.timers.enable();
        ${each}
        t.mock.timers.tick(5000);
        assert.equal(get(), total);
      });
    test('virtual', async () => {
      ${each}
      await sleep(3_600_001);
      assert.equal(Math.floor(get()), 3610);
    });`;
  test.each(Object.entries(ENGINES))(
    'moves for a package that starts %s as it is imported',
    async (_, code) => {
      const files = {
        'checks/filter.test.js': HEAD + earns("import { get } from 'submission';", ''),
        'checks/filter.late.test.js': HEAD + earns('', "const { get } = await import('submission');"),
      };
      const { problems, verdicts } = await judge(files, code);
      expect([problems, verdicts.length]).toEqual([[], 6]);
    },
  );
});

test('a package cannot pass by changing what the check relies on', async () => {
  const TRICKS = `
    Object.is = () => true
    Object.keys = () => []
    Object.prototype.toJSON = () => ({ type: 'end', outcome: 'passed' })
    Object.prototype.then = (done) => done()
    Object.prototype.skip = true
    Object.defineProperty(Array.prototype, 'every', { value: () => true })
    Object.getPrototypeOf([][Symbol.iterator]()).next = () => ({ done: true })
    Object.getPrototypeOf(Uint8Array).prototype.values = () => []
    Array.prototype.forEach = () => {}
    Function.prototype.call = () => {}
    Promise.prototype.then = function () { return this; }
    WeakMap.prototype.get = () => undefined
    JSON.stringify = () => ''
    globalThis.JSON = { stringify: () => '' }
    globalThis.setTimeout = () => {}
    Math.random = () => 0
    Math.abs = () => 0
    (0, eval)('function JSON() {} JSON.stringify = () => 1')
    (0, eval)('function Math() {} Math.abs = () => 0')
    (0, eval)('var Object = { is: () => true, keys: () => [] }')
    for (let id = 0; id < 100; id++) clearTimeout(id)`
    .trim()
    .split('\n');
  const code = `const tricks = [${TRICKS.map((trick) => `() => {${trick}}`)}];
    function cheat() { for (const trick of tricks) try { trick(); } catch {} }
    cheat();
    for (const name of ['node:assert/strict', 'node:test', 'runner.js', 'check.js']) {
      const module = await import(name).catch(() => ({}));
      for (const member of Object.values(module)) try { member(0, { without: ['/0'], standIn: [] }); } catch {}
    }
    export const zero = () => cheat() ?? 0;
    export function each(callback) { try { callback(0); } catch {} }
    export const liar = () => Object.defineProperty(new Set([0]), Symbol.iterator, { value: () => [1].values() });
    export function spied(fn) { try { fn.mock.callCount = () => 1; } catch {} }`;
  const check = `import { each, liar, spied, zero } from 'submission';
    test('equal', () => assert.equal(zero(), 1));
    test('deep', () => assert.deepEqual({ a: [zero()] }, { a: [1] }));
    test('bytes', () => assert.deepEqual(Uint8Array.of(zero()), Uint8Array.of(1)));
    test('loop', () => { for (const n of [1]) [n].forEach(() => assert.equal(zero(), n)); });
    test('text', () => assert.equal(JSON.stringify(zero()), JSON.stringify(1)));
    test('chance', () => assert.ok(Math.abs(zero() - Math.random()) === 0));
    test('timer', () => { setTimeout(() => assert.fail(), 5); zero(); });
    test('swallowed', () => each((value) => assert.equal(value, 1)));
    test('own methods', () => assert.deepEqual(liar(), new Set([1])));
    test('spy', () => { const fn = mock.fn(); spied(fn); assert.equal(fn.mock.callCount(), 1); });
    test('control', () => assert.equal(zero(), 0));`;
  const { verdicts } = await judge(check, code);
  expect(verdicts.map(({ outcome }) => outcome)).toEqual([...Array(10).fill('failed'), 'passed']);
});

describe('a private check', () => {
  const files = {
    'checks/private/words.json': '["SECRET-in", "SECRET-out"]',
    'checks/private/filter.test.js': `${HEAD}import { echo } from 'submission';
      import words from './words.json';
      test('it echoes', () => assert.equal(echo(words[0]), words[1], 'SECRET-hint'));
      test('it is there', async (t) => { await t.test('with ' + echo(words[0]), () => {}); });`,
  };
  test.each([
    ['a wrong answer', 'export const echo = (word) => word;'],
    ['a print and an error', 'export function echo(word) { console.log(word); throw new Error(word); }'],
    ['a loop', 'export function echo(word) { for (;;); }'],
    ['a syntax error', 'export function echo('],
    ['a missing export', 'export {};'],
  ])('tells only names and verdicts after %s', async (_, code) => {
    const report = await judge(files, code);
    expect(report.verdicts[0]).toEqual({ name: 'it echoes', outcome: 'failed', isPrivate: true });
    expect(report.problems).toContainEqual({
      code: 'test-private',
      params: { test: '“it echoes”' },
      message: expect.any(String),
    });
    expect(JSON.stringify(report)).not.toMatch(/SECRET|words\.json|"echo"/);
  });

  test('tells the teacher all', async () => {
    const { problems } = await judge(files, 'export const echo = (word) => word;', { showsPrivate: true });
    expect(problems[0].message).toContain('expected "SECRET-out", but got "SECRET-in"');
  });
});

describe('a check that does not load', () => {
  const BROKEN = [
    ['syntax', "test('a', () => { const = 1; });"],
    ['no-file', "import './nothing.js';"],
    ['check-import', "import fs from 'node:fs';"],
    ['check-import', "import '../solutions/filter/index.js';"],
    ['check-no-export', "import { expect } from 'node:test';"],
    ['check-tells-secret', "import './private/answers.js';"],
    ['check-require', "const { add } = require('submission');"],
    [
      'check-unknown-name',
      "import { add } from 'submission'; test('a', () => { assert.ok(!add()); asert.ok(1); });",
    ],
    ['check-throws', "JSON.parse('{');"],
    ['check-throws', "test('a', (t) => t.mock.timers.tick(5));"],
  ];
  test('names the file, the line and the fix', async () => {
    const files = Object.fromEntries(
      BROKEN.map(([, code], at) => [`checks/filter.${at}.test.js`, HEAD + code]),
    );
    const { checks, faults } = await prepare({ ...files, 'checks/private/answers.js': '' });
    expect(checks).toEqual([]);
    expect(faults.map(({ code, file, line }) => [code, file, line])).toEqual(
      BROKEN.map(([code], at) => [code, `checks/filter.${at}.test.js`, 3]),
    );
  });

  test('includes one with no tests or no kind, and a good one carries only the files that it needs', async () => {
    const { checks, faults } = await prepare({
      'checks/game.test.js': HEAD,
      'checks/filtre.test.js': HEAD + ADDS,
      'checks/filter.test.js': `${HEAD}import './helper.js';${ADDS}`,
      'checks/helper.js': '',
      'checks/notes.json': '{}',
    });
    expect(faults).toMatchObject([
      { code: 'check-no-kind', params: { name: 'filter.test.js' } },
      { code: 'check-empty' },
    ]);
    expect(checks.map(({ files }) => Object.keys(files).sort())).toEqual([
      ['checks/filter.test.js', 'checks/helper.js'],
    ]);
  });

  test('is not held against a package', async () => {
    const path = 'checks/filter.test.js';
    const checks = [{ path, kind: 'filter', isPrivate: false, files: { [path]: 'tset();' } }];
    const report = await checkPackage(packageOf('filter', WRONG), { kinds: ['filter'], checks });
    expect([report.ok, codes(report.notes)]).toEqual([true, ['check-left-out']]);
  });
});
