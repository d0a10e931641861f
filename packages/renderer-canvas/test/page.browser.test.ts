import { describeInBrowser, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, panelOf, phone, show, useSite } from './setup.ts';

const LAPTOP = { viewport: { width: 1366, height: 650 } };
const boxes = (page, selector) =>
  page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const apart = (a, b) =>
  a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;

describeInBrowser('the page', () => {
  const open = useSite();

  test.each([
    ['a laptop', LAPTOP, 960 / 540, 560],
    ['a phone', phone(390, 740), 640 / 540, 260],
    ['a phone on its side', phone(740, 360), 960 / 540, 320],
  ])('board and panels all fit on %s', async (_name, device, aspect, leastWidth) => {
    const page = await open(undefined, undefined, device);
    for (const language of ['en', 'he']) {
      for (const [armies, kinds] of [
        [2, 2],
        [3, 2],
        [4, 3],
      ]) {
        await page.evaluate((settings) => window.rig.open('battle', settings), {
          language,
          options: { armies, kinds },
        });
        await page.evaluate(() => window.rig.settle());
        const [board, ...panels] = await boxes(page, '.mh-canvas, [data-panel]');
        expect(board.width / board.height).toBeCloseTo(aspect, 1);
        expect(board.width).toBeGreaterThan(leastWidth);
        expect(panels[0].left).toBeLessThanOrEqual(panels[1].left);
        for (const box of [board, ...panels]) {
          expect(Math.min(box.left, box.top - 48)).toBeGreaterThanOrEqual(0);
          expect(box.right).toBeLessThanOrEqual(device.viewport.width);
          expect(box.bottom).toBeLessThanOrEqual(device.viewport.height);
        }
        expect(panels.every((panel) => apart(panel, board))).toBe(true);
        expect(await page.$eval('.mh-below', (below) => below.scrollHeight - below.clientHeight)).toBe(0);
        expect(await page.locator('kbd').first().isVisible()).toBe(!device.hasTouch);
      }
    }
  });

  test('right to left, the board and the order of panels stay, and their insides turn', async () => {
    const page = await open('battle', { language: 'fa' }, LAPTOP);
    const [first, second, third] = await boxes(page, '[data-target]');
    expect(second.left).toBeLessThan(first.left);
    expect(third.left).toBeGreaterThan(first.left);
    expect(await page.locator('[data-panel]').first().innerText()).toContain('۱۲۵');
    await show(page, 'village');
    const [row, value] = await boxes(page, '[data-panel=prices] :is(li, .mh-value)');
    expect(value.left).toBeCloseTo(row.left);
    const [board, spot] = await boxes(page, '.mh-canvas, [data-target="plot 0"]');
    expect((spot.left - board.left) / board.width).toBeCloseTo(50 / 600, 2);
  });

  test('fills the window from a bare body, and follows it as it shrinks', async () => {
    const page = await open(undefined, undefined, LAPTOP);
    await page.evaluate(() => {
      document.styleSheets[0].disabled = true;
      window.rig.renderer = window.rig.canvasRenderer(document.body);
      return window.rig.open('battle');
    });
    for (const height of [650, 500]) {
      await page.setViewportSize({ width: 1366, height });
      await expect.poll(async () => Math.round(height - (await boxes(page, '.mh-game'))[0].bottom)).toBe(8);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    }
  });

  test('the board holds still when a row of buttons goes, and takes back the room of several', async () => {
    const row = (length) => panelOf(...Array.from({ length }, (_, at) => ({ id: `A wide button ${at}` })));
    const page = await open(row(1));
    const [large] = await boxes(page, '.mh-canvas');
    await show(page, row(5));
    const [small] = await boxes(page, '.mh-canvas');
    expect(small.height).toBeLessThan(large.height);
    await show(page, row(1));
    expect(await boxes(page, '.mh-canvas')).toEqual([small]);
    await show(page, row(40));
    await show(page, row(1));
    expect(await boxes(page, '.mh-canvas')).toEqual([large]);
  });

  test('touches nothing while the scene is unchanged', async () => {
    const page = await open('village');
    await page.locator('li canvas').first().waitFor();
    const changes = await page.evaluate(async () => {
      const { rig } = window;
      rig.live = true;
      await rig.show('village');
      const seen = [];
      const everything = { subtree: true, attributes: true, childList: true, characterData: true };
      new MutationObserver((records) => seen.push(...records)).observe(document.body, everything);
      await rig.settle();
      return seen.length;
    });
    expect(changes).toBe(0);
  });

  test('shows text as text, and each state of a button or row', async () => {
    const text = '<img src=x onerror=alert(1)>';
    const targets = [
      { id: '"]', label: text, detail: text, selected: true, disabled: true, progress: 0.5, key: 'q' },
    ];
    const rows = [{ label: text, value: 0, meter: 0.25, icon: 'sample/coin' }];
    const page = await open({
      status: text,
      banner: text,
      description: text,
      panels: [{ id: 'p', title: text, rows, targets }],
    });
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.getByText(text).count()).toBe(6);
    expect(await page.getByRole('img', { name: text }).count()).toBe(1);
    expect(
      await page.getByRole('button', { pressed: true, disabled: true }).getAttribute('aria-keyshortcuts'),
    ).toBe('Q');
    expect(await page.getByRole('meter').getAttribute('aria-valuenow')).toBe('25');
    await page.locator('li canvas').waitFor();
    const [whole, fill] = await boxes(page, '.mh-button, .mh-fill');
    expect(fill.width / whole.width).toBeCloseTo(0.5);
  });

  test('takes its colours from custom properties', async () => {
    const page = await open(panelOf({ id: 'a' }));
    await page.evaluate(() => document.body.style.setProperty('--mh-text', 'rgb(1, 2, 3)'));
    expect(await button(page, 'a').evaluate((one) => getComputedStyle(one).color)).toBe('rgb(1, 2, 3)');
  });

  test('reads out a flood as a few lines, ending with the latest status', async () => {
    const page = await open({ status: 'Ready' });
    await page.evaluate(async () => {
      const { rig } = window;
      for (let at = 0; at < 100; at++) rig.screen.play({ kind: 'say', text: `Line ${at % 50}` });
      await rig.show({ status: 'Steady' });
      await rig.show({ status: 'Go' });
    });
    expect(await page.getByRole('status').innerText()).toBe('Go');
    expect(await page.getByRole('status').getAttribute('aria-live')).toBe('off');
    const lines = () => page.getByRole('log').locator('p').allTextContents();
    await expect.poll(async () => (await lines()).slice(-2)).toEqual(['Line 49', 'Go']);
    expect(await lines()).toHaveLength(10);
  });

  test.each([
    ['battle', LAPTOP, { language: 'he', options: { armies: 4, kinds: 3, won: true } }],
    ['village', LAPTOP, {}],
    ['village', phone(390, 740), {}],
  ])('axe finds nothing serious in the %s', async (scene, device, settings) => {
    const page = await open(scene, { ...settings, reducedMotion: true }, device);
    expect(await violations(page, 'main')).toEqual([]);
  });
});
