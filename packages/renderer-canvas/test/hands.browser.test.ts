import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, colours, phone, useSite } from './setup.ts';

const held = (id, key, more) => ({
  id,
  label: id,
  key,
  move: { seat: 0, action: id },
  release: `no ${id}`,
  ...more,
});
const STICK = ['Up', 'Down', 'Left', 'Right'].map((way) => held(way.toLowerCase(), `Arrow${way}`));
const jump = { id: 'jump', label: 'Jump', key: 'Space', move: { seat: 0, action: 'jump' } };
const CONTROLS = {
  panels: [
    { id: 'stick', layout: 'stick', targets: STICK },
    { id: 'buttons', targets: [held('fire', 'F', { otherKey: '1', pad: 'b' }), jump] },
  ],
};

const square = (x, y) => ({ x, y, width: 20, height: 20 });
const play = { seat: 0, action: 'play' };
const CARDS = {
  items: [{ kind: 'rectangle', id: 'card', fill: '#f00', ...square(20, 80) }],
  targets: [
    { id: 'card', label: 'Card', area: square(20, 80), drops: { pile: { move: play } } },
    { id: 'pile', label: 'Pile', area: square(80, 20) },
  ],
};

const moves = (page) => page.evaluate(() => window.rig.moves.splice(0));

async function placeOn(page, x, y) {
  const board = await page.locator('.mh-canvas').boundingBox();
  return { x: board.x + (board.width * x) / 100, y: board.y + (board.height * y) / 100 };
}

