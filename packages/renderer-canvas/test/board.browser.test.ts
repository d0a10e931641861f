import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { advance, colours, play, show, sprite, useSite } from './setup.ts';

const [RED, GREEN, BLUE, NONE] = ['f00', '0f0', '00f', '000'];
const effect = (name) => ({ kind: 'effect', slot: `sample/${name}`, x: 50, y: 50 });
const square = { kind: 'rectangle', x: 50, y: 50, width: 20, height: 20, fill: '#f00' };

describeInBrowser('the board', () => {
  const open = useSite();
  const sees = (page, places, expected) => expect.poll(() => colours(page, ...places)).toEqual(expected);

  test('places sprites by fit, pin, anchor, scale, facing, rotation and opacity', async () => {
    const page = await open({});
    const check = async (item, ...probes) => {
      await show(page, { items: [item] });
      await sees(
        page,
        probes,
        probes.map((probe) => probe[2]),
      );
    };
    await check(sprite('halves'), [32, 50, RED], [68, 50, BLUE], [40, 38, NONE], [28, 50, NONE]);
    await check(sprite('halves/of/a/longer/slot', { fit: 'cover' }), [12, 32, RED], [40, 28, NONE]);
    await check(sprite('halves', { pin: 'foot' }), [40, 32, RED], [40, 52, NONE]);
    await check(sprite('halves', { facing: 'left' }), [40, 50, BLUE]);
    await check(sprite('leftward', { facing: 'left' }), [40, 50, RED]);
    await check(sprite('leftward', { facing: 'right' }), [40, 50, BLUE]);
    await check(sprite('cornered'), [52, 52, RED], [68, 58, BLUE], [72, 58, NONE], [48, 52, NONE]);
    await check(sprite('cornered', { facing: 'left' }), [48, 52, RED], [32, 58, BLUE]);
    await check(sprite('halves', { rotation: 90 }), [50, 32, RED], [50, 68, BLUE]);
    await check(sprite('halves', { opacity: 0.4 }), [40, 50, '600']);
    await check(sprite('pixels', { width: 90 }), [34.7, 50, RED], [35.3, 50, GREEN]);
  });

  test('draws shapes in order, closing polygons but not lines', async () => {
    const points = [
      [10, 10],
      [30, 10],
      [30, 30],
    ].map(([x, y]) => ({ x, y }));
    const line = { kind: 'line', points, stroke: '#0f0', strokeWidth: 2, fill: '#00f' };
    const page = await open({
      items: [line, { ...square, radius: 8 }, { ...square, kind: 'ellipse', height: 6, fill: '#00f' }],
    });
    expect(await colours(page, [20, 10], [20, 20], [26, 15])).toEqual([GREEN, NONE, NONE]);
    expect(await colours(page, [50, 42], [41, 41], [58, 50])).toEqual([RED, NONE, BLUE]);
    await show(page, { items: [{ ...line, kind: 'polygon' }] });
    expect(await colours(page, [20, 20], [26, 15])).toEqual([GREEN, BLUE]);
  });

  test('animates by the clock or by age, and a picture that does not loop stops on its last frame', async () => {
    const items = [sprite('colours', { x: 20 }), sprite('once'), sprite('colours', { x: 80, age: 150 })];
    const page = await open({ items });
    const places = [
      [10, 50],
      [50, 50],
      [90, 50],
    ];
    await sees(page, places, [RED, RED, GREEN]);
    // With no refresh: the renderer wakes by itself for the next frame.
    await page.evaluate(() => window.rig.clock.advance(310));
    await sees(page, places, [RED, BLUE, GREEN]);
    expect(await page.evaluate(() => window.rig.asked)).toBeLessThan(5);
  });

  test.each(['colours', 'bitmap'])('no neighbour bleeds into a frame of %s', async (name) => {
    const page = await open({ items: [sprite(name, { age: 100, x: 50.13, width: 77.7, height: 77.7 })] });
    await sees(page, [[50, 50]], [GREEN]);
    const row = await colours(page, ...Array.from({ length: 1000 }, (_, at) => [at / 10, 50]));
    expect(new Set(row)).toEqual(new Set([NONE, GREEN]));
  });

  test('stays sharp as the pixel ratio and the size change', async () => {
    const page = await open({ items: [sprite('halves', { x: 50.3 })] }, {}, { viewport: null });
    const devtools = await page.context().newCDPSession(page);
    for (const [width, deviceScaleFactor] of [
      [500, 1],
      [500, 2],
      [433, 1.25],
      [701, 1.1],
      [390, 2.625],
    ]) {
      await devtools.send('Emulation.setDeviceMetricsOverride', {
        width,
        height: 611,
        deviceScaleFactor,
        mobile: false,
      });
      const side = Math.min(width, 611 - 48) - (width < 600 ? 12 : 20);
      await expect
        .poll(() => page.evaluate(() => window.rig.canvas().width))
        .toBe(Math.round(side * deviceScaleFactor));
      const shown = await page.evaluate(() => window.rig.canvas().getBoundingClientRect().width);
      expect(shown * deviceScaleFactor).toBeCloseTo(Math.round(side * deviceScaleFactor), 0);
      const row = await colours(page, ...Array.from({ length: 1000 }, (_, at) => [25 + at / 20, 50]));
      // An odd width leaves one pixel that is half red and half blue.
      expect(new Set(row.filter((colour) => ![NONE, RED, BLUE].includes(colour))).size).toBeLessThan(2);
    }
    const before = await page.evaluate(() => window.rig.canvas().width);
    await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
    await expect.poll(() => page.evaluate(() => window.rig.canvas().width)).toBe(before * 2);
  });

  test('rasterises a frame once for each size, even across opens, and forgets sizes long unused', async () => {
    const page = await open({ items: [sprite('halves')] });
    await sees(page, [[40, 50]], [RED]);
    const rasterised = (items) =>
      page.evaluate(async (items) => {
        const draws = window.rig.spy(CanvasRenderingContext2D.prototype, 'drawImage');
        await window.rig.open({ items });
        return draws.filter(([source]) => source instanceof Image).length;
      }, items);
    expect(await rasterised([sprite('halves', { x: 11.1 }), sprite('halves', { facing: 'left' })])).toBe(0);
    expect(await rasterised([sprite('halves', { width: 30 }), sprite('halves', { width: 30 })])).toBe(1);
    await rasterised([500, 501, 502, 503].map((width) => sprite('halves', { width, height: width })));
    expect(await rasterised([sprite('halves')])).toBe(1);
  });

  test.each([
    ['he', { key: 'wins', params: { name: 'Dana' } }, '\u2068Dana\u2069 ניצחה במשחק!', 'rtl'],
    ['he', 'Dana ניצחה במשחק!', 'Dana ניצחה במשחק!', 'rtl'],
    ['he', '+5', '+5', 'ltr'],
    ['fa', 125, '۱۲۵', 'ltr'],
    ['fa', 'Not translated!', 'Not translated!', 'ltr'],
    ['en', { key: 'wins', params: { name: 'דנה' } }, '\u2068דנה\u2069 wins!', 'ltr'],
    ['en', 'שלום לכם!', 'שלום לכם!', 'rtl'],
  ])(
    'in %s, writes %j whole, in its own direction and the page’s font',
    async (language, text, line, direction) => {
      const page = await open();
      const written = await page.evaluate(
        async ([language, text]) => {
          document.body.style.fontFamily = 'monospace';
          const note = (pen, [line]) => [line, pen.direction, pen.font];
          const lines = window.rig.spy(CanvasRenderingContext2D.prototype, 'fillText', note);
          await window.rig.open(
            { items: [{ kind: 'label', text, x: 50, y: 50, size: 9 }], status: text },
            { language },
          );
          return lines[0];
        },
        [language, text],
      );
      expect(written).toEqual([line, direction, 'bold 9px monospace']);
      expect(await page.getByRole('status').getByText(line).getAttribute('dir')).toBe(direction);
    },
  );

  test('particles fly, fall, shrink, glow, take their shape and end', async () => {
    const page = await open({ background: '#00f' });
    await play(page, effect('thrown'));
    await advance(page, 500);
    expect(await colours(page, [50, 50], [80, 80], [84, 80], [86, 80])).toEqual([BLUE, RED, RED, BLUE]);
    const areas = { circle: 12.6, square: 16, star: 5.3, spark: 2, ring: 3.7 };
    const grid = Array.from({ length: 2500 }, (_, at) => [(at % 50) * 2, Math.floor(at / 50) * 2]);
    for (const [shape, area] of Object.entries(areas)) {
      await advance(page, 1000);
      await play(page, effect(shape));
      const covered = (await colours(page, ...grid)).filter((colour) => colour[0] > '7').length / 25;
      expect(Math.abs(covered - area), shape).toBeLessThan(1);
    }
    await advance(page, 1000);
    await play(page, effect('glow'));
    expect(await colours(page, [50, 50])).toEqual(['f0f']);
  });

  test('caps particles', async () => {
    const page = await open({});
    await play(page, effect('swarm'), effect('swarm'));
    const drawn = await page.evaluate(async () => {
      const arcs = window.rig.spy(CanvasRenderingContext2D.prototype, 'arc');
      await new Promise(requestAnimationFrame);
      return arcs.length;
    });
    expect(drawn).toBe(600);
  });

  const float = { kind: 'float', label: { kind: 'label', text: '█', x: 20, y: 80, size: 10, fill: '#0f0' } };
  const cues = [{ kind: 'shake', strength: 15 }, float, { ...effect('dot'), x: 80, y: 20 }];

  test('a flash plays from its start and fades, a label floats, and the board shakes', async () => {
    const page = await open({});
    await advance(page, 5000);
    await play(page, { kind: 'flash', sprite: sprite('once'), ms: 900 });
    await sees(page, [[50, 50]], [RED]);
    await advance(page, 780);
    expect(await colours(page, [50, 50])).toEqual(['006']);
    await advance(page, 120);
    await show(page, { items: [{ ...square, width: 4, height: 4 }] });
    await play(page, ...cues);
    expect(await colours(page, [50, 50])).toEqual([NONE]);
    await advance(page, 500);
    expect(await colours(page, [50, 50], [20, 80], [20, 66], [80, 20])).toEqual([RED, NONE, GREEN, RED]);
  });

  test('reduced motion follows the system live, unless the stage says otherwise', async () => {
    const scene = {
      items: [{ ...square, width: 4, height: 4 }, sprite('colours', { x: 10, y: 10, width: 9 })],
    };
    const page = await open(scene);
    const places = [
      [50, 50],
      [20, 80],
      [80, 20],
      [10, 10],
    ];
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await play(page, ...cues);
    await advance(page, 100);
    await sees(page, places, [RED, GREEN, NONE, RED]);
    await page.evaluate((scene) => window.rig.open(scene, { reducedMotion: false }), scene);
    await play(page, ...cues);
    await advance(page, 600);
    await sees(page, places, [RED, NONE, RED, GREEN]);
  });
});
