import { describeInBrowser, violations } from '@manyhands/testing';
import { describe, expect, test } from 'vitest';
import { button, saveCoins, startForTwo, statusOf, target, useApp } from './app.ts';
import { gameAt, LAPTOP, moves, PHONE, resume } from './island.ts';

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses at a place as a hand would, a number of times in quick succession. The page's clock stands meanwhile. */
async function presser(page, touch) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  return async (locator, times = 1) => {
    await page.clock.runFor(1100);
    const { x, y } = await centre(locator);
    for (let clickCount = 1; clickCount <= times; clickCount++) {
      if (touch) await page.touchscreen.tap(x + clickCount, y);
      else {
        await page.mouse.move(x, y);
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
      }
      await page.clock.runFor(150);
    }
  };
}

const rich = gameAt('house', 'pppp', ({ phase, players: [{ hand }] }, can) => {
  return phase === 'main' && can('buy') && hand.wool > 1 && hand.wheat > 1 && hand.ore > 1;
});
const since = async (page) =>
  (await moves(page)).slice(rich.replay.actions.length).map(([seat, { type }]) => `${seat} ${type}`);

describeInBrowser('one press, one action', () => {
  const open = useApp();

  describe.each([
    ['a mouse, in English', LAPTOP],
    ['a finger, in Persian', { ...PHONE, locale: 'fa' }],
    ['a finger, in Hebrew', { ...PHONE, locale: 'he' }],
  ])('with %s', (_, options) => {
    async function island() {
      const page = await open(options);
      await resume(page, rich);
      const press = await presser(page, options.hasTouch);
      return { page, press: (id, times) => press(target(page, id), times) };
    }

    test('a double press buys one card, goes back once, and answers for one person', async () => {
      const { page, press } = await island();
      await press('build-development', 2);
      expect(await since(page)).toEqual(['0 buy']);

      await press('offer');
      await press('back', 3);
      expect(await since(page)).toEqual(['0 buy']);

      await press('offer');
      await press('give-wool');
      await press('get-wood');
      await press('send', 2);
      await press('decline', 2);
      expect(await since(page)).toEqual(['0 buy', '0 offer', '1 decline']);
      await press('decline');
      await press('decline', 2);
      expect((await since(page)).slice(3)).toEqual(['2 decline', '3 decline']);
    });

    test('quick presses on a counter all count', async () => {
      const { page, press } = await island();
      await press('offer');
      await press('give-wool', 2);
      expect(await target(page, 'give-wool').locator('.mh-value').textContent()).toMatch(/^[2۲]$/);
    });

    test('the end of a turn is taken back once, and a bought card never', async () => {
      const { page, press } = await island();
      await press('build-development');
      await press('manyhands/undo');
      expect(await page.locator('.mh-refusal').count()).toBe(1);
      await press('end');
      expect(await since(page)).toEqual(['0 buy', '0 end']);
      await press('manyhands/undo', 2);
      expect(await since(page)).toEqual(['0 buy']);
      expect(await page.locator('.mh-refusal').count()).toBe(0);
    });
  });

  test('a double tap on New game does not erase the saved one', async () => {
    const page = await open(PHONE);
    await resume(page, rich);
    await button(page, 'Menu').tap();
    const press = await presser(page, true);
    await press(button(page, 'New game'));
    await button(page, 'Erase it').dispatchEvent('click', { detail: 1 });
    expect(await moves(page)).toHaveLength(rich.replay.actions.length);
    await press(button(page, 'Erase it'));
    await page.locator('.menu').waitFor({ state: 'detached' });
  });

  test('Ctrl+Z takes a move back, and a reload does not bring it back', { tags: 'main-path' }, async () => {
    const page = await open();
    await page.getByLabel('Tic-tac-toe').check();
    await startForTwo(page);
    await target(page, 'cell-4').click();
    await expect.poll(statusOf(page)).toMatch(/^O/);
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Control+z');
    await expect.poll(statusOf(page)).toMatch(/^X/);
    await page.reload();
    await button(page, 'Resume').click();
    await expect.poll(() => page.locator('[data-target^="cell-"]:not([aria-disabled])').count()).toBe(9);
  });

  test.each([
    ['mouse', LAPTOP],
    ['finger', PHONE],
  ])(
    'a %s that hammers on in a duel trains soldiers, and does not press what appears under it',
    async (_, options) => {
      const page = await open(options);
      await startForTwo(page);
      await saveCoins(page, 9);
      const press = await presser(page, options.hasTouch);
      const soldier = page.locator('[data-target^="train-0"]').first();
      const coins = async () => Number(await page.locator('.mh-value').nth(1).textContent());
      const before = await coins();
      await press(soldier, 3);
      expect(before - (await coins())).toBeGreaterThanOrEqual(9 - 2);

      await soldier.evaluate((element) => {
        const cover = Object.assign(document.createElement('button'), { id: 'cover', textContent: '0' });
        cover.style = 'position: fixed; inset: 0; width: 100%; z-index: 9';
        cover.onclick = () => cover.textContent++;
        element.addEventListener('pointerup', () => setTimeout(() => document.body.append(cover), 50));
      });
      await press(soldier, 8);
      expect(await page.locator('#cover').textContent()).toBe('0');
      await press(page.locator('#cover'));
      expect(await page.locator('#cover').textContent()).toBe('1');
    },
  );
});
