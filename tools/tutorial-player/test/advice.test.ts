// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are learners' code
import { tryAnswer } from '@manyhands/tutorial-player/check';
import { describe, expect, test } from 'vitest';

const HEAD = "import { check, errorOf, expect, load, mistake, wrote } from 'manyhands:checks';";
const attempt = async (code, body = "await load('a.js');") =>
  (
    await tryAnswer(
      { packages: {}, checks: `${HEAD} check('it', async () => { ${body} });` },
      { 'a.js': code },
    )
  ).failure;

describe('an error comes with its line, and with advice that its code bears out', () => {
  test.each([
    ['function total(*powers) {}', 'python *powers ...powers'],
    ['Math.max(0, *powers);', 'python *powers ...powers'],
    ['function make(name, **changes) {}', 'python **changes { ...changes }'],
    ['const rules = { ...USUAL, **changes };', 'python **changes ...changes'],
    ['setTimeout(lambda: hit(1), 5000);', 'python lambda …: (…) => …'],
    ['const keep = lambda a, b: a;', 'python lambda …: (…) => …'],
    ['if (not x) {}', 'python not !'],
    ['if (not (1)) {}', 'python not !'],
    ['if health < 10:', 'python if …: if (…) { … }'],
    ['while (health < 10): health++', 'python while …: while (…) { … }'],
    ['for power in powers:', 'python for power in list for (const power of list) { … }'],
    ['for i in range(3):', 'python for i in range(n) for (let i = 0; i < n; i++) { … }'],
    ['def hit(power):', 'python def function hit(…) { … }'],
    ['class Giant(Soldier):', 'python class Giant(Soldier) class Giant extends Soldier { … }'],
    ['const plan = defend if health < 10 else save;', 'python a if test else b test ? a : b'],
    ['const all = [p * 2 for p in powers];', 'python [… for p in list] list.map((p) => …)'],
    ['from rules import COSTS', "python from … import … import { … } from '…'"],
    ['if (a is not null) {}', 'python is not !=='],
    ['if (a > 1 and b) {}', 'python and &&'],
    ['let a = 1; # it’s a note', 'python # //'],
    ['def march(self, seconds):', 'python def march(self) march(…) { … }'],
    ['for (const power of powers):', 'python …: { … }'],
    ['self.power = 9;', 'python self this'],
    ["import { hit } from './b.js';", 'no-file b.js'],
    ['print(1);', 'python print console.log(…)'],
    ['[].append(1);', 'python .append() list.push(item)'],
    ['if health < 10 {}', 'condition if if (…) { … }'],
    ['const health = ۲۰;', 'digits ۲۰ 20'],
    ['const name = “first”;', 'sign “ "'],
    ['Math.max(1، 2);', 'sign ، ,'],
    ['const a = \u200f1;', 'hidden sign'],
    ["const a = 'first;", 'open quote'],
    ['Math.max(1, (2);', 'brackets ( )'],
    ['const a = 1; }', 'brackets } {'],
    ['[1].length();', 'no brackets length .length'],
    ['[1].slice(0).foreach(() => [].concat());', 'letter case foreach forEach'],
    ['const listener = 3; [1].length + listener(1);', 'not callable listener'],
    ["fetch('/');", 'lacks fetch'],
    ['const coins = 0; coins++;', 'constant coins'],
    ['null.health;', 'of-nothing health null'],
    ['const rules = { **USUAL, **changes };', 'python **USUAL ...USUAL'],
    ['class A extends Map { hit() { super().hit(); } }', 'python super().hit super.hit'],
    ['new (class extends Map { constructor() { super().__init__(); } })();', 'python .__init__() super(…)'],
    ['math.floor(1);', 'python math Math'],
    ['setInterval(Math.max(1, 2), 1000);', 'timer called setInterval setInterval(() => …, 1000)'],
    ['setInterval(1000, () => Math.max(1));', 'timer setInterval setInterval(() => …, 1000)'],
    ["setTimeout('earn', 1000);", 'timer setTimeout setTimeout(() => …, 1000)'],
    ['for (const soldier in [{}]) soldier.place = 1;', 'for in soldier for … of'],
    ['for (const power of undefined);', 'not-a-list'],
    // These only look like something that has advice of its own.
    ["console.log('cats and dogs' 1); // this or that (", 'syntax'],
    ['const a = `not ${1} and *b (` + /[(]/ 3;', 'syntax'],
    ['const o = { lambda: 1, a: 2 * b, c: 2 ** b } 3;', 'syntax'],
    ['if (a) b = c ? 1 : 2; else b = 3 4;', 'syntax'],
    ['function hit(power) { let a b; }', 'syntax'],
    ['for (const a in [1]); for (const a of [1]) a.place = 1;', ''],
    ['max + 1;', 'not-defined max'],
    ['coins++; // this.coins', 'not-defined coins'],
    ["new URLSearchParams().append('a', [].nothing());", 'not callable nothing'],
    ['Object.freeze({ coins: 1 }).coins = 2;', ''],
  ])('%s', async (line, expected) => {
    const { advice = {}, ...failure } = await attempt(`// The first line.\n${line}`);
    expect(failure).toMatchObject({ file: 'a.js', line: 2, message: expect.stringMatching(/^\w*Error: /) });
    expect([advice.key, advice.name, advice.instead].filter(Boolean).join(' ')).toBe(expected);
  });
});

