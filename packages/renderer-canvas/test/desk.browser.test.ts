import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, panelOf, phone, play, presses, show, useSite } from './setup.ts';

const coin = 'sample/coin';
const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const TABLE = {
  status: 'Your turn',
  panels: [
    {
      id: 'hand',
      place: 'desk',
      title: 'Hand',
      layout: 'tiles',
      rows: many(7, (value) => ({ label: 'Coin', icon: coin, value })),
    },
    { id: 'shop', place: 'desk', columns: 4, targets: many(8, (at) => ({ id: `buy ${at}`, label: 'Buy' })) },
    { id: 'log', place: 'beside', rows: many(60, (at) => ({ label: `Line ${at}` })) },
  ],
};
const focused = (page) => page.evaluate(() => document.activeElement.dataset.target);

describeInBrowser('a turn-based game', () => {
  const open = useSite();

  test.each([
    ['a laptop', { viewport: { width: 1366, height: 650 } }],
    ['a tablet', phone(768, 1024)],
    ['a phone', phone(390, 640)],
    ['a phone on its side', phone(740, 360)],
  ])('has the board and the desk in view on %s, and the rest within reach', async (_name, device) => {
    const page = await open(TABLE, undefined, device);
    await show(page, TABLE);
    const [board, desk] = await page.$$eval('.mh-canvas, .mh-desk', (all) =>
      all.map((one) => one.getBoundingClientRect().toJSON()),
    );
    expect(board.width).toBeGreaterThan(250);
    expect(desk.left >= board.right || desk.top >= board.bottom).toBe(true);
    expect(Math.max(board.bottom, desk.bottom)).toBeLessThanOrEqual(device.viewport.height);
    const last = page.getByText('Line 59');
    await last.scrollIntoViewIfNeeded();
    expect((await last.boundingBox()).y).toBeLessThan(device.viewport.height);
  });

  test('a tally is seen and its words are heard, and a reason is told in place of a press', async () => {
    const price = { detail: 'Two coins', tally: [{ icon: coin }, { icon: coin, faint: true }] };
    const page = await open(panelOf({ id: 'Hat', ...price, disabled: true, reason: 'Too dear' }));
    await expect.poll(() => page.locator('.mh-tally canvas:visible').count()).toBe(2);
    await page.getByRole('button', { name: 'Hat Two coins' }).click({ force: true });
    expect(await page.textContent('.mh-toast')).toBe('Too dear');
    expect(await presses(page)).toEqual([]);
  });

  test('a touch or a double click does not go on to the button that takes its place', async () => {
    const page = await open(panelOf({ id: 'back' }), undefined, phone(390, 640));
    await page.evaluate(
      (next) => {
        window.rig.onPress = () => window.rig.show(next);
      },
      panelOf({ id: 'end' }),
    );
    await button(page, 'back').tap();
    await show(page, panelOf({ id: 'cancel' }));
    await button(page, 'cancel').dblclick();
    await button(page, 'end').click();
    expect(await presses(page)).toEqual(['back', 'cancel', 'end']);
  });

  test('focus follows the scene when that changes, but never leaves a text field', async () => {
    const scene = (focus) => ({ ...panelOf({ id: 'a' }, { id: 'b' }, { id: 'c' }), focus });
    const page = await open(scene('b'));
    expect(await focused(page)).toBe('b');
    await button(page, 'c').focus();
    await show(page, scene('b'));
    expect(await focused(page)).toBe('c');
    await show(page, scene('a'));
    expect(await focused(page)).toBe('a');
    await page.getByLabel('Name').focus();
    await show(page, scene('b'));
    expect(await focused(page)).toBeUndefined();
  });

  test('a secret is told to its owner alone, and wiped when the screen changes hands', async () => {
    const page = await open({ privateTo: 0 });
    const say = (text, privateTo) => ({ kind: 'say', text, privateTo });
    const spoken = () => page.locator('[role=log] p').allTextContents();
    await play(page, say('Public', undefined), say('Mine', 0), say('Theirs', 1));
    await expect.poll(spoken).toEqual(['Public', 'Mine']);
    await play(page, say('Not yet read', 0));
    await page.evaluate(() => window.rig.screen.refuse('You lack a coin'));
    await show(page, {});
    expect(await page.textContent('.mh-toast')).toBe('');
    await play(page, say('Late', 0), say('Next', undefined));
    await expect.poll(spoken).toEqual(['Public', 'Next']);
  });
});
