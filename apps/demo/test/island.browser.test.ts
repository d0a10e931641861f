import { describeInBrowser, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { statusOf, target } from '../../../tools/app-shell/test/app.ts';
import {
  focused,
  gameAt,
  hand,
  LAPTOP,
  moves,
  PHONE,
  reloadAndResume,
  resume,
} from '../../../tools/app-shell/test/island.ts';
import { useDemo } from './demo.ts';

const wellOff = ({ phase, turn, players }, can) =>
  phase === 'main' &&
  turn > 20 &&
  can('road') &&
  can('buy') &&
  can('bankTrade') &&
  players[1].resourceCount > 3;
const lastMoves = async (page, count) =>
  (await moves(page)).slice(-count).map(([seat, { type }]) => `${seat} ${type}`);

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The panels of the desk that are not wholly on the screen. */
const cutOff = (page) =>
  page.$$eval('.mh-desk > :not([data-panel="stock"], [data-panel="switches"])', (panels) => {
    const room = document.querySelector('.mh-game').getBoundingClientRect();
    const spills = (panel) =>
      panel.getBoundingClientRect().bottom > room.bottom || panel.scrollWidth > panel.clientWidth + 1;
    return panels.filter(spills).map((panel) => panel.dataset.panel);
  });

describeInBrowser('Island', () => {
  const open = useDemo();

  test('a reload brings back the board, the hand and the log', { tags: 'main-path' }, async () => {
    const page = await open(LAPTOP);
    await resume(page, gameAt('house', 'pbb', wellOff));
    const shown = async () => [
      await page.getAttribute('.mh-canvas', 'aria-label'),
      await page.locator('.mh-panel').allInnerTexts(),
    ];
    const before = await shown();
    await target(page, 'build-road').click();
    await page
      .getByRole('button', { name: /^Build a road on edge \d+, From corner/ })
      .first()
      .click();
    const after = await shown();
    expect(after[0]).not.toBe(before[0]);
    await reloadAndResume(page);
    expect(await shown()).toEqual(after);
  });

  test('behind the hand-over screen the page holds no secret, before or after a reload', async () => {
    const page = await open(LAPTOP);
    const secrets = async () => (await page.textContent('body')).match(/Secret:/g)?.length ?? 0;
    await resume(page, gameAt('standard', 'ppp', wellOff));
    expect(await hand(page)).toEqual(Array(5).fill('?'));
    await page.getByRole('button', { name: 'I am Blue' }).click();
    await target(page, 'build-development').click();
    await expect.poll(() => page.getByRole('log').textContent()).toMatch('Secret: you drew');
    expect((await hand(page)).length).toBeGreaterThan(5);

    await reloadAndResume(page);
    expect([await page.textContent('.mh-banner'), await secrets()]).toEqual(['Pass to Blue', 0]);
    await page.keyboard.press('h');
    expect(await secrets()).toBeGreaterThan(0);
    await target(page, 'end').click();
    expect([await page.textContent('.mh-banner'), await secrets()]).toEqual(['Pass to Red', 0]);
    expect(await hand(page)).toEqual(Array(5).fill('?'));
  });

  test('a secret that has been read out is gone once the turn ends', async () => {
    const page = await open();
    await resume(page, gameAt('standard', 'ppp', wellOff));
    await type(page, 'h', '4');
    await expect.poll(() => page.getByRole('log').textContent()).toMatch('Secret: you drew');
    await type(page, 'e');
    expect(await page.textContent('body')).not.toMatch('Secret:');
  });

  test('the keyboard alone places, builds, trades and ends a turn', { tags: 'main-path' }, async () => {
    const page = await open(LAPTOP);
    await resume(
      page,
      gameAt('house', 'ppp', ({ first }) => first === 0),
    );
    await expect.poll(() => focused(page)).toBe('settlement-1');
    await type(page, 'ArrowRight', 'Enter', 'Enter');
    expect(await moves(page)).toMatchObject([
      [0, { vertex: 2 }],
      [0, { type: 'road' }],
    ]);

    await resume(
      page,
      gameAt(
        'house',
        'ppp',
        (view, can) => wellOff(view, can) && view.players[0].hand.wood > 4 && view.players[1].hand.ore,
      ),
    );
    await type(page, 't', '1', 'g', 'y', 'y', 'n', 'Enter');
    expect(await lastMoves(page, 4)).toEqual(['0 offer', '1 accept', '2 decline', '0 accept']);
    await type(page, 'b', '1', 'g');
    expect(await lastMoves(page, 1)).toEqual(['0 bankTrade']);
    await type(page, '4', 'e', 'Enter');
    expect(await lastMoves(page, 3)).toEqual(['0 buy', '0 end', '1 roll']);
  });

  test('on a phone a near miss picks a place, and nothing is built until it is confirmed', async () => {
    const page = await open(PHONE);
    await resume(
      page,
      gameAt('standard', 'pbb', ({ first }) => first === 0),
    );
    const { x, y, height } = await target(page, 'settlement-41').boundingBox();
    await page.touchscreen.tap(x - 12, y + height / 2);
    await expect.poll(statusOf(page)).toMatch(/ on \d+/);
    expect(await moves(page)).toEqual([]);
    await target(page, 'confirm').tap();
    expect(await moves(page)).toEqual([[0, { type: 'settlement', vertex: 41 }]]);
    await target(page, 'build-city').tap({ force: true });
    expect(await page.textContent('.mh-toast')).toBe('Place your road first.');
  });

  test.each([
    ['en', 'standard', LAPTOP],
    ['fa', 'house', LAPTOP],
    ['he', 'standard', PHONE],
    ['en', 'house', PHONE],
  ])('in %s with %s rules, the desk fits and axe finds nothing', async (locale, rules, device) => {
    const page = await open({ ...device, locale });
    await resume(
      page,
      gameAt(rules, 'ppbb', ({ phase }, can) => phase === 'main' && can('road') && can('knight')),
    );
    const steps = [
      [],
      [...(rules === 'standard' ? ['reveal'] : []), 'build-road'],
      ['back', 'offer', 'give-wood'],
      ['back', 'cards', 'play-knight'],
    ];
    for (const ids of steps) {
      for (const id of ids) await target(page, id).click();
      await expect.poll(() => cutOff(page)).toEqual([]);
      expect(await violations(page)).toEqual([]);
    }
    const words = await page.locator('.mh-game').innerText();
    expect(/[a-z]{3}/.test(words)).toBe(locale === 'en');
  });
});
