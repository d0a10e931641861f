import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { advance, button, colours, panelOf, play, show, sprite, useSite } from './setup.ts';

const beep = { kind: 'sound', slot: 'sample/beep' };
const dot = { kind: 'effect', slot: 'sample/dot', x: 50, y: 50 };
const wait = (page) => page.evaluate(() => window.rig.settle());
const skip = (page, ms) => page.evaluate((ms) => window.rig.skip(ms), ms);

describeInBrowser('running', () => {
  const open = useSite();

  /** A page that counts the sounds it starts and stops. */
  async function listen(scene, settings?) {
    const page = await open();
    // Not by `evaluate`, which browsers take for a click.
    const devtools = await page.context().newCDPSession(page);
    await page.reload();
    await devtools.send('Runtime.evaluate', {
      awaitPromise: true,
      expression: `window.started = rig.spy(AudioBufferSourceNode.prototype, 'start', (voice) => voice.context);
        window.stopped = rig.spy(AudioScheduledSourceNode.prototype, 'stop');
        rig.open(${JSON.stringify(scene)}, ${JSON.stringify(settings)})`,
    });
    const hears = async (count) => {
      await expect.poll(() => page.evaluate(() => window.started.length)).toBeGreaterThanOrEqual(count);
      await wait(page);
      expect(await page.evaluate(() => window.started.length)).toBe(count);
    };
    return { page, hears };
  }

  test('drops sounds before the first click, plays that click’s own, and obeys mute', async () => {
    const { page, hears } = await listen(panelOf({ id: 'a' }));
    await play(page, { kind: 'sound', slot: 'sample/long/0' });
    await page.evaluate((beep) => {
      window.rig.onPress = () => window.rig.screen.play(beep);
    }, beep);
    await button(page, 'a').click();
    await hears(1);
    for (const muted of [true, false]) {
      await skip(page, 100);
      await page.evaluate((muted) => window.rig.open(window.rig.scene, { muted }), muted);
      await button(page, 'a').click();
      await hears(muted ? 1 : 2);
    }
    expect(await page.evaluate(() => new Set(window.started).size)).toBe(1);
  });

  test('asks to be heard through a silent switch, and wakes the sound when the page comes back', async () => {
    const { page, hears } = await listen(panelOf({ id: 'a' }));
    await page.evaluate((beep) => {
      navigator.audioSession = { type: 'auto' };
      window.rig.onPress = () => window.rig.screen.play(beep);
    }, beep);
    await button(page, 'a').click();
    await hears(1);
    expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
    await page.evaluate(async () => {
      await window.started[0].suspend();
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect.poll(() => page.evaluate(() => window.started[0].state)).toBe('running');
  });

  test('twenty loops sound as one, keep their beat, and stop while paused', async () => {
    const { page, hears } = await listen({});
    await page.keyboard.press('x');
    await show(page, {
      loops: Array.from({ length: 20 }, (_, at) => ({ id: `${at}`, everyMs: 400, cues: [beep] })),
    });
    await hears(1);
    for (const [ms, count] of [
      [399, 1],
      [1, 2],
      [60_000, 3],
    ]) {
      await skip(page, 100);
      await advance(page, ms);
      await hears(count);
    }
    await skip(page, 100);
    await page.evaluate(() => {
      window.rig.paused = true;
    });
    await show(page, { loops: [{ id: 'new', everyMs: 400, cues: [beep] }] });
    await hears(3);
  });

  test('caps voices, and muting stops them', async () => {
    const { page, hears } = await listen({});
    await page.keyboard.press('x');
    await play(
      page,
      ...Array.from({ length: 20 }, (_, at) => ({ kind: 'sound', slot: `sample/long/${at}` })),
    );
    await hears(20);
    expect(await page.evaluate(() => window.stopped.length)).toBe(8);
    await page.evaluate(() => window.rig.open({}, { muted: true }));
    expect(await page.evaluate(() => window.stopped.length)).toBe(20);
  });

  test('a game frozen for a minute comes back with no burst, and then goes on', async () => {
    const page = await open();
    const rings = await page.evaluate(async () => {
      const { rig } = window;
      const lines = rig.spy(CanvasRenderingContext2D.prototype, 'fillText', (_pen, [line]) => line);
      rig.playBell();
      await rig.settle();
      for (const ms of [100, 60_000, 50, 50, 50, 50, 100]) {
        rig.skip(ms);
        await rig.settle();
      }
      return [...new Set(lines)];
    });
    expect(rings).toEqual(['1', '604']);
  });

  test('cues are dropped while hidden or just thawed, but play after a long quiet', async () => {
    const page = await open({});
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await setHidden(true);
    await skip(page, 500);
    await play(page, dot, { kind: 'say', text: 'Still told' });
    await setHidden(false);
    await play(page, dot);
    await skip(page, 60_000);
    await play(page, dot);
    expect(await colours(page, [50, 50])).toEqual(['000']);
    await expect.poll(() => page.getByRole('log').textContent()).toBe('Still told');

    for (let second = 0; second < 3; second++) {
      await skip(page, 1500);
      await page.evaluate(() => new Promise((done) => setTimeout(done, 600)));
    }
    await play(page, dot);
    expect(await colours(page, [50, 50])).toEqual(['f00']);
  });

  test('draws no frames when idle or paused', async () => {
    const page = await open({ items: [sprite('halves')] });
    const frames = () =>
      page.evaluate(async () => {
        const clears = window.rig.spy(CanvasRenderingContext2D.prototype, 'clearRect');
        await window.rig.settle();
        return clears.length;
      });
    await expect.poll(frames).toBe(0);
    await play(page, dot);
    expect(await frames()).toBe(3);
    await advance(page, 1000);
    expect(await frames()).toBe(0);
    await page.evaluate(() => {
      window.rig.paused = true;
    });
    await play(page, dot);
    expect(await frames()).toBe(0);
  });

  test('missing art is reported once and a broken scene once, and the game goes on', async () => {
    const page = await open();
    const logged = [];
    page.on('console', (message) => message.text().startsWith('The ') && logged.push(message.text()));
    const slots = { pictures: { 'sample/lost': '' }, sounds: { 'sample/lost': '' } };
    for (let time = 0; time < 2; time++) {
      await page.evaluate(
        ([items, slots]) => window.rig.open({ items }, { slots }),
        [[sprite('lost'), sprite('unknown')], slots],
      );
    }
    await expect.poll(() => logged.length).toBe(2);
    const tries = await page.evaluate(async (halves) => {
      const { rig } = window;
      rig.live = true;
      rig.asked = 0;
      rig.onScene = () => {
        throw new Error('Oops');
      };
      const start = Date.now();
      for (let time = 0; time < 5; time++) await rig.show({ items: [halves] });
      rig.onScene = undefined;
      return rig.asked - Math.floor((Date.now() - start) / 1000);
    }, sprite('halves'));
    expect(tries).toBeLessThanOrEqual(1);
    await expect.poll(() => colours(page, [40, 50])).toEqual(['f00']);
    expect(logged.sort()).toEqual([
      expect.stringContaining('picture /lost.png could not be loaded'),
      expect.stringContaining('Oops'),
      expect.stringContaining('sound /lost.wav could not be loaded'),
    ]);
  });

  test('opening asks for no scene, and new art takes over without a blank frame', async () => {
    const page = await open({ items: [sprite('halves')] });
    await expect.poll(() => colours(page, [40, 50])).toEqual(['f00']);
    const seen = await page.evaluate(
      async (next) => {
        const { rig } = window;
        rig.asked = 0;
        rig.open({ items: [next] });
        const seen = new Set([rig.asked]);
        while (!seen.has('0f0')) {
          seen.add(rig.colours([40, 50])[0]);
          await new Promise(requestAnimationFrame);
        }
        return [...seen];
      },
      sprite('soldier', { slot: 'sample/bitmap', age: 100 }),
    );
    expect(seen).toEqual([0, 'f00', '0f0']);
  });

  test('reopening leaks no listener, and closing leaves nothing', async () => {
    const page = await open(panelOf({ id: 'a', key: 'a' }));
    const devtools = await page.context().newCDPSession(page);
    const reopen = async (times) => {
      await page.evaluate(async (times) => {
        for (let time = 0; time < times; time++) await window.rig.open(window.rig.scene);
      }, times);
      await devtools.send('HeapProfiler.collectGarbage');
      return devtools.send('Memory.getDOMCounters');
    };
    const before = await reopen(1);
    expect(await reopen(10)).toEqual(before);
    await page.evaluate(() => window.rig.screen.close());
    await page.keyboard.press('a');
    const left = () => [
      document.querySelector('main').innerHTML,
      document.adoptedStyleSheets.length,
      window.rig.presses,
    ];
    expect(await page.evaluate(left)).toEqual(['', 0, []]);
  });
});
