import { readFileSync } from 'node:fs';
import { describeInBrowser, repositoryPath, serveFolder, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeIn } from './learn.ts';
import { openStudio, tile } from './studio.ts';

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

  test('opens from the browser’s storage', async () => {
    const kept = {
      ...JSON.parse(readFileSync(stored('browser.json'), 'utf8')),
      origin: new URL(site.url).origin,
    };
    const page = await newPage({ storageState: { cookies: [], origins: [kept] } });
    await page.goto(`${site.url}learn.html`);
    await expectLesson(page);
    await openStudio(page, `${site.url}studio.html`);
    await expectArt(page);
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
