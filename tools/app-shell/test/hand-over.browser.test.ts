import { describeInBrowser, repositoryPath, serveSource, useBrowser, violations } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The board's word, if it can be seen, or heard by a screen reader. */
const readable = (page) =>
  page.locator('#word').evaluate((word) => {
    const isCovered = !word.checkVisibility({ opacityProperty: true }) && word.closest('[inert]');
    return isCovered ? null : word.textContent;
  });

describeInBrowser('a shared screen', () => {
  const newPage = useBrowser();
  let site = null;
  beforeAll(async () => {
    site = await serveSource(repositoryPath('tools/app-shell/test/site'));
  });
  afterAll(() => site?.close());

  async function visit(page, kind) {
    await page.goto(site.url);
    await page.evaluate(`startSecrets(${JSON.stringify(kind)})`);
    await page.locator('main[aria-busy="false"]').waitFor();
    return page;
  }

  test('is covered until the next player takes it, also behind the menu and after a reload', async () => {
    const page = await visit(await newPage(), 'secret');
    await page.getByLabel('Name of player 2').fill('<b>Bo');
    await expect.poll(() => readable(page)).toBe(null);
    await button(page, 'Play').click();
    await button(page, 'I am Player 1').click();
    expect(await readable(page)).toBe('apple 0');

    // Neither a second Enter nor the second half of a double click uncovers it.
    await page.locator('#word').press('Enter');
    await page.keyboard.press('Enter');
    await button(page, 'I am <b>Bo').dispatchEvent('click', { detail: 2 });
    expect([await readable(page), await violations(page)]).toEqual([null, []]);
    await page.keyboard.press('Escape');
    expect(await readable(page)).toBe(null);
    await button(page, 'Resume').click();
    expect(await readable(page)).toBe(null);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await readable(page)).toBe('berry 1');

    await visit(page, 'secret');
    await button(page, 'Resume').click();
    expect(await readable(page)).toBe(null);
    await button(page, 'I am <b>Bo').click();
    await page.locator('#word').click();
    await button(page, 'I am Player 1').click();
    await page.locator('#word').click();
    expect(await readable(page)).toBe('apple 3');
  });

  test.each([
    ['open', 'berry 1'],
    ['hidden from all', 'apple 1'],
    ['handed over by its presenter', 'berry 1'],
    ['against a bot', 'apple 2'],
  ])('is not covered in a game that is %s', async (kind, word) => {
    const page = await visit(await newPage(), kind);
    await button(page, 'Play').click();
    await page.locator('#word').click();
    await expect.poll(() => readable(page)).toBe(word);
  });
});
