import { describeInBrowser, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, loaded, startForTwo, statusOf, target, useApp } from './app.ts';

const SAVED = 'manyhands:Manyhands:game:tic-tac-toe';

async function reload(page) {
  await page.reload();
  await loaded(page);
}

describeInBrowser('the page around the board', () => {
  const open = useApp();

  test('tic-tac-toe is played by mouse and keys, across a reload, and names stay text', {
    tags: 'main-path',
  }, async () => {
    const page = await open();
    await page.getByLabel('Tic-tac-toe').check();
    await page.getByLabel('Name of player 1').fill('<i>Ann</i>');
    await startForTwo(page);
    await target(page, 'cell-0').click();
    await page.keyboard.press('4');
    await target(page, 'cell-1').click();
    await reload(page);
    await button(page, 'Resume').click();
    // Both within one frame, as on a slow laptop.
    await page.evaluate(() => {
      for (const key of '53')
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { key, code: `Digit${key}`, bubbles: true }),
        );
    });
    await expect.poll(statusOf(page)).toBe('<i>Ann</i> wins!');
    await reload(page);
    expect(await button(page, 'Resume').count()).toBe(0);
  });

  test('a game stored in format 1 opens', async () => {
    const page = await open();
    const setup = {
      engine: '',
      variant: '',
      seats: [
        { name: 'A', bot: '' },
        { name: 'B', bot: '' },
      ],
    };
    const replay = {
      format: 1,
      game: { id: 'tic-tac-toe', version: 1 },
      players: 2,
      options: {},
      seed: '1',
      time: 9,
      actions: [[9, 0, 4]],
    };
    await page.evaluate(
      ([key, saved]) => localStorage.setItem(key, saved),
      [SAVED, JSON.stringify({ format: 1, setup, replay })],
    );
    await page.getByLabel('Tic-tac-toe').check();
    await button(page, 'Resume').click();
    await expect.poll(statusOf(page)).toBe('B to play');
  });

  test('a damaged saved game is explained and kept, and a new one plays', async () => {
    const page = await open();
    await page.evaluate(
      (key) => localStorage.setItem(key, '{"setup":{"seats":7},"replay":{"format":1}}'),
      SAVED,
    );
    await page.getByLabel('Tic-tac-toe').check();
    expect(await page.locator('.problem').textContent()).toContain('could not be opened');
    await button(page, 'Play').click();
    await target(page, 'cell-4').click();
    await page.getByRole('button', { name: /: O, \d$/ }).waitFor();
    const aside = await page.evaluate(
      (key) => localStorage.getItem(key),
      SAVED.replace('game', 'unreadable'),
    );
    expect(JSON.parse(aside).replay).toEqual({ format: 1 });
  });

  test('language, art, mute and motion are remembered', { tags: 'main-path' }, async () => {
    const page = await open();
    await page.getByLabel('Neon').check();
    await page.getByLabel('Less motion').check();
    await button(page, 'Mute').click();
    await page.getByLabel('Language').selectOption('he');
    await reload(page);
    expect(await page.evaluate(() => [document.documentElement.lang, document.dir])).toEqual(['he', 'rtl']);
    expect(await button(page, 'השתקה').getAttribute('aria-pressed')).toBe('true');
    expect(await page.getByLabel('פחות תנועה').isChecked()).toBe(true);
    expect(await page.getByRole('radiogroup', { name: 'גרפיקה' }).getByRole('radio').nth(1).isChecked()).toBe(
      true,
    );
  });

  test.each(['en', 'fa', 'he'])(
    'in %s, the keyboard alone starts and pauses, and axe finds nothing',
    async (locale) => {
      const page = await open({ locale });
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Enter');
      await page.locator('.menu').waitFor({ state: 'detached' });
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await page.locator('.menu button:focus').waitFor();
      // Package names aside, no English is left in another language.
      const words = (await page.locator('main, footer').allInnerTexts()).join(' ').replace(/@\S+/g, '');
      expect(/[a-z]{3}/.test(words)).toBe(locale === 'en');
    },
  );
});
