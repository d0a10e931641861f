import { describeInBrowser, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, castle, loaded, startForTwo, statusOf, target, useApp, winAsBlue } from './app.ts';

const SAVED = 'manyhands:Manyhands:game:tic-tac-toe';

const item = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);
const cells = async (page, key = SAVED) =>
  JSON.parse(await item(page, key)).replay?.actions.map(([, , cell]) => cell);
const free = (page) => page.locator('main:not(.replay) [data-target^="cell-"]:not([aria-disabled])').count();

async function mark(page, ...marked) {
  for (const cell of marked) await target(page, `cell-${cell}`).click();
}

async function reload(page) {
  await page.reload();
  await loaded(page);
}

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await loaded(tab);
  return tab;
}

/** X has two in the top row, and it is X's move. */
async function playOn(page) {
  const actions = [0, 3, 1, 4].map((cell, move) => [0, move % 2, cell]);
  const replay = {
    format: 1,
    game: { id: 'tic-tac-toe', version: 1 },
    players: 2,
    options: {},
    seed: 1,
    time: 0,
    actions,
  };
  await page.locator('input[name=replay]').setInputFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(replay)),
  });
  await page.getByRole('slider').fill('4');
  await button(page, 'Play on as X').click();
}

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`f${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

describeInBrowser('saved games', () => {
  const open = useApp();

  async function begun(...marked) {
    const page = await open();
    await page.getByLabel('Tic-tac-toe').check();
    await startForTwo(page);
    await mark(page, ...marked);
    return page;
  }

  test('a new game asks before it erases one, and a double click is no answer', async () => {
    const page = await begun(4, 0);
    await page.keyboard.press('Escape');
    await button(page, 'New game').dblclick();
    expect(await cells(page)).toEqual([4, 0]);
    await button(page, 'Erase it').dispatchEvent('click', { detail: 2 });
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await button(page, 'New game').click();
    await page.keyboard.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await cells(page)).toEqual([4, 0]);

    await button(page, 'New game').click();
    await button(page, 'Erase it').click();
    await mark(page, 8);
    expect(await cells(page)).toEqual([8]);
  });

  test('a bot that did not load is tried again, and the game is kept meanwhile', async () => {
    const page = await open();
    await page.context().route('**/worker-*.js', (route) => route.abort());
    await page.getByLabel('Tic-tac-toe').check();
    await loaded(page);
    await button(page, 'Play').click();
    await mark(page, 4);
    await page.locator('.problem').waitFor();
    await page.getByLabel('Name of player 1').fill('Ann');
    await button(page, 'New game').click();
    await button(page, 'Keep it').click();
    expect(await cells(page)).toEqual([4]);

    await page.context().unroute('**/worker-*.js');
    await button(page, 'Try again').click();
    await expect.poll(() => cells(page)).toEqual([4, expect.any(Number)]);
  });

  test('playing on, and its rematch, are saved beside the unfinished game', async () => {
    const page = await begun(8);
    await page.keyboard.press('Escape');
    await playOn(page);
    await reload(page);
    await button(page, 'Resume').click();
    await mark(page, 2);
    await button(page, 'Rematch').click();
    await mark(page, 6);
    expect(await cells(page)).toEqual([8]);

    await page.keyboard.press('Escape');
    await playOn(page);
    await button(page, 'Keep it').click();
    await button(page, 'Close the replay').click();
    await button(page, 'Open your other unfinished game').click();
    await button(page, 'Resume').click();
    await mark(page, 0);
    expect(await cells(page)).toEqual([8, 0]);
    expect((await cells(page, SAVED.replace('game', 'second')))[0]).toBe(6);
  });

  test('an older tab pauses, and goes on from the newer save', async () => {
    const older = await begun(4);
    const newer = await secondTab(older);
    await button(newer, 'Resume').click();
    await mark(newer, 0, 1);
    await older.getByText('went on in another tab').waitFor();
    await button(older, 'Resume').click();
    await expect.poll(() => free(older)).toBe(6);
    await mark(older, 7);
    expect(await cells(older)).toEqual([4, 0, 1, 7]);
  });

  test('a tab that slept through the news still does not save over it', async () => {
    const page = await begun(4);
    // A tab hears nothing of its own writes.
    await page.evaluate((key) => {
      const saved = JSON.parse(localStorage[key]);
      saved.replay.actions.push([saved.replay.time, 1, 0]);
      localStorage[key] = JSON.stringify(saved);
    }, SAVED);
    await mark(page, 8);
    await page.getByText('went on in another tab').waitFor();
    expect(await cells(page)).toEqual([4, 0]);
  });

  test('a tab that was opened before the game began asks too', async () => {
    const page = await open();
    await page.getByLabel('Tic-tac-toe').check();
    const early = await secondTab(page);
    await startForTwo(page);
    await mark(page, 4);
    await expect.poll(() => cells(early)).toEqual([4]);
    await button(early, 'Play').click();
    await button(early, 'Keep it').click();
    await button(early, 'Resume').click();
    await expect.poll(() => free(early)).toBe(8);
  });

  test('a reload keeps the result and its replay, of a duel too', async () => {
    const page = await begun(0, 3, 1, 4, 2);
    // The test's clock hides from a page that it was reloaded.
    const storageState = await page.context().storageState();
    const unhurried = await page.context().browser().newPage({ storageState, locale: 'en' });
    await unhurried.goto(page.url());
    await reload(unhurried);
    await button(unhurried, 'Rematch').waitFor();
    await unhurried.close();
    await reload(page);
    await expect.poll(statusOf(page)).toBe('X wins!');
    await button(page, 'Watch the replay').click();
    await page.getByText('Move 0 of 5').waitFor();
    await page.keyboard.press('Escape');

    await page.getByRole('radiogroup', { name: 'Game' }).getByRole('radio').first().check();
    await startForTwo(page);
    await winAsBlue(page);
    const later = await secondTab(page);
    await button(later, 'Save the replay').waitFor();
    await button(later, 'Show the result').click();
    await expect.poll(statusOf(later)).toBe('Blue wins!');
  });

  test('a reload keeps the result of a three-function engine, and a rematch then plays on it', async () => {
    const page = await open();
    await page.getByRole('combobox', { name: 'Engine' }).selectOption('@fox/engine');
    await startForTwo(page);
    await winAsBlue(page);
    await reload(page);
    await button(page, 'Show the result').click();
    await expect.poll(statusOf(page)).toBe('Blue wins!');
    expect((await castle(page, 1)).health).toBe(0);
    await button(page, 'Rematch').click();
    await expect.poll(async () => (await castle(page, 1)).health).toBe(20);
    await loaded(page);
    await winAsBlue(page);
    expect(await page.locator('footer').textContent()).toContain('Engine @fox/engine');
  });

  test('full storage is told of, the game stays in the tab, and it is saved once there is room', async () => {
    const page = await begun(4);
    await fillStorage(page);
    await mark(page, 0, 1, 2);
    await page.getByRole('alert').getByText('not saving').waitFor();
    await page.keyboard.press('Escape');
    await page.getByLabel('Island').check();
    await page.getByLabel('Tic-tac-toe').check();
    await button(page, 'Resume').click();
    await expect.poll(() => free(page)).toBe(5);

    const asked = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asked).dismiss();
    await page.evaluate(() => localStorage.removeItem('f0'));
    await mark(page, 6);
    expect([await cells(page), await page.getByText('not saving').count()]).toEqual([[4, 0, 1, 2, 6], 0]);
  });

  test('each save that will not open is kept, whatever is wrong with it', async () => {
    const page = await open();
    await page.getByLabel('Tic-tac-toe').check();
    const texts = ['{"format":1,"replay":{"for', '{"format":2,"match":"of a later kit"}'];
    for (const text of texts) {
      await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVED, text]);
      await reload(page);
      await page.getByText('could not be opened').waitFor();
      expect(await item(page, SAVED)).toBe(text);
      await button(page, 'Play').click();
    }
    const aside = SAVED.replace('game', 'unreadable');
    expect([await item(page, aside), await item(page, `${aside}:2`)]).toEqual(texts);
  });
});
