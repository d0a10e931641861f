import { openSandbox } from '@manyhands/sandbox';
import { describe, expect, test } from 'vitest';

// Steps decide, so that a busy machine changes nothing.
const limits = { ms: Infinity, steps: 1_000_000 };
const open = (source, more = {}) => openSandbox({ modules: { 'main.js': source }, limits, ...more });
const run = async (body, more) =>
  (await open(`export async function run() {\n${body}\n}`, more)).call('main.js', 'run');
const resultOf = async (body, more) => {
  const result = await run(body, more);
  expect(result.error).toBeUndefined();
  return result.value;
};

describe('modules', () => {
  test('import each other by relative path, bare name and alias', async () => {
    const box = await openSandbox({
      limits,
      aliases: { dice: 'node_modules/dice/index.js' },
      modules: {
        './src/main.js': `import { two } from '../lib/two.js'; import six from 'dice'; import { ten } from '@a/ten';
          import data from './data.json';
          export const url = new URL('./a b.png', import.meta.url).href;
          export const sum = (more) => ({ total: two + six + ten + data.one + more.n, word: more.word });`,
        'src/data.json': '{ "one": 1 }',
        'lib/two.js': 'export const two = 2;',
        '@a/ten': 'export const ten = 10;',
        'node_modules/dice/index.js': "export { default } from './six.js';",
        'node_modules/dice/six.js': 'export default 6;',
      },
    });
    expect(box.load('src/main.js')).toEqual({ ok: true, value: ['sum', 'url'] });
    expect(box.call('src/main.js', 'sum', { n: 100, word: 'قلعه\0🏰' }).value).toEqual({
      total: 119,
      word: 'قلعه\0🏰',
    });
    expect(box.call('src/main.js', 'url').value).toBe('file:///src/a%20b.png');
  });

  test.each([
    ['let a = 1;\nlet = = 2;', { kind: 'syntax', file: 'main.js', line: 2 }],
    ['\n\nnull.health;', { kind: 'thrown', name: 'TypeError', file: 'main.js', line: 3 }],
    ['\nJSON.parse("{");', { kind: 'thrown', name: 'SyntaxError', line: 2 }],
    ['throw "no coins";', { kind: 'thrown', message: 'no coins' }],
    ["import './gone.js';", { kind: 'import', message: "There is no module 'gone.js'" }],
    ["import 'node:fs';", { kind: 'import' }],
    ["import { nothing } from './main.js';", { kind: 'import' }],
    ['await new Promise(() => {});', { kind: 'stuck' }],
  ])('%j fails with its kind and place', async (source, fault) => {
    expect((await open(source)).load('main.js').error).toMatchObject(fault);
  });

  test('find no way out', async () => {
    const names = ['fetch', 'process', 'require', 'XMLHttpRequest', 'WebSocket', 'localStorage', 'std', 'os'];
    expect(await resultOf(`return ${JSON.stringify(names)}.filter((name) => name in globalThis)`)).toEqual(
      [],
    );
  });
});

describe('time', () => {
  test('stands still until it is moved, and timers run in order with promises between them', async () => {
    const box = await open(
      `export const heard = [];
      const hear = (name) => heard.push([name, performance.now(), Date.now(), +new Date()].join(' '));
      const tick = setInterval(hear, 400, 'tick');
      setTimeout(async () => { await null; hear('first'); }, 500);
      setTimeout(() => hear('second'), 500);
      setTimeout(() => clearInterval(tick), 900).unref();
      requestAnimationFrame(() => hear('frame'));`,
      { epoch: 1000 },
    );
    expect(box.call('main.js', 'heard').value).toEqual([]);
    box.advance(5000);
    expect(box.now).toBe(5000);
    expect(box.call('main.js', 'heard').value).toEqual([
      'frame 16 1016 1016',
      'tick 400 1400 1400',
      'first 500 1500 1500',
      'second 500 1500 1500',
      'tick 800 1800 1800',
    ]);
  });

  test('moves by itself for an awaited call, and `wait` ends after all that is due', async () => {
    const body = `const { wait } = await import('sandbox:tools');
      let coins = 0; setInterval(() => coins++, 1000); await wait(3000); return [coins, performance.now()];`;
    expect(await resultOf(body)).toEqual([3, 3000]);
  });

  test('is not held still by a chain of timers without delay', async () => {
    const box = await open('const again = () => setTimeout(again, 0); again();');
    box.load('main.js');
    expect(box.advance(1000).ok).toBe(true);
  });

  test('stops at a timer that throws, and can go on', async () => {
    const box = await open('setTimeout(() => {\n  missing();\n}, 300);');
    box.load('main.js');
    expect(box.advance(1000).error).toMatchObject({ name: 'ReferenceError', line: 2 });
    expect([box.now, box.advance(700).ok, box.now]).toEqual([300, true, 1000]);
  });
});

