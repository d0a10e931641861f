import { describeInBrowser, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button } from '../../../tools/app-shell/test/app.ts';
import { edited, sample } from '../../../tools/tutorial-player/test/sample.ts';
import { check, codeIn, download, editor, lessonOf, results, useLearning, write } from './learn.ts';

const FIRST = '#engine/status';
const { exercise, prose } = await lessonOf('engine', 'status');
const SOLUTION = exercise.solution['status.js'];

const AWKWARD = [
  '<img src="/raw.png" onerror="window.ran = true"> <script>window.ran = true</script>',
  '![far](https://example.com/far.png) ![also far](//example.com/far.png) ![up](../../other/up.png)',
  '![near](near.png) [script](javascript:alert(1)) [docs](https://example.com/docs)',
].join('\n\n');

const under = (base, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [base + path, text]));

async function importFile(page, name, text) {
  await page
    .locator('[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  return page.locator('[role=status] p', { hasText: new RegExp(`${name}|Imported`) }).innerText();
}

const go = (page, hash) => page.goto(page.url().replace(/#.*|$/, hash));

describeInBrowser('the learning page', () => {
  const { open, asked } = useLearning({
    '/api/packages': JSON.stringify([
      { name: '@sample/prices', kind: 'tutorial', topic: 'prices' },
      { name: '@sample/engine', kind: 'game' },
    ]),
    ...under('/api/files/@sample/prices/', edited('afford/en.md', '## Hint', `${AWKWARD}\n## Hint`)),
    ...under('/kit/broken/', edited('afford/code.md', '## Checks', '## Tests')),
    ...under('/kit/mine/', sample),
  });

  test('the editor and the interpreter are fetched only when a lesson opens', async () => {
    asked.length = 0;
    const page = await open();
    const heavy = () =>
      ['bench', 'learn-worker', 'git'].filter((part) => asked.some((path) => path.includes(`/${part}-`)));
    expect(heavy()).toEqual([]);
    await page.getByRole('link', { name: 'Start: Your own engine' }).click();
    await editor(page).waitFor();
    await expect.poll(heavy).toEqual(['bench', 'learn-worker']);
  });

  test('a failure says what was expected, which mistake it is, or where the error is', async () => {
    const page = await open(FIRST);
    expect(await check(page)).toMatch(
      /get_status\(\)\s+Expected\s+{ "first castle health": 20.*\s+Got\s+undefined/,
    );
    await write(page, exercise.wrong[0].files['status.js']);
    expect(await check(page)).toMatch(/You printed the status.*Output\s+{ "first castle health": 20/s);
    await write(page, "import 'castle.js';");
    expect(await check(page)).toMatch(/start with a dot and a slash:\s+.\/castle.js/);
    await write(page, "import { Castel } from './castle.js';");
    expect(await check(page)).toMatch(/You import\s+Castel/);
    await write(
      page,
      "console.log('before');\nsetTimeout(() => coins++, 9000);\nexport const get_status = () => 1;",
    );
    await page.getByRole('tab', { name: 'main.js' }).click();
    expect(await check(page, 1)).toMatch(/Nothing is called\s+coins.*status.js, line 2.*before\n1/s);
    await button(page, 'status.js, line 2').click();
    expect(await page.locator('.cm-focused .cm-activeLine').innerText()).toContain('coins++');
  });

  test('slips with classes, lists and Python get advice of their own', async () => {
    const page = await open(FIRST);
    for (const [code, advice] of [
      ['class A {\n  function hit(power) {\n  }\n}', 'a method has no function before it. Write hit(…)'],
      ['new (class { constructor() { this.coins = 0; coins++; } })();', 'write this.coins'],
      ['for (const one of { first: 1 });', 'A list is needed here'],
      ['print(1);', 'print is Python. In JavaScript, write console.log'],
      ['def hit(power):', 'def is Python'],
      ['if (1 and 2) {}', 'write &&'],
      ["console.log('cats and dogs' 1); // this or that", 'could not read your code'],
      ['function hit(power) { let a b; }', 'could not read your code'],
    ]) {
      await write(page, code);
      expect((await check(page)).replace(/\s+/g, ' ')).toContain(advice);
    }
  });

  test('every kind of endless loop is stopped, the code is kept, and a reload runs nothing', async () => {
    const page = await open(FIRST);
    for (const loop of [
      'while (true) {}',
      '(async () => { for (;;) await 0; })();',
      'for (;;) await new Promise((go) => setTimeout(go, 100));',
      'const all = []; for (;;) all.push(new Array(1e5).fill(0));',
      // Few steps and each of them slow, so that only ending the worker stops it.
      "const text = 'a'.repeat(2e7); for (;;) text.indexOf('b');",
    ]) {
      await write(page, loop);
      expect(await check(page)).toContain('so it was stopped');
      expect(await codeIn(page)).toBe(loop);
    }
    await page.reload();
    await expect.poll(() => codeIn(page)).toContain('text.indexOf');
    expect(await results(page)).toContain('shows what your code prints');
    await write(page, SOLUTION);
    expect(await check(page)).toContain('Well done!');
  });

  test('an engine that hangs in the middle of a duel is stopped too', async () => {
    const page = await open(FIRST);
    await write(page, `${SOLUTION}setTimeout(() => { for (;;); }, 300);`);
    await button(page, 'Play').click();
    await page.getByRole('dialog').getByText('so it was stopped').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('button:focus', { hasText: 'Play' }).waitFor();
  });

  test('code finds no storage, page or network', async () => {
    const page = await open(FIRST);
    const names =
      'localStorage indexedDB caches document fetch XMLHttpRequest WebSocket importScripts postMessage';
    await write(
      page,
      `export function get_status() {}
      const world = (() => {}).constructor('return this')();
      console.log('found', '${names}'.split(' ').filter((name) => name in world));
      await import('${new URL('/from-code.js', page.url())}').catch(() => console.log('refused'));`,
    );
    expect(await check(page, 1)).toContain('found []\nrefused');
    expect(asked).not.toContain('/from-code.js');
  });

  test('two tabs keep each other’s work', async () => {
    const one = await open(FIRST);
    const [same, other] = [await one.context().newPage(), await one.context().newPage()];
    await same.goto(one.url());
    await other.goto(one.url().replace('status', 'income'));
    await editor(same).waitFor();
    await write(other, '// other lesson');
    await write(one, '// one');
    await expect.poll(() => codeIn(same)).toBe('// one');
    await editor(same).press('End');
    await same.keyboard.type(' and two');
    for (const [page, code] of [
      [one, '// one and two'],
      [other, '// other lesson'],
    ]) {
      await page.reload();
      await expect.poll(() => codeIn(page)).toBe(code);
    }
  });

  test('an export brings work to another browser, where newer work stays and a bad file changes nothing', async () => {
    const school = await open(FIRST);
    await write(school, SOLUTION);
    await check(school);
    await go(school, '#engine/events');
    await school.getByRole('tab', { name: 'events.js' }).waitFor();
    await write(school, '// older');
    await go(school, '#');
    const file = `${await download(school, button(school, 'Export to a file'))}`;

    const home = await open('#engine/events');
    await write(home, '// newer');
    await go(home, '#');
    for (const [index, [bad, message]] of [
      ['<html>', 'was not exported from this page'],
      ['{"name": "other"}', 'was not exported from this page'],
      [file.slice(0, -40), 'is damaged'],
      [file.replace(/"hints": 0(?!.*"hints")/s, '"hints": "many"'), 'is damaged'],
      [file.replace('"format": 1', '"format": 2'), 'newer Manyhands'],
    ].entries()) {
      expect(await importFile(home, `${index}.json`, bad)).toContain(message);
    }
    const card = home.locator('[data-topic=engine]');
    expect(await card.innerText()).toContain('0 of 7 passed');
    expect(await importFile(home, 'good.json', `\ufeff${file.replaceAll('\n', '\r\n')}`)).toBe(
      'Imported 2 lessons. In 1 lesson, the work here was newer and was kept.',
    );
    expect(await card.innerText()).toContain('1 of 7 passed');
    await go(home, '#engine/events');
    await expect.poll(() => codeIn(home)).toBe('// newer');
    await go(home, FIRST);
    await expect.poll(() => codeIn(home)).toBe(SOLUTION);
  });

  test('a browser that stores nothing says so, and the work can still be exported', async () => {
    const page = await open(FIRST);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await write(page, '// precious');
    await page.getByRole('alert').getByText('not saving').waitFor();
    await page.getByRole('link', { name: 'All tracks' }).click();
    expect(`${await download(page, button(page, 'Export to a file'))}`).toContain('// precious');
  });

  test('the keyboard alone takes the hints in turn, resets, passes and goes on', {
    tags: 'main-path',
  }, async () => {
    const page = await open(FIRST);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.locator('h1:focus').waitFor();
    await page.locator('.cm-content').waitFor();
    for (const shown of prose.en.hints.keys()) {
      await expect.poll(() => page.locator('.hint').count()).toBe(shown);
      await press('Tab', 'Enter');
    }
    expect(await page.locator('.hints').innerText()).not.toContain('One solution');
    await press('Tab', 'Enter');
    expect(await page.locator('.hint:focus pre').textContent()).toBe(SOLUTION);

    await press('Tab', 'ArrowRight', 'Tab', 'x');
    await expect.poll(() => codeIn(page)).toBe(exercise.starter['castle.js']);
    await press('Shift+Tab', 'Home', 'Tab', 'ControlOrMeta+a');
    await page.keyboard.insertText(SOLUTION);
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    await expect.poll(() => codeIn(page)).toBe(SOLUTION);
    await press('Enter');
    await expect.poll(() => codeIn(page)).toBe(exercise.starter['status.js']);
    await press('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'ControlOrMeta+z', 'ControlOrMeta+Enter');
    await page.getByText('Well done!').waitFor();
    await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    await page.locator('h1:focus', { hasText: 'A coin every second' }).waitFor();
  });

  test.each([
    ['en', 'ltr', 1366],
    ['fa', 'rtl', 360],
    ['he', 'rtl', 1366],
  ])('in %s, prose runs %s and code left to right, and axe finds nothing', async (locale, dir, width) => {
    const page = await open('', { locale, viewport: { width, height: 700 } });
    expect(await violations(page)).toEqual([]);
    await go(page, FIRST);
    await page.locator('.hints > button').click();
    await check(page);
    const directions = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) => [...new Set(all.map((each) => getComputedStyle(each).direction))]);
    expect(await page.locator('h1').innerText()).toBe(prose[locale].title);
    expect(await directions('h1, p')).toEqual([dir]);
    expect(await directions('code, pre, dd, .cm-content')).toEqual(['ltr']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await violations(page)).toEqual([]);
  });

  test('a classmate’s tutorial is listed, shows nothing from outside, and is credited', async () => {
    const page = await open();
    await page.getByRole('combobox').selectOption('he');
    await page.getByRole('link', { name: '@sample/prices' }).waitFor();
    expect(await page.getByText('@sample/engine').count()).toBe(0);
    await page.getByRole('link', { name: '@sample/prices' }).click();
    await page.locator('[data-topic=prices] a.primary').click();
    await write(page, 'export const canAfford = (coins, cost) => cost <= coins;');
    expect(await check(page)).toMatch(/סיימתם את המסלול.*"@sample\/prices": "\^1.2.0"/s);

    const text = page.locator('article .prose');
    expect(await text.locator('..').getAttribute('dir')).toBe('ltr');
    expect(await text.innerText()).toContain('<script>window.ran = true</script>');
    expect(
      await text
        .locator('[src], [href]')
        .evaluateAll((all) => all.map((each) => each.href ?? new URL(each.src).pathname)),
    ).toEqual(['/api/files/@sample/prices/afford/near.png', 'https://example.com/docs']);
  });

  test.each([
    ['?folder=mine#prices/afford', 'Can the castle pay?'],
    ['?folder=broken/#prices/afford', 'afford/code.md, line 17: "## Tests" is not a part'],
    ['?folder=nowhere', 'package.json: This file is missing'],
    ['?folder=//example.com/tutorial', 'a folder on this same server'],
    ['?package=../../kit/mine', 'must name a package'],
  ])('%s shows %s', async (address, text) => {
    expect(await (await open(address)).locator('main').innerText()).toContain(text);
  });
});
