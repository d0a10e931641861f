// Drops files on the studio, and holds the pack that comes out against what Chromium shows and plays.
import { launchChromium } from '@manyhands/testing';
import { afterAll, beforeAll, expect } from 'vitest';
import { gapBetween, useChromium } from '../../art-import/test/chromium.ts';
import { downloaded, drop, openStudio, press, serveStudio, tile } from './studio.ts';

export function usePlainStudio() {
  const { show, expectPlaysAs } = useChromium();
  let [site, browser, page] = [];
  beforeAll(async () => {
    [site, browser] = await Promise.all([serveStudio(), launchChromium()]);
    page = await browser.newPage({ locale: 'en', viewport: { width: 1366, height: 768 } });
    // A browser trusts 127.0.0.1 as it does HTTPS, and a class's server has no such trust.
    await page.route('http://class.test/**', async (route) => {
      const url = route.request().url().replace('http://class.test/', site.url);
      await route.fulfill({ response: await route.fetch({ url }) });
    });
    await openStudio(page, 'http://class.test/');
    expect(await page.evaluate('isSecureContext')).toBe(false);
    await page.getByLabel('Your class id').fill('sara');
    await page.getByLabel('Your name').fill('A sample artist');
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function bring(kind, slot, name, bytes) {
    await press(page, kind);
    await drop(page, `.shelf ${tile(slot)}`, { [name]: bytes });
    expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  }

  /** The castle's frames as a game would show them. */
  async function castle() {
    const { pictures, files } = await downloaded(page);
    const { frames, loop } = pictures['duel/castle'];
    const [sheet] = (await show(frames[0].src, files[frames[0].src])).frames;
    const pixels = Buffer.from(sheet.data, 'base64');
    const cut = ({ area: [x, y, width, height] = [0, 0, sheet.width, sheet.height], ms = 100 }) => {
      const starts = Array.from({ length: height }, (_, row) => ((y + row) * sheet.width + x) * 4);
      return {
        width,
        height,
        ms,
        data: Buffer.concat(starts.map((at) => pixels.subarray(at, at + width * 4))),
      };
    };
    return { frames: frames.map(cut), once: loop === false };
  }

  return {
    page: () => page,
    bring,
    castle,

    /** `twin` is a picture of the same pixels, for a file that Chromium does not show. */
    async expectSameLook(name, bytes, { slack = 0, twin = [name, bytes] } = {}) {
      await bring('Pictures', 'duel/castle', name, bytes);
      const [ours, theirs] = [await castle(), await show(...twin)];
      const shapeOf = ({ frames, once }) => [
        !!once,
        frames.map(({ width, height, ms }) => [width, height, ms]),
      ];
      expect(shapeOf(ours)).toEqual(shapeOf(theirs));
      expect(new Set(ours.frames[0].data).size).toBeGreaterThan(1);
      const gaps = theirs.frames.map((frame, at) => gapBetween(ours.frames[at], frame));
      expect(Math.max(...gaps)).toBeLessThanOrEqual(slack);
    },

    async expectSameSound(name, bytes, ending) {
      await bring('Sounds', 'duel/hit', name, bytes);
      const { sounds, files } = await downloaded(page);
      const { src } = sounds['duel/hit'];
      expect(src.split('.').at(-1)).toBe(ending);
      await expectPlaysAs(files[src], bytes);
    },
  };
}
