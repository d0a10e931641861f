// Holds what the importer reads, in Node and in a page, against what Chromium itself shows and plays.
import { fileURLToPath } from 'node:url';
import { readArt } from '@manyhands/art-import';
import { launchChromium, serveSource } from '@manyhands/testing';
import { afterAll, beforeAll, expect } from 'vitest';
import { file } from './make.ts';

const TYPES = { jpg: 'jpeg', ico: 'x-icon', svg: 'svg+xml' };
const bytesOf = (data) => (typeof data === 'string' ? Buffer.from(data, 'base64') : data);

/** The greatest difference in a channel. A colour counts by how much of it shows. */
export function gapBetween(ours, theirs) {
  const [a, b] = [bytesOf(ours.data), bytesOf(theirs.data)];
  const shown = (data, at) => (at % 4 === 3 ? data[at] : Math.round((data[at] * data[at | 3]) / 255));
  return a.reduce((most, _, at) => Math.max(most, Math.abs(shown(a, at) - shown(b, at))), 0);
}

/** The difference between two sounds as a share of the second, with one up to 30 ms later than the other. */
function noiseBetween(ours, theirs) {
  const energy = theirs.reduce((sum, level) => sum + level ** 2, 0);
  function noiseAt(late) {
    let noise = 0;
    for (let at = 0; at < theirs.length; at++) noise += (theirs[at] - (ours[at + late] ?? 0)) ** 2;
    return noise && Math.sqrt(noise / energy);
  }
  let least = noiseAt(0);
  for (let late = 1; late < 1440 && least > 0.01; late++)
    least = Math.min(least, noiseAt(late), noiseAt(-late));
  return least;
}

export function useChromium() {
  let [site, browser, page] = [];
  beforeAll(async () => {
    [site, browser] = await Promise.all([
      serveSource(fileURLToPath(new URL('site', import.meta.url))),
      launchChromium(),
    ]);
    page = await browser.newPage();
    await page.goto(site.url);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));
  const ask = (what, bytes, type?) =>
    page.evaluate(
      ([what, ...args]) => globalThis.chromium[what](...args),
      [what, Buffer.from(bytes).toString('base64'), type],
    );
  async function readings(bytes, places = ['node', 'page']) {
    const all = {};
    for (const where of places) {
      const reading = await (where === 'node' ? readArt([file('art', bytes)]) : ask('read', bytes));
      all[where] = {
        ...reading,
        frames: reading.frames?.map((one) => ({ ...one, data: bytesOf(one.data) })),
      };
    }
    return all;
  }
  const shapeOf = ({ frames, once }) => [!!once, frames.map(({ width, height, ms }) => [width, height, ms])];

  function show(name, bytes) {
    const ending = name.split('.').at(-1);
    return ask('show', bytes, `image/${TYPES[ending] ?? ending}`);
  }
  async function expectPlaysAs(stored, original, where?) {
    const [played, theirs] = [await ask('play', stored), await ask('play', original)];
    expect.soft(played.length, where).toBe(theirs.length);
    expect.soft(Math.abs(played[0].length - theirs[0].length) / 48, where).toBeLessThan(30);
    for (const [channel, levels] of theirs.entries())
      expect.soft(noiseBetween(played[channel], levels), where).toBeLessThan(0.01);
  }

  return {
    readings,
    show,
    expectPlaysAs,

    /** `slack` is how far a channel may be off, out of 255, where two decoders round differently. */
    async expectSameLook(name, bytes, slack: { node?: number; page?: number } = {}) {
      const theirs = await show(name, bytes);
      expect(new Set(bytesOf(theirs.frames[0].data)).size).toBeGreaterThan(1);
      const { svg } = name.endsWith('.svg') ? (await readArt([file(name, bytes)])).frames[0] : {};
      const all = svg ? { node: await ask('show', svg, 'image/svg+xml') } : await readings(bytes);
      for (const [where, ours] of Object.entries(all)) {
        expect.soft(shapeOf(ours), where).toEqual(shapeOf(theirs));
        const gaps = theirs.frames.map((frame, at) => gapBetween(ours.frames[at], frame));
        expect.soft(Math.max(...gaps), where).toBeLessThanOrEqual(slack[where] ?? 0);
      }
    },

    async expectSameSound(bytes, ending) {
      for (const [where, ours] of Object.entries(await readings(bytes))) {
        const stored = Buffer.from(bytesOf(ours.bytes));
        expect
          .soft([ours.ending, (await readArt([file('stored', stored)])).format], where)
          .toEqual([ending, ending]);
        expect.soft(/Home address|35\.7|TAG|ID3/.exec(stored.toString('latin1'))?.[0], where).toBeUndefined();
        await expectPlaysAs(stored, bytes, where);
      }
    },
  };
}
