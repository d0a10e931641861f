import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import {
  button,
  castle,
  loaded,
  saveCoins,
  startForTwo,
  statusOf,
  target,
  winAsBlue,
} from '../../../tools/app-shell/test/app.ts';
import { useDemo } from './demo.ts';

const ENGINES = ['@manyhands/game-duel', '@fox/engine', '@heron/engine'];

/** Each pack's sky, by which of red, green and blue is strongest in it and whether it is light. */
const PACKS = {
  Meadow: { credit: '@manyhands/assets', sky: 'light blue' },
  Neon: { credit: '@manyhands/assets', sky: 'dark blue' },
  Chalk: { credit: '@owls/art', sky: 'dark green' },
};

const skyOf = (page) => () =>
  page.locator('.mh-canvas').evaluate((canvas) => {
    const [red, green, blue, alpha] = canvas.getContext('2d').getImageData(canvas.width * 0.3, 4, 1, 1).data;
    const strongest = Math.max(red, green, blue);
    return (
      alpha &&
      `${strongest > 200 ? 'light' : 'dark'} ${['red', 'green', 'blue'][[red, green, blue].indexOf(strongest)]}`
    );
  });

async function chooseEngine(page, label) {
  await page.getByRole('combobox', { name: 'Engine' }).selectOption({ label });
  await loaded(page);
}

describeInBrowser('the duel in the demo', () => {
  const open = useDemo();

  test.each(ENGINES.flatMap((engine) => Object.keys(PACKS).map((pack) => [engine, pack])))(
    'two at one keyboard play %s in %s to a win',
    async (engine, pack) => {
      const page = await open();
      await chooseEngine(page, engine);
      await page.getByLabel(pack).check();
      await startForTwo(page);
      await expect.poll(skyOf(page)).toBe(PACKS[pack].sky);
      await winAsBlue(page);
      expect(await page.locator('footer li').allTextContents()).toEqual(
        expect.arrayContaining([`Engine ${engine}`, `Art ${PACKS[pack].credit}`]),
      );
    },
  );

  test.each(ENGINES)(
    '%s stands still while paused, and starts afresh for a rematch',
    { tags: 'main-path' },
    async (engine) => {
      const page = await open();
      await chooseEngine(page, engine);
      await page.clock.fastForward(600_000);
      await startForTwo(page);
      await saveCoins(page, 10);
      await page.keyboard.press('s');
      await page.keyboard.press('Escape');
      await page.clock.fastForward(600_000);
      await page.getByLabel('Neon').check();
      await button(page, 'Resume').click();
      await page.clock.fastForward(6000);
      await expect.poll(async () => (await castle(page, 1)).health).toBe(11);
      expect((await castle(page, 1)).coins).toBeLessThan(300);

      await winAsBlue(page);
      await button(page, 'Rematch').click();
      await expect.poll(async () => (await castle(page, 1)).health).toBe(20);
      await winAsBlue(page);
    },
  );

  test.each(['@manyhands/game-duel', '@fox/engine'])(
    'with %s, the computer beats one who waits',
    async (engine) => {
      const page = await open();
      await chooseEngine(page, engine);
      await button(page, 'Play').click();
      expect(await target(page, 'train-1-3').getAttribute('aria-keyshortcuts')).toBeNull();
      const later = () => page.clock.fastForward(3000).then(statusOf(page));
      await expect.poll(later, { timeout: 90_000 }).toBe('Red wins!');
    },
  );

  test.each(['@manyhands/game-duel', '@heron/engine'])(
    'with %s, too early an order is explained',
    async (engine) => {
      const page = await open();
      await chooseEngine(page, engine);
      await startForTwo(page);
      await saveCoins(page, 10);
      for (const key of 'ssss') await page.keyboard.press(key);
      await page
        .getByText(/You need .* more coin/)
        .first()
        .waitFor();
    },
  );

  test('a hidden tab pauses', async () => {
    const page = await open();
    await button(page, 'Play').click();
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    expect(await button(page, 'Resume').isVisible()).toBe(true);
  });

  test('on a phone, in Persian, it is won by touch', async () => {
    const page = await open({
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
      locale: 'fa-IR',
    });
    await page.getByLabel('آدم').nth(1).tap();
    await button(page, 'شروع بازی').tap();
    await page.clock.fastForward(31_000);
    for (let count = 0; count < 3; count++) await target(page, 'train-1-10').tap();
    await page.clock.fastForward(6000);
    await expect.poll(statusOf(page)).toBe('قرمز برنده شد!');

    // Right to left the board is not mirrored, so neither are the castles' panels.
    const [blue, red] = await Promise.all(
      [0, 1].map((seat) => target(page, `train-${seat}-10`).boundingBox()),
    );
    expect([blue.x < red.x, red.x + red.width <= 360, red.y + red.height <= 640]).toEqual([true, true, true]);
    expect(await page.evaluate(() => [document.dir, document.documentElement.scrollWidth])).toEqual([
      'rtl',
      360,
    ]);
  });
});
