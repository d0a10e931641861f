import { readFileSync } from 'node:fs';
import { describeInBrowser, repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, castle, openFile, saveCoins, startForTwo, useApp, winAsBlue } from './app.ts';

const sample = (name) =>
  readFileSync(repositoryPath(`examples/class/submissions/${name}-engine/index.js`), 'utf8');
const [fox, heron] = [sample('fox'), sample('heron')];

function rewrite(code, from, to) {
  expect(code).toContain(from);
  return code.replaceAll(from, to);
}

const sleeping = `function every(work, ms) {
  (async () => { while (!isOver()) { await new Promise((wake) => setTimeout(wake, ms)); work(); } })();
}`;

describeInBrowser("a student's own engine file", () => {
  const open = useApp();

  test.each([
    ['performance.now', () => rewrite(heron, 'Date.now()', 'performance.now()')],
    ['window.setInterval', () => rewrite(fox, 'setInterval(', 'window.setInterval(')],
    ['new Date', () => rewrite(heron, 'Date.now()', 'new Date().getTime()')],
    ['a loop that sleeps', () => `${rewrite(fox, 'setInterval(', 'every(')}\n${sleeping}`],
    ['steps of a second', () => rewrite(rewrite(rewrite(fox, '250', '1000'), '0.25', '1'), '% 4', '% 1')],
  ])('plays to a win when it keeps time by %s', async (_, code) => {
    const page = await open();
    await openFile(page, 'mine.js', code());
    await startForTwo(page);
    await winAsBlue(page);
    expect(await page.locator('footer').textContent()).toContain('Engine mine.js');
  });

  test.each([
    ['an endless loop', 'while (true) {}', 'stopped answering'],
    ['a syntax error', '\n\nexport function teach( {', 'with an error on line 3'],
    ['an error at import', '\nnothing();', /on line 2.*nothing is not defined/],
    ['a misspelt name', fox.replace('function teach', 'function each'), 'has no teach function'],
    ['no return', 'export function get_status() {}\nexport function teach() {}', 'must return an object'],
    [
      'a timer given a result',
      '\nsetInterval(Math.random(), 100);',
      /on line 2.*tick, not tick\(\).*choose it again/,
    ],
    ['module.exports', 'module.exports = {};', 'Write export before each function'],
    ['an import', "import '@fox/engine';", 'Choose one file that imports nothing'],
  ])('with %s is explained, and the fixed file then plays', async (_, code, words) => {
    const page = await open();
    await openFile(page, '<b>mine.js', code);
    expect(await page.locator('.problem').textContent()).toMatch(words);
    expect(await page.locator('.problem b').count()).toBe(0);
    await openFile(page, '<b>mine.js', fox);
    await page.locator('.problem').waitFor({ state: 'detached' });
    await startForTwo(page);
    await saveCoins(page, 3);
  });

  test.each([
    ['throws', 'throw new Error("no giants")', /on line \d+.*no giants/],
    ['hangs', 'while (true) {}', /stopped answering/],
  ])('that %s during the duel stops it, and another engine can be chosen', async (_, fault, words) => {
    const page = await open();
    await openFile(page, 'mine.js', rewrite(fox, 'castle.coins -= cost;', fault));
    await startForTwo(page);
    await saveCoins(page, 10);
    await page.keyboard.press('s');
    expect(await page.locator('.problem').textContent()).toMatch(words);
    await page.getByRole('combobox', { name: 'Engine' }).selectOption({ index: 0 });
    await button(page, 'Play').click();
    await saveCoins(page, 3);
    expect((await castle(page, 1)).health).toBe(20);
  });

  test('over a megabyte is refused', async () => {
    const page = await open();
    const file = { name: 'film.js', mimeType: 'text/javascript', buffer: Buffer.alloc(1_000_001) };
    await page.getByLabel('Try your own engine').setInputFiles(file);
    expect(await page.locator('.problem').textContent()).toContain('film.js is larger than 1 MB');
  });
});
