import { checkTutorial } from '@manyhands/tutorial-player/check';
import { describe, expect, test } from 'vitest';
import { checksOf, edited, fenced, folderOf, sample } from './sample.ts';

const problemsOf = async (files) =>
  (await checkTutorial(folderOf(files))).problems.map(({ message }) => message).join('\n');

/** What the checker says of a lesson with this solution in `a.js`. */
const judged = (solution, checks, more = '', words = '') =>
  problemsOf({
    ...sample,
    'afford/en.md': `# Sample\n${words}`,
    'afford/code.md':
      fenced('File: a.js', "throw new Error('Not yet');") +
      fenced('Solution: a.js', solution) +
      checksOf(`check('it', async () => { await load('a.js'); ${checks} });`) +
      more,
  });

test('the sample of the guide passes', async () => {
  expect(await checkTutorial(folderOf(sample))).toEqual({ lessons: 1, problems: [], notes: [] });
});

test.each([
  [
    edited('afford/code.md', 'return coins >= cost;\n}', 'if (0)\nreturn coins >= cost;\n}'),
    /solution must pass.*should be true, but is undefined/,
  ],
  [edited('afford/code.md', '// Your code goes here.', 'return !(coins < cost);'), /starter passes already/],
  [
    edited('afford/code.md', 'coins > cost', 'true'),
    /code.md, line 30: This wrong answer must get the mistake "exactly-enough"/,
  ],
  [edited('afford/code.md', 'coins > cost', 'cost <= coins'), /but it passes every check/],
  [
    edited('afford/en.md', 'Mistake: exactly-enough', 'Mistake: other'),
    /has no message.*\n.*No wrong answer shows "other"/,
  ],
  [edited('afford/en.md', 'Check: enough', 'Check: plenty'), /has no check "plenty"/],
  [edited('afford/code.md', "check('enough', ", '('), /There is no check/],
  [{ ...sample, 'afford/en.md': undefined, 'afford/EN.md': '# A' }, /Rename EN.md to en.md/],
  [
    edited('afford/code.md', "check('enough'", "for (let i = 0; i < 101; i++) check('enough'"),
    /100 checks at most/,
  ],
  [edited('afford/code.md', 'check, expect', 'expect'), /Import check from 'manyhands:checks'/],
  [edited('afford/code.md', 'await load', 'load'), /Write await before load/],
  [edited('afford/code.md', '## Solution', '### Solution'), /a heading that starts with ##/],
  [
    edited('afford/en.md', '## Hint', '## Hint\n![A shop](shop.png)'),
    /^afford\/en.md: There is no picture shop.png/,
  ],
  [
    edited('afford/en.md', '## Done', '## Done\n![](https://example.org/a.png)'),
    /must be a file of the package/,
  ],
  [
    { ...edited('afford/en.md', '## Hint', '![](a.png)\n## Hint'), 'afford/A.png': '' },
    /Rename A.png to a.png/,
  ],
  [{}, /^package.json: This file is missing/],
])('finds a broken lesson %#', async (files, message) => {
  expect(await problemsOf(files)).toMatch(message);
});

test('finds pictures by their addresses, and none in code', async () => {
  const words = '![](<my shop.png>) ![](../art/قلعه.png) `![](none.png)`\n## Hint';
  const files = { ...edited('afford/en.md', '## Hint', words), 'afford/my shop.png': '', 'art/قلعه.png': '' };
  expect(await problemsOf(files)).toBe('');
});

test('notes a lesson and a translation that tutorial.json leaves out', async () => {
  const more = { 'afford/fa.md': '# قیمت', 'afford/notes.md': '', 'second/code.md': '', 'art/a.png': '' };
  const { problems, notes } = await checkTutorial(folderOf({ ...sample, ...more }));
  expect([problems, notes.map(({ message }) => message)]).toEqual([
    [],
    [
      'afford/fa.md: Learners will not see this language. Add "fa" to the title in tutorial.json.',
      'second/code.md: Learners will not see this lesson. Add "second" to the lessons in tutorial.json.',
    ],
  ]);
});

test('finds what a translation lacks', async () => {
  const files = {
    ...edited('tutorial.json', '"Prices"', '"Prices", "he": "מחירים"'),
    'afford/he.md': '# מחירים',
  };
  expect((await problemsOf(files)).split('\n')).toEqual([
    'afford/he.md: The mistake "exactly-enough" has no message. Add ## Mistake: exactly-enough',
    'afford/he.md: It lacks ## Hint 1, which en.md has.',
    'afford/he.md: It lacks ## Check: enough, which en.md has.',
    'afford/he.md: It lacks ## Done, which en.md has.',
  ]);
});

describe('checks', () => {
  test('import a file and its imports afresh, as often as they like', async () => {
    const checks = `for (let i = 0; i < 50; i++) expect('next()', (await load('a.js')).next(), 1);`;
    const counter = fenced('Read-only: lib/b.js', 'let n = 0; export const next = () => ++n;');
    expect(await judged("export { next } from './lib/b.js';", checks, counter)).toBe('');
  });

  test('move time and read the output', async () => {
    const checks = `await advance(2000); expect('output', output(), ['at 1000', 'at 2000']);`;
    const ticking =
      "const start = Date.now(); setInterval(() => console.log('at', Date.now() - start), 1000);";
    expect(
      await judged(ticking, `${checks} }); check('next', async () => { await load('a.js'); ${checks}`),
    ).toBe('');
  });

  test('supply a package, which package.json must list', async () => {
    const checks = `expect('n', (await load('a.js')).n, 1);
      expect('n', (await load('a.js', { '@sample/n': 'export const n = 2' })).n, 2);
      expect('name', JSON.parse(read('package.json')).name, 'mine');`;
    const using = (dependencies) =>
      judged(
        "export { n } from '@sample/n';",
        checks,
        fenced('Package: @sample/n', 'export const n = 1;') +
          fenced('Read-only: package.json', JSON.stringify({ name: 'mine', dependencies })),
      );
    expect(await using({ '@sample/n': '1' })).toBe('');
    expect(await using({})).toMatch(/There is no module '@sample\/n'/);
  });

  test('compare in depth', async () => {
    const pair = (a, b) => judged('', `expect('it', ${a}, ${b});`);
    expect(await pair('{ a: new Set([1, [2]]), b: 0.1 + 0.2 }', '{ b: 0.3, a: new Set([[2], 1]) }')).toBe('');
    for (const [a, b] of [
      ['"2"', '2'],
      ['[]', '{}'],
      ['{ a: undefined }', '{}'],
      ['new Map([[1, 2]])', 'new Map([[1, 3]])'],
    ]) {
      expect(await pair(a, b)).toMatch(/it should be/);
    }
  });

  test('catch errors, but never their own failure', async () => {
    expect(await judged('', `expect('e', (await errorOf(() => null.x)).name, 'TypeError');`)).toBe('');
    expect(await judged('', `try { expect('1', 1, 2); } catch {}`)).toMatch(/1 should be 2/);
  });

  test.each([
    ['\nnull.x;', '', /TypeError.*\(a.js, line 2\)/],
    ['\n\nlet = = 1;', '', /SyntaxError.*\(a.js, line 3\)/],
    ['export const each = 1;', "(await load('a.js')).teach();", /a.js does not export teach/],
    ['const f = () => f() + 1; f();', '', /runs out of stack/],
    ['await new Promise(() => {});', '', /waits for ever/],
  ])('name the place of an error in %j', async (solution, checks, message) => {
    expect(await judged(solution, checks)).toMatch(message);
  });

  // A loop is stopped at either of its two jumps, and one call more before it picks the other.
  test.each(['', '(() => {})();'])('place an endless loop in its function, after %j', async (call) => {
    const solution = 'export const other = 0;\n\nexport function f(n) {\nwhile (n) n++;\n}';
    const said = await judged(solution, `${call} (await load('a.js')).f(1);`);
    expect(said).toMatch(/out of time \(a.js, line [34]\)/);
  });

  test('give an endless loop the message for it', async () => {
    const wrong = fenced('Wrong: endless-loop', 'while (true) {}');
    expect(await judged('', '', wrong, '## Mistake: endless-loop\nIt never ends.')).toBe('');
  });

  test('see nothing of the host, and nor does the learner', async () => {
    const names = "['process', 'fetch', 'require', 'localStorage', 'XMLHttpRequest', 'WebSocket']";
    const found = `${names}.filter((name) => name in globalThis)`;
    const checks = `expect('mine', ${found}, []); expect('theirs', (await load('a.js')).found, []);`;
    expect(await judged(`export const found = ${found};`, checks)).toBe('');
    expect(await judged("import 'node:fs';", '')).toMatch(/There is no module 'node:fs'/);
  });
});
