import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, panelOf, phone, presses, show, useSite } from './setup.ts';

const focused = (page) => page.evaluate(() => document.activeElement.dataset.target);
async function centre(page, id) {
  const { x, y, width, height } = await button(page, id).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describeInBrowser('input', () => {
  const open = useSite();

  test('mouse, Enter and Space each press once, even what is disabled', async () => {
    const page = await open(panelOf({ id: 'a' }, { id: 'b', disabled: true }));
    await button(page, 'a').click();
    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await button(page, 'b').click({ force: true });
    expect(await presses(page)).toEqual(['a', 'a', 'b', 'b']);
  });

  test('keys go by their place, and not when repeated, modified, typed or behind a dialog', async () => {
    const page = await open(
      panelOf({ id: 'off', key: 'a', disabled: true }, { id: 'a', key: 'a' }, { id: 'one', key: '1' }),
    );
    const devtools = await page.context().newCDPSession(page);
    const type = (key, code, more?) =>
      devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, ...more });
    await type('ش', 'KeyA');
    await type('۱', 'Digit1');
    await type('1', 'Numpad1');
    expect(await presses(page)).toEqual(['a', 'one', 'one']);

    await type('a', 'KeyQ');
    await type('a', 'KeyA', { autoRepeat: true });
    for (const modifiers of [1, 2, 4, 8]) await type('a', 'KeyA', { modifiers });
    await page.getByRole('textbox').press('a');
    await page.$eval('dialog', (dialog) => dialog.showModal());
    await page.keyboard.press('a');
    expect(await presses(page)).toHaveLength(3);
    expect(await page.$eval('input', (input) => input.value)).toBe('a');
  });

  test('two thumbs at once press two buttons, and each tap presses once', async () => {
    const page = await open('battle', {}, phone(740, 360));
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const left = { id: 1, ...(await centre(page, 'train 0 0')) };
    const right = { id: 2, ...(await centre(page, 'train 1 0')) };
    await touch('touchStart', left);
    await touch('touchStart', left, right);
    await touch('touchMove', { ...left, x: left.x - 20 }, { ...right, x: right.x + 20 });
    await touch('touchEnd');
    await page.touchscreen.tap(left.x, left.y);
    await page.touchscreen.tap(left.x, left.y);
    await touch('touchStart', right);
    await touch('touchMove', { ...right, x: 370 });
    await touch('touchEnd');
    await page.evaluate(() => window.rig.settle());
    expect((await presses(page)).sort()).toEqual(['train 0 0', 'train 0 0', 'train 0 0', 'train 1 0']);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('a touch near a small target picks the nearest, and one far away picks none', async () => {
    const page = await open('village', {}, phone(390, 740));
    const { x, y } = await centre(page, 'plot 10');
    await page.touchscreen.tap(x + 15, y + 10);
    await page.touchscreen.tap(x + 23, y - 10);
    await page.touchscreen.tap(9, (await centre(page, 'plot 0')).y - 31);
    expect(await presses(page)).toEqual(['plot 10', 'plot 11']);
  });

  test('the board is one tab stop, crossed by arrows that go where they point', async () => {
    const page = await open('village', { language: 'he' });
    await page.getByRole('textbox').focus();
    const path = [];
    for (const key of ['Tab', 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'Tab', 'Shift+Tab', 'ArrowUp']) {
      await page.keyboard.press(key);
      path.push(await focused(page));
    }
    expect(path).toEqual(['plot 0', 'plot 0', 'plot 1', 'plot 10', 'Road', 'plot 10', 'plot 1']);
  });

  test('focus survives reordering and reopening, moves to the nearest, and waits for buttons to return', async () => {
    const row = (ids) => panelOf(...ids.split('').map((id) => ({ id })));
    const page = await open(row('abcd'));
    await button(page, 'a').focus();
    await show(page, row('bcda'));
    await show(page, row('abcd'));
    await page.evaluate(() => window.rig.open(window.rig.scene, { language: 'en-GB' }));
    expect(await focused(page)).toBe('a');
    await show(page, row('xbcd'));
    expect(await focused(page)).toBe('x');
    await show(page, {});
    await show(page, row('pq'));
    expect(await focused(page)).toBe('p');

    await show(page, {});
    await page.getByRole('textbox').focus();
    await show(page, row('pq'));
    expect(await focused(page)).toBeUndefined();
  });

  test('in a real session, presses act, a refusal shows for a moment, and pause disables', async () => {
    const page = await open();
    await page.evaluate(() => {
      window.session = window.rig.playBell();
    });
    for (let pull = 0; pull < 3; pull++) await button(page, 'pull').click();
    await page.getByRole('status').getByText('Pulls: 2').waitFor();
    const toast = page.locator('[aria-live=polite]').getByText('You cannot do that now.');
    await toast.waitFor();
    await toast.waitFor({ state: 'detached' });
    await page.evaluate(() => window.session.setPaused(true));
    await page.getByRole('button', { name: 'Pull', disabled: true }).waitFor();
  });
});