async function middleOf(page, id) {
  const { x, y, width, height } = await button(page, id).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives a function that says where all the fingers are now. */
async function fingersOn(page) {
  const input = await page.context().newCDPSession(page);
  return (type, ...points) =>
    input.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

describeInBrowser('held controls, the pointer and dragging', () => {
  const openSite = useSite();
  async function open(scene, options?) {
    const page = await openSite(undefined, undefined, options);
    await page.evaluate((scene) => window.rig.playDiary(scene), scene);
    return page;
  }

  test('keys hold and let go, and so does losing the focus', async () => {
    const page = await open(CONTROLS);
    const { keyboard } = page;
    for (const key of ['ArrowUp', 'ArrowUp', 'f', '1', 'Space', 'Space']) await keyboard.down(key);
    for (const key of ['Space', 'f', 'ArrowUp']) await keyboard.up(key);
    expect(await moves(page)).toEqual(['up', 'fire', 'jump', 'no up']);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await keyboard.up('1');
    expect(await moves(page)).toEqual(['no fire']);
    await button(page, 'left').focus();
    await keyboard.press('Enter');
    await keyboard.press('Space');
    expect(await moves(page)).toEqual(['left', 'no left', 'jump']);
  });

  test('a mouse holds a button until it comes up, wherever that is', async () => {
    const page = await open(CONTROLS);
    await button(page, 'fire').hover();
    await page.mouse.down();
    await page.mouse.move(5, 5);
    expect(await moves(page)).toEqual(['fire']);
    await page.mouse.up();
    await button(page, 'up').dblclick();
    expect(await moves(page)).toEqual(['no fire', 'up', 'no up', 'up', 'no up']);
  });

  test('a thumb slides over the stick while another holds a button', async () => {
    const page = await open(CONTROLS, phone(390, 760));
    const touch = await fingersOn(page);
    const [up, right, fire] = [
      await middleOf(page, 'up'),
      await middleOf(page, 'right'),
      await middleOf(page, 'fire'),
    ];
    await touch('touchStart', up);
    await touch('touchStart', up, fire);
    await touch('touchMove', { x: right.x, y: up.y }, fire);
    await page.evaluate(() => window.rig.settle());
    await touch('touchMove', right, fire);
    await page.evaluate(() => window.rig.settle());
    expect(await moves(page)).toEqual(['up', 'fire', 'right', 'no up']);
    await touch('touchEnd');
    await page.evaluate(() => window.rig.settle());
    expect((await moves(page)).sort()).toEqual(['no fire', 'no right']);
  });

  test('a gamepad’s stick and buttons work, and unplugging it lets go', async () => {
    const page = await open(CONTROLS);
    const plug = (pads) =>
      page.evaluate((pads) => {
        navigator.getGamepads = () => pads;
        dispatchEvent(new Event('gamepadconnected'));
      }, pads);
    const all = () => page.evaluate(() => window.rig.moves);
    await plug([{ axes: [-0.9, 0.2], buttons: [{ pressed: true }, { pressed: true }] }]);
    await expect.poll(all).toEqual(['jump', 'fire', 'left']);
    await plug([null]);
    await expect.poll(all).toEqual(['jump', 'fire', 'left', 'no fire', 'no left']);
  });

  test('a press gives its place on the board, by mouse or by keys', async () => {
    const area = { x: 50, y: 50, width: 100, height: 100 };
    const page = await open({
      targets: [{ id: 'aim', label: 'Aim', area, pointer: 'press', move: { seat: 0, action: {} } }],
    });
    const { x, y } = await placeOn(page, 30, 70);
    await page.mouse.click(x, y);
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    expect(await moves(page)).toEqual([
      { x: 30, y: 70 },
      { x: 35, y: 70 },
    ]);
  });

  test('a target that is larger than the board hides no button, and Shift moves its pointer past held arrows', async () => {
    const area = { x: 50, y: 50, width: 900, height: 900 };
    const aim = { id: 'aim', label: 'Aim', area, pointer: 'press', move: { seat: 0, action: {} } };
    const page = await open({ ...CONTROLS, targets: [aim] });
    await page.keyboard.press('Tab');
    await button(page, 'aim').focus();
    for (const key of ['Shift+ArrowRight', 'Shift+ArrowRight', 'Enter']) await page.keyboard.press(key);
    const { x, y } = await middleOf(page, 'jump');
    await page.mouse.click(x, y);
    expect(await moves(page)).toEqual([{ x: 55, y: 50 }, 'jump']);
  });

  test('a target that follows the pointer ends at its last place', async () => {
    const area = { x: 50, y: 50, width: 100, height: 100 };
    const page = await open({
      targets: [{ id: 'aim', label: 'Aim', area, pointer: 'follow', move: { seat: 0, action: {} } }],
    });
    for (const place of [
      [10, 10],
      [90, 40],
    ]) {
      const { x, y } = await placeOn(page, ...place);
      await page.mouse.move(x, y, { steps: 20 });
    }
    await expect.poll(() => page.evaluate(() => window.rig.moves.at(-1))).toEqual({ x: 90, y: 40 });
  });

  test('a card is dragged by mouse, and does nothing if it is dropped elsewhere', async () => {
    const page = await open(CARDS);
    async function drag(...to) {
      await button(page, 'card').hover();
      await page.mouse.down();
      const { x, y } = await placeOn(page, ...to);
      await page.mouse.move(x, y, { steps: 3 });
      await page.evaluate(() => window.rig.settle());
      expect(await colours(page, to, [20, 80])).toEqual(['f00', '000']);
      await page.mouse.up();
    }
    await drag(20, 20);
    expect([await moves(page), await button(page, 'card').getAttribute('aria-pressed')]).toEqual([[], null]);
    await drag(78, 22);
    expect(await moves(page)).toEqual(['play']);
  });

  test('a card is dragged by a finger, or tapped and put down, or moved by keys', async () => {
    const page = await open(CARDS, phone(390, 760));
    const touch = await fingersOn(page);
    await touch('touchStart', await middleOf(page, 'card'));
    await touch('touchMove', await middleOf(page, 'pile'));
    await touch('touchEnd');
    await button(page, 'card').tap();
    await button(page, 'pile').tap();
    await button(page, 'card').focus();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    expect(await moves(page)).toEqual(['play', 'play', 'play']);
  });

  test('wrapped text is broken at spaces and line breaks', async () => {
    const page = await openSite();
    const lines = await page.evaluate(async () => {
      const drawn = window.rig.spy(CanvasRenderingContext2D.prototype, 'fillText', (_, [text]) => text);
      await window.rig.open({
        items: [{ kind: 'label', text: 'i i\nmmmm wwww', x: 50, y: 50, size: 10, wrap: 50 }],
      });
      return [...new Set(drawn)];
    });
    expect(lines).toEqual(['i i', 'mmmm', 'wwww']);
  });

  test('a panel’s accent cannot make the page call an address', async () => {
    const page = await open({ panels: [{ id: 'panel', accent: 'u\\72l(/spy)', targets: [jump] }] });
    expect(await page.locator('.mh-fill').evaluate((fill) => getComputedStyle(fill).backgroundImage)).toBe(
      'none',
    );
  });
});
