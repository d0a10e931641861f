import { readFileSync } from 'node:fs';
import { resumeMatch } from '@manyhands/core';
import { island } from '@manyhands/game-island';
import { describeInBrowser, repositoryPath, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, loaded, statusOf, target, useApp } from './app.ts';
import { gameAt, resume } from './island.ts';

const stored = (name) => readFileSync(repositoryPath('tests/test/stored', `${name}.replay`), 'utf8');
const choose = (page, text) =>
  page
    .locator('input[name=replay]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
const place = (page) => page.locator('.replay .place').textContent();
const slider = (page) => page.getByRole('slider');
const board = (page) => page.locator('.replay .stage');
const firstCard = (page) =>
  board(page).locator('[data-panel="hand"] .mh-row > .mh-value').first().textContent();
const freeCells = (page) => page.locator('[data-target^="cell-"]:not([aria-disabled])').count();
const shares = async (page) => (await page.locator('.legend b').allTextContents()).map(Number.parseFloat);

/** X has two in the top row, and then misses the win. O takes the middle row. */
const blunder = JSON.stringify({
  format: 1,
  game: { id: 'tic-tac-toe', version: 1 },
  players: 2,
  names: ['<b>Fox</b>', ''],
  options: {},
  seed: 1,
  time: 0,
  actions: [0, 3, 1, 4, 8, 5].map((cell, move) => [0, move % 2, cell]),
});

describeInBrowser('replays', () => {
  const open = useApp();

  test('a match is saved, opened again, and scrubbed back and forth', async () => {
    const page = await open();
    await page.getByLabel('Tic-tac-toe').check();
    await loaded(page);
    await button(page, 'Play').click();
    await target(page, 'cell-4').click();
    await expect.poll(() => freeCells(page)).toBe(7);
    await page.keyboard.press('Escape');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save the replay').click(),
    ]);
    await choose(page, readFileSync(await download.path(), 'utf8'));

    await expect.poll(() => place(page)).toBe('Move 0 of 2');
    await expect.poll(() => board(page).textContent()).toContain('X to play');
    await button(page, 'Step forward').click();
    expect(await place(page)).toBe('Move 1 of 2');
    await expect.poll(() => board(page).textContent()).toContain('O to play');
    await slider(page).press('ArrowLeft');
    expect(await place(page)).toBe('Move 0 of 2');

    await page.keyboard.press('Escape');
    await button(page, 'Resume').click();
    await expect.poll(() => freeCells(page)).toBe(7);
  });

  test('the chances show a blunder, the bot finds the win, and one can play on from there', {
    tags: 'main-path',
  }, async () => {
    const page = await open();
    await choose(page, blunder);
    await page.locator('.chances[aria-busy=false]').waitFor();
    expect(await page.locator('.legend bdi').allTextContents()).toEqual(['<b>Fox</b>', 'O']);
    await slider(page).fill('5');
    expect(await shares(page)).toEqual([0, 100]);
    await slider(page).fill('4');
    expect(await shares(page)).toEqual([100, 0]);

    await button(page, 'Suggest a move').click();
    await expect
      .poll(() => page.locator('.advice').textContent())
      .toMatch(/suggestion for <b>Fox<\/b>, not played: .*row 1, column 3/i);
    expect(await violations(page)).toEqual([]);

    await button(page, 'Play on as <b>Fox</b>').click();
    await target(page, 'cell-2').click();
    await expect.poll(statusOf(page)).toMatch(/wins/);
    await button(page, 'Rematch').waitFor();
  });

  test('a duel plays through to its recorded end', async () => {
    const page = await open();
    await page.route('**/match.json', (route) => route.fulfill({ body: stored('duel') }));
    await page.goto(new URL('?src=match.json', page.url()).href);
    await button(page, 'Play the replay').click();
    expect(await board(page).locator('.mh-banner').textContent()).toBe('');
    await page.clock.fastForward(3_600_000);
    await expect.poll(() => board(page).locator('.mh-banner').textContent()).toMatch(/wins!/);
    await button(page, 'Play the replay').waitFor();
  });

  test('a hidden hand shows only from its own seat, and playing on leaves the saved game alone', async () => {
    const page = await open();
    const saved = JSON.stringify({ format: 1, replay: JSON.parse(stored('island-house')) });
    await page.evaluate((text) => localStorage.setItem('manyhands:Manyhands:game:island', text), saved);
    await choose(page, stored('island-standard'));
    await slider(page).fill('60');
    const hand = () => firstCard(page);
    await expect.poll(hand).toBe('?');
    await page.getByLabel('Watch as').selectOption('1');
    await expect.poll(hand).toMatch(/^\d+$/);

    await slider(page).fill('0');
    for (const seat of ['0', '1', '2']) {
      await page.getByLabel('Watch as').selectOption(seat);
      await expect.poll(() => board(page).getByRole('status').textContent()).toMatch(/is playing/);
    }
    await page.getByRole('button', { name: /^Play on as/ }).click();
    await page.locator('[data-target^="settlement-"]').first().waitFor();
    expect(await page.evaluate(() => localStorage.getItem('manyhands:Manyhands:game:island'))).toBe(saved);
  });

  test('an unfinished match with secrets shows only what a spectator sees, and gives no file', async () => {
    const page = await open();
    const saved = gameAt('standard', 'pbb', ({ turn }) => turn > 6);
    await resume(page, saved);
    await page.keyboard.press('Escape');
    await button(page, 'Watch the replay').waitFor();
    expect(await button(page, 'Save the replay').count()).toBe(0);
    for (const watch of [
      () => button(page, 'Watch the replay').click(),
      () => choose(page, JSON.stringify(saved.replay)),
    ]) {
      await watch();
      await slider(page).press('End');
      await page.getByText('This match is not over').waitFor();
      await expect.poll(() => firstCard(page)).toBe('?');
      const offers = page.locator('.replay :is(select[aria-label="Watch as"], .legend b, .tools > button)');
      expect(await offers.count()).toBe(0);
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
    }
  });

  test('the file of an unfinished match with open hands has all its moves, and not its seed', async () => {
    const page = await open();
    const saved = gameAt('house', 'pbb', ({ turn }) => turn > 6);
    await resume(page, saved);
    await page.keyboard.press('Escape');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save the replay').click(),
    ]);
    const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect(`${file.seed}`).not.toBe(`${saved.replay.seed}`);
    expect(resumeMatch(island, file).view()).toEqual(resumeMatch(island, saved.replay).view());
  });

  test('on a phone, the replay page asks for a file, and leaves most of the width to the board', async () => {
    const page = await open({ locale: 'fa', viewport: { width: 360, height: 640 } });
    await page.goto(new URL('?src=', page.url()).href);
    await page.getByRole('heading', { name: 'بازپخش' }).waitFor();
    expect(await violations(page)).toEqual([]);
    await choose(page, '{');
    await page.locator('.replay-request .problem').waitFor();
    await choose(page, stored('island-standard'));
    await slider(page).fill('60');
    // The chances take a line of their own once they come.
    await page.locator('.legend b').nth(3).waitFor({ timeout: 100_000 });
    await expect
      .poll(async () => (await board(page).locator('canvas').first().boundingBox())?.width)
      .toBeGreaterThan(250);
    expect(await page.locator('.app-name').evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
    expect(await violations(page)).toEqual([]);
    await button(page, 'بستن بازپخش').click();
    await button(page, 'رفتن به بازی‌ها').click();
    await button(page, 'شروع بازی').waitFor();
  });

  test('a bad replay is refused in plain words', async () => {
    const page = await open();
    const changed = (changes) => JSON.stringify({ ...JSON.parse(blunder), ...changes });
    for (const [text, words] of [
      [blunder.slice(0, 50), /damaged/],
      [changed({ format: 2 }), /newer version/],
      [changed({ game: { id: 'chess', version: 1 } }), /another game.*chess/],
      [changed({ actions: [[0, 1, 4]] }), /damaged at action 1/],
    ]) {
      await choose(page, text);
      await expect.poll(() => page.locator('.problem').textContent()).toMatch(words);
    }
    await page.goto(new URL('?src=http://localhost:1/elsewhere.json', page.url()).href);
    await expect.poll(() => page.locator('.problem').textContent()).toMatch(/no replay at this address/);
  });
});
