import { describeInBrowser, repositoryPath, serveSource, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';

const SIZES = [
  [/background/, 960, 540],
  [/duel\/field/, 960, 640],
  [/castle/, 220, 280],
  [/soldier\/small/, 96, 96],
  [/soldier\/big/, 150, 150],
  [/^\w+\/victory/, 160, 160],
  [/sea/, 900, 900],
  [/terrain/, 200, 173],
  [/island\/road/, 80, 20],
  [/robber/, 64, 80],
  [/coin|heart|resource/, 48, 48],
  [/./, 64, 64],
];

// The page is bundled as an app would be, so these tests also show that a bundler finds every file.
describeInBrowser('the packs in a bundled page', () => {
  const openPage = useBrowser();
  let site: Awaited<ReturnType<typeof serveSource>>;
  beforeAll(async () => {
    site = await serveSource(repositoryPath('packages/assets/test/page'));
  });
  afterAll(() => site?.close());

  async function openMeasurer() {
    const page = await openPage();
    await page.goto(site.url);
    return (what, ...args) => page.evaluate(([name, rest]) => window.measure[name](...rest), [what, args]);
  }

  describe.each(['meadow', 'neon'])('%s', (id) => {
    test('every frame is the right size, drawn, whole, and unlike the one before', async () => {
      const measure = await openMeasurer();
      const faults = (await measure('pictures', id)).flatMap(([slot, frames]) =>
        frames.flatMap(({ inside, size, filled, atEdge, change }, index) => {
          const [, width, height] = SIZES.find(([pattern]) => pattern.test(slot));
          const backdrop = /background|duel\/field|sea/.test(slot);
          const checks = {
            'lies outside its sheet': !inside,
            'is the wrong size': size[0] !== width || size[1] !== height,
            'is blank': filled < 0.03,
            'has holes': backdrop && filled < 1,
            'is no hexagon': slot.includes('terrain') && Math.abs(filled - 0.75) > 0.02,
            'is cut off': atEdge && !backdrop && !slot.includes('terrain'),
            'does not move': change < (slot.includes('soldier') ? 0.02 : 0.002),
          };
          return Object.keys(checks).flatMap((fault) =>
            checks[fault] ? `${slot} frame ${index} ${fault}` : [],
          );
        }),
      );
      expect(faults).toEqual([]);
    });

    test('teams differ in outline as well as colour', async () => {
      const measure = await openMeasurer();
      const colours = ['blue', 'red', 'green', 'gold'];
      const pairs = colours.flatMap((first, index) =>
        colours.slice(index + 1).map((second) => [first, second]),
      );
      for (const piece of [
        'duel/castle/whole',
        'duel/soldier/small/march',
        'island/settlement',
        'island/city',
      ]) {
        for (const pair of pairs) {
          const slots = pair.map((colour) => `${piece}/${colour}`);
          expect(await measure('outlineDifference', id, ...slots), `${slots}`).toBeGreaterThan(0.005);
        }
      }
    });

    test('sounds are clean and about equally loud, with footsteps well under the rest', async () => {
      const measure = await openMeasurer();
      const sounds = await measure('sounds', id);
      for (const [slot, { channels, peak, offset, ends }] of sounds) {
        expect(channels, slot).toBe(1);
        expect(peak, slot).toBeGreaterThan(0.2);
        expect(peak, slot).toBeLessThan(0.95);
        expect(offset, slot).toBeLessThan(0.002);
        expect(ends, slot).toBeLessThan(0.01);
      }
      const levels = (steps) =>
        sounds.filter(([slot]) => slot.includes('march') === steps).map(([, { level }]) => level);
      const quietest = Math.min(...levels(false));
      expect(Math.max(...levels(false))).toBeLessThan(3 * quietest);
      expect(Math.max(...levels(true))).toBeLessThan(0.7 * quietest);
    });
  });
});
