import { readFileSync } from 'node:fs';
import { describeInBrowser, repositoryPath, serveFolder, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { button, statusOf, target } from '../../../tools/app-shell/test/app.ts';
import { hand, moves } from '../../../tools/app-shell/test/island.ts';
import { openStudio, tile } from '../../../tools/art-studio/test/studio.ts';
import { codeIn } from './learn.ts';

const stored = (name) => repositoryPath('tests/test/stored', name);

describeInBrowser('stored work', () => {
  const newPage = useBrowser();
  let site = null;
  beforeAll(async () => {
    site = await serveFolder(repositoryPath('apps/demo/dist'));
  });
  afterAll(() => site?.close());

  async function expectLesson(page) {
    await page.locator('[data-topic=engine]', { hasText: /1 of \d+ passed/ }).waitFor();
    await page.goto(`${site.url}learn.html#engine/status`);
    await expect.poll(() => codeIn(page)).toMatch(/^\/\/ A sample answer\n/);
  }

  async function expectArt(page) {
    await expect.poll(() => page.locator(`.shelf ${tile('duel/castle')} small`).textContent()).toBe('Yours');
    expect(await page.getByLabel('Your name').inputValue()).toBe('A sample artist');
  }

  function having(name) {
    const kept = { ...JSON.parse(readFileSync(stored(name), 'utf8')), origin: new URL(site.url).origin };
    return newPage({ storageState: { cookies: [], origins: [kept] } });
  }

  test('opens from the browser’s storage', async () => {
    const page = await having('browser.json');
    await page.goto(`${site.url}learn.html`);
    await expectLesson(page);
    await openStudio(page, `${site.url}studio.html`);
    await expectArt(page);
  });

  test('unfinished games go on from their last move', async () => {
    const page = await having('browser-unfinished.json');
    await page.goto(site.url);
    const before = await moves(page);
    await button(page, 'Resume').click();
    await expect.poll(statusOf(page)).toBe('Blue, roll the dice.');
    expect(await hand(page)).toEqual(['1', '0', '2', '2', '1']);
    await target(page, 'roll').click();
    expect((await moves(page)).slice(0, before.length + 1)).toEqual([...before, [0, { type: 'roll' }]]);

    await page.keyboard.press('Escape');
    await page.getByLabel('Tic-tac-toe').check();
    await button(page, 'Resume').click();
    for (const cell of [3, 1, 5]) await target(page, `cell-${cell}`).click();
    await expect.poll(statusOf(page)).toBe('X wins!');
  });

  test('of a file that each lesson kept apart, the newest text is shown and the others are listed', async () => {
    const page = await having('browser-unfinished.json');
    await page.goto(`${site.url}learn.html#engine/package`);
    await page.getByRole('tab', { name: 'march.js', exact: true }).click();
    await expect.poll(() => codeIn(page)).toBe('// Fixed in lesson 6\n');
    expect(await page.locator('.versions pre').allTextContents()).toEqual([
      '// Edited in lesson 7\n',
      expect.stringMatching(/^\/\/ Passed in lesson 4\n/),
    ]);
  });

  test('opens from the files that were saved of it', async () => {
    const page = await newPage();
    await page.goto(`${site.url}learn.html`);
    await page.locator('[type=file]').setInputFiles(stored('progress.json'));
    await expectLesson(page);
    await openStudio(page, `${site.url}studio.html`);
    await page.getByLabel('Open a pack').setInputFiles(stored('art-pack.tgz'));
    await expectArt(page);
  });
});
