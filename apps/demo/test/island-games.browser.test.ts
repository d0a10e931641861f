import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, loaded } from '../../../tools/app-shell/test/app.ts';
import { nextPress, PHONE, seedChance } from '../../../tools/app-shell/test/island.ts';
import { useDemo } from './demo.ts';

const BOT_PACE_MS = 400;
const DOUBLE_TAP_MS = 500;
const MOST_STEPS = 3000;

describeInBrowser('a whole game of Island', () => {
  const open = useDemo();

  test.each([
    ['House', 'mouse', {}],
    ['Standard', 'touch', PHONE],
  ])(
    '%s rules, by %s against two bots',
    async (rules, input, device) => {
      const page = await open(device);
      await page.clock.pauseAt(Date.now() + 3_600_000);
      await page.evaluate(seedChance);
      await page.getByLabel('Island').check();
      await page.getByRole('radio', { name: rules }).check();
      await loaded(page);
      await button(page, 'Play').click();

      const pressed = new Set();
      for (let step = 0; step < MOST_STEPS && !(await button(page, 'Rematch').count()); step++) {
        const next = await page.evaluate(nextPress);
        if (!next) await page.clock.fastForward(BOT_PACE_MS);
        else if (input === 'mouse') await page.mouse.click(next.x, next.y);
        else {
          await page.touchscreen.tap(next.x, next.y);
          // Or the next tap would be the second half of a double one.
          await page.clock.fastForward(DOUBLE_TAP_MS);
        }
        pressed.add(next?.id.replace(/-\d+$/, ''));
      }
      await page.clock.fastForward(BOT_PACE_MS);

      expect(await page.textContent('.mh-banner')).toMatch(/^(Blue|Red|Green) wins!$/);
      const [best] = await page.locator('[data-panel="result"] .mh-value').allTextContents();
      expect(Number.parseInt(best, 10)).toBeGreaterThanOrEqual(10);
      expect([...pressed]).toEqual(expect.arrayContaining(['settlement', 'road', 'roll', 'end']));
      expect(await page.locator('[data-panel="stock"]').count()).toBe(rules === 'Standard' ? 1 : 0);
    },
    600_000,
  );
});
