import { readFileSync } from 'node:fs';
import { describeInBrowser, repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import {
  button,
  castle,
  loaded,
  saveCoins,
  startForTwo,
  statusOf,
  target,
  useApp,
  winAsBlue,
} from './app.ts';
import { gameAt, PHONE, resume } from './island.ts';

const phone = (width, height, locale) => ({ ...PHONE, viewport: { width, height }, locale });
const isWhole = (element) =>
  element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight + 2;

async function watch(page, name) {
  const body = readFileSync(repositoryPath('tests/test/stored', `${name}.replay`));
  await page.route('**/match.json', (route) => route.fulfill({ body }));
  await page.goto(new URL('?src=match.json', page.url()).href);
  await page.locator('.replay .mh-canvas').waitFor();
}

describeInBrowser('the screens', () => {
  const open = useApp();

  test.each([
    ['he', 360],
    ['fa', 390],
    ['en', 360],
  ])('in %s at %i px, offers show whole names, and Rematch leaves the whole title', async (locale, width) => {
    const page = await open(phone(width, 680, locale));
    await page.locator('.menu .primary').click();
    await page.locator('.mh-game[data-live]').waitFor();
    while (!(await page.locator('.rematch').count())) await page.clock.fastForward(3000);
    expect(await page.locator('.app-name').evaluate(isWhole)).toBe(true);

    const saved = gameAt('house', 'pppp', ({ phase }, can) => phase === 'main' && can('buy'));
    for (const [seat, name] of ['Sample', 'Maximilianus', 'Sample Player Three', 'W'.repeat(24)].entries())
      saved.setup.seats[seat].name = name;
    await resume(page, saved);
    await target(page, 'offer').tap();
    for (const id of ['send-1', 'send-2', 'send-3', 'back']) {
      expect(await target(page, id).evaluate(isWhole)).toBe(true);
      expect(await target(page, id).locator('.mh-label').evaluate(isWhole)).toBe(true);
      const { y, height } = await target(page, id).boundingBox();
      expect(y + height).toBeLessThanOrEqual(680);
    }
  });

  test('a player who falls first of three is told so, and can start again at once', async () => {
    const page = await open();
    await page.getByRole('radiogroup', { name: 'Players' }).getByLabel('3').check();
    await page.getByRole('radiogroup', { name: 'Player 1' }).getByLabel('Person').check();
    await loaded(page);
    await button(page, 'Play').click();
    await page.locator('.mh-game[data-live]').waitFor();
    while ((await castle(page, 0)).health > 0) await page.clock.fastForward(1500);
    await expect.poll(statusOf(page)).toMatch(/^Blue has fallen, in place [23] of 3\.$/);
    await button(page, 'Rematch').click();
    await expect.poll(async () => (await castle(page, 0)).health).toBe(20);
    expect(await button(page, 'Rematch').count()).toBe(0);
  });

  test('after a finished game, the menu closes by its button and by Escape', async () => {
    const page = await open();
    await startForTwo(page);
    await winAsBlue(page);
    for (const close of [
      () => button(page, 'Show the result').click(),
      () => page.keyboard.press('Escape'),
    ]) {
      await button(page, 'Menu').click();
      await close();
      await page.locator('.menu').waitFor({ state: 'detached' });
      expect(await statusOf(page)()).toBe('Blue wins!');
    }
  });

  test.each(['', '@fox/engine'])(
    'a paused duel on engine “%s” waits while another game is played',
    async (engine) => {
      const page = await open();
      await page.getByRole('combobox', { name: 'Engine' }).selectOption(engine);
      await startForTwo(page);
      await saveCoins(page, 20);
      await button(page, 'Pause').click();
      await page.locator('.mh-game[data-paused]').waitFor();
      const before = await castle(page, 0);

      await page.getByLabel('Tic-tac-toe').check();
      await startForTwo(page);
      await target(page, 'cell-4').click();
      await page.clock.fastForward(60_000);
      await button(page, 'Menu').click();
      await page.getByLabel('Castle duel').check();
      await page.locator('[data-panel="castle-0"]').waitFor();
      expect(await castle(page, 0)).toEqual(before);
      await button(page, 'Resume').click();
      await saveCoins(page, before.coins + 10);
    },
  );

  test('a two-castle engine says that it is one, and the other players come back without it', async () => {
    const page = await open();
    await page.getByRole('radiogroup', { name: 'Players' }).getByLabel('4').check();
    await page.getByLabel('Name of player 4').fill('Sample');
    const engine = page.getByRole('combobox', { name: 'Engine' });
    await engine.selectOption('@fox/engine');
    expect(await page.getByRole('note').textContent()).toMatch(/two players only/);
    await engine.selectOption('');
    expect(await page.getByLabel('Name of player 4').inputValue()).toBe('Sample');
    expect(await page.getByRole('note').count()).toBe(0);
  });

  test('a reload after playing on comes back to that game, and before it to the replay', async () => {
    const page = await open();
    await watch(page, 'island-house');
    await page.reload();
    await page.getByRole('slider').fill('20');
    await page.getByRole('button', { name: /^Play on/ }).click();
    await page.locator('main:not(.replay) [data-panel="hand"]').waitFor();
    await page.reload();
    await button(page, 'Resume').click();
    expect(await page.locator('.replay').count()).toBe(0);
  });

  test('playing on from a duel asks before it ends a paused one', async () => {
    const page = await open();
    await startForTwo(page);
    await saveCoins(page, 20);
    await button(page, 'Pause').click();
    await button(page, 'Watch the replay').click();
    await page.getByRole('button', { name: /^Play on/ }).click();
    await button(page, 'Keep it').click();
    await button(page, 'Close the replay').click();
    expect((await castle(page, 0)).coins).toBeGreaterThanOrEqual(20);
  });

  test.each(['island-house', 'duel'])(
    'on a phone on its side, the replay of %s has a board to look at',
    async (name) => {
      const page = await open(phone(740, 360, 'he'));
      await watch(page, name);
      await expect
        .poll(async () => (await page.locator('.replay .mh-canvas').boundingBox()).width)
        .toBeGreaterThan(200);
      expect(await page.locator('.controls').evaluate(isWhole)).toBe(true);
    },
  );
});