describe('limits', () => {
  test.each([
    ['time', 'while (true) {}'],
    ['time', 'for (;;) try { for (;;); } catch {}'],
    ['time', 'for (;;) (async () => { for (;;); })();'],
    ['time', 'for (;;) await null;'],
    ['time', 'const again = () => { Promise.resolve().then(again).catch(again); }; again();'],
    ['time', 'for (;;) await new Promise((done) => setTimeout(done));'],
    ['time', "/(a+)+$/.test('a'.repeat(60) + 'b');"],
    ['memory', 'const all = []; for (;;) all.push(new Uint8Array(1e6));'],
    ['memory', 'const all = []; for (;;) try { all.push(new ArrayBuffer(1e6)); } catch {}'],
    ['memory', "'x'.repeat(2 ** 29);"],
    ['stack', 'const down = () => down() + 1; down();'],
    ['stack', "JSON.parse('['.repeat(1e6));"],
  ])('%s: %s', async (kind, body) => {
    expect((await run(body, { limits: { ...limits, steps: 300_000 } })).error?.kind).toBe(kind);
  });

  test('the clock stops a loop too, and the sandbox stays stopped', async () => {
    const box = await open('for (;;);', { limits: { ms: 20 } });
    const { error } = box.load('main.js');
    expect([error.kind, box.alive, box.advance(1).error]).toEqual(['time', false, error]);
  });

  test('a loop that is stopped is found', async () => {
    const box = await open(
      'let coins = 0;\nconst earn = () => coins++;\n\nfunction run() { while (true) coins += Math.abs(1); }\nrun();',
    );
    expect(box.load('main.js').error).toMatchObject({ kind: 'time', file: 'main.js', line: 4 });
  });

  test('each call has its own budget, and the count repeats', async () => {
    const count = async () => {
      const box = await open('export function work() { for (let i = 0; i < 300000; i++); }');
      for (let round = 0; round < 5; round++) expect(box.call('main.js', 'work').ok).toBe(true);
      return box.steps;
    };
    expect(await count()).toBeGreaterThan(limits.steps);
    expect(await count()).toBe(await count());
  });

  test('honest recursion has room', async () => {
    expect(await resultOf('const sum = (n) => n && n + sum(n - 1); return sum(500);')).toBe(125250);
  });
});

test('a reset starts over', async () => {
  const box = await open(`globalThis.loads = (globalThis.loads ?? 0) + 1;
    globalThis.ticks = 0; setInterval(() => ticks++, 100);
    const luck = Math.random();
    export const look = () => [loads, ticks, performance.now(), luck];
    export const fail = () => null.x;`);
  const round = () => [box.load('main.js'), box.advance(250), box.call('main.js', 'look').value][2];
  const first = round();
  box.reset();
  expect([first.slice(0, 3), round()]).toEqual([[1, 2, 250], first]);
  expect(box.call('main.js', 'fail').error).toMatchObject({ file: 'main.js', line: 5 });
});

test('chance follows the seed', async () => {
  const roll = (seed) => resultOf('return [Math.random(), Math.random()]', { seed });
  expect(await roll(1)).toEqual(await roll(1));
  expect(await roll(1)).not.toEqual(await roll(2));
});

test('the console is kept, up to a cap', async () => {
  const box = await open(
    `class Castle { health = 20 }
    console.log('at', 1, ['a'], new Castle(), { 'a b': new Set([1]) });
    for (let i = 0; i < 99; i++) console.error(i);`,
    { limits: { ...limits, logLines: 2 } },
  );
  box.load('main.js');
  expect(box.takeLogs()).toEqual([
    { level: 'log', text: 'at 1 ["a"] Castle { health: 20 } { "a b": Set {1} }' },
    { level: 'error', text: '0' },
    { level: 'warn', text: '…' },
  ]);
  expect(box.takeLogs()).toEqual([]);
});

test('what browsers and Node share is there', async () => {
  const body = `const loop = { list: [new Map([[1, new Date(5)]])] }; loop.self = loop;
    const copy = structuredClone(loop);
    let heard; const target = new EventTarget();
    target.addEventListener('died', (event) => { heard = event.detail; });
    target.dispatchEvent(new CustomEvent('died', { detail: 2.5 }));
    await new Promise(queueMicrotask);
    const bytes = new TextEncoder().encode('aש');
    return [copy.self === copy, copy.list !== loop.list, +copy.list[0].get(1), heard, [...bytes], new TextDecoder().decode(bytes), btoa('\\0é'), atob('AOk=')];`;
  expect(await resultOf(body)).toEqual([true, true, 5, 2.5, [97, 215, 169], 'aש', 'AOk=', '\0é']);
});

describe('a snapshot', () => {
  const source = `let ticks = 0; const kept = [];
    setInterval(() => ticks++, 10);
    export const look = () => [ticks, Date.now(), Math.random(), kept.length, [].extra];
    export function spoil(lists) {
      Array.prototype.extra = 1;
      setInterval(() => ticks--, 3);
      for (let made = 0; made < lists; made++) kept.push(new Uint8Array(2 ** 20).fill(7));
    }
    export const fresh = () => new Uint8Array(2 ** 21).indexOf(7);
    export function loop() { for (;;); }`;

  test.each([0, 30])(
    'takes back data, timers and built-ins, after %i MB more were used',
    async (megabytes) => {
      const box = await open(source);
      box.load('main.js');
      box.advance(100);
      const rewind = box.snapshot();
      const goOn = () => [box.now, box.advance(55), box.call('main.js', 'look')];
      const first = goOn();
      expect(first[2].value[0]).toBe(15);
      for (let times = 0; times < 2; times++) {
        expect(box.call('main.js', 'spoil', megabytes).ok).toBe(true);
        box.reset();
        rewind();
        expect(goOn()).toEqual(first);
        expect(box.call('main.js', 'fresh').value).toBe(-1);
      }
      expect(box.snapshot() === undefined).toBe(megabytes > 0);
    },
  );

  test('revives nothing', async () => {
    const box = await open(source);
    const rewind = box.snapshot();
    box.call('main.js', 'loop');
    rewind();
    expect([box.alive, box.snapshot(), box.call('main.js', 'look').ok]).toEqual([false, undefined, false]);
  });
});

test('intervals that fall due together keep their order', async () => {
  const order = await resultOf(`let order = '';
    setInterval(() => { order += 'a'; }, 10);
    setInterval((name) => { order += name; }, 30, 'b');
    await new Promise((done) => setTimeout(done, 65));
    return order;`);
  expect(order).toBe('aabaaaba');
});