test.each([
  ['def __init__(self, power):', 'constructor(…) { … }'],
  ['def march(seconds):', 'march(…) { … }'],
  ['function march(seconds) {}', 'march(…) { … }'],
])('in a class, %s becomes a method', async (line, instead) => {
  expect((await attempt(`class Soldier {\n${line}\n}`)).advice.instead).toBe(instead);
});

test.each(['constructor() {}', 'health = 20;', ''])(
  'a class with %j that is called without new is reported at the call',
  async (body) => {
    expect(await attempt(`class Castle {\n${body}\n}\nconst castle = Castle();`)).toMatchObject({
      line: 4,
      advice: { key: 'no new' },
    });
  },
);

test.each([
  'one = 2;',
  'one += 2;',
  '--one;',
  'const { health } = nothing;',
  'const [power] = nothing;',
  'const [power] = one;',
  'const [power] = leader;',
  'const all = [...one];',
  'Math.max(...one);',
  'new Set(one);',
  'Object.keys(nothing);',
  'for (const [power] of [one]);',
  '(({ health }) => health)();',
])('the line of %s is its own, and not a neighbour’s', async (line) => {
  for (const before of ['const leader = Math.abs(1);', 'const [leader, ...others] = army;']) {
    const code = `const one = 1, army = [1]; let nothing;
      function hit() {
        ${before}

        ${line}

        const [last] = army;
        const { length } = army;
        return Math.abs(last);
      }
      hit();`;
    expect(await attempt(code)).toMatchObject({ line: 5, source: line });
  }
});

test('a mistake that explains an error comes with that error, and no other does', async () => {
  const code = 'export function hit() {\n  null.health;\n}';
  const caught = "const { hit } = await load('a.js'); await errorOf(hit);";
  expect((await attempt(code, `${caught} mistake('it');`)).error).toMatchObject({
    file: 'a.js',
    line: 2,
    message: "TypeError: cannot read property 'health' of null",
  });
  expect((await attempt(code, `${caught} expect('1', 1, 1); mistake('it');`)).error).toBeUndefined();
});

test('code that was stopped is told about loops only if it has one', async () => {
  const hasLoop = async (code) => (await attempt(code)).hasLoop;
  expect(await hasLoop('while (true);')).toBe(true);
  expect(await hasLoop('const f = (n) => n && f(n - 1) + f(n - 1); f(50); // while (true)')).toBe(false);
});

test.each([
  ['for(const a  in\nb);', 'for ($$ in', true],
  ['for (const a of b) if (c in d);', 'for ($$ in', false],
  ['// a + b\n"a + b"; `a + b`; /a + b/;', 'a + b', false],
  ['`${a + b} and ${`${c}`} more`; d', 'a + b', true],
  ['`${a} b ${`${c} b`} b`; d', 'b', false],
  ['f("first")', "f('first')", true],
  ['a <= b', 'a <', false],
  ['(...all) => f(all)', '(...$x) => f($x)', true],
  ['(...all) => f(one)', '(...$x) => f($x)', false],
  ['function f() { g(h()); }', 'f() { $$ h(', false],
  ['function f() { g(h()); }', 'f() { $$$ h(', true],
  ['function f() {} h();', 'f() { $$$ h(', false],
])('wrote: %j holds %s: %s', async (code, pattern, holds) => {
  expect(
    await attempt(code, `expect('', wrote('a.js', ${JSON.stringify(pattern)}), ${holds});`),
  ).toBeUndefined();
});
