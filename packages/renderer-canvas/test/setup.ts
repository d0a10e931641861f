import { serveSource, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll } from 'vitest';

/** Gives a way to open the sample site, where `window.rig` works the renderer. */
export function useSite() {
  const newPage = useBrowser();
  let site: Awaited<ReturnType<typeof serveSource>>;
  beforeAll(async () => {
    site = await serveSource(`${import.meta.dirname}/site`);
  });
  afterAll(() => site?.close());
  return async (scene?, settings?, browserOptions?) => {
    const page = await newPage({ viewport: { width: 640, height: 520 }, ...browserOptions });
    await page.goto(site.url);
    if (scene)
      await page.evaluate(([scene, settings]) => window.rig.open(scene, settings), [scene, settings]);
    return page;
  };
}

export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const button = (page, id) => page.locator(`button[data-target="${id}"]`);
export const presses = (page) => page.evaluate(() => window.rig.presses);
export const show = (page, scene) => page.evaluate((scene) => window.rig.show(scene), scene);
export const play = (page, ...cues) => page.evaluate((cues) => window.rig.play(...cues), cues);
export const advance = (page, ms) => page.evaluate((ms) => window.rig.advance(ms), ms);
export const colours = (page, ...places) => page.evaluate((places) => window.rig.colours(...places), places);
export const panelOf = (...targets) => ({
  panels: [{ id: 'panel', targets: targets.map((target) => ({ label: target.id, ...target })) }],
});
export const sprite = (name, more?) => ({
  kind: 'sprite',
  slot: `sample/${name}`,
  x: 50,
  y: 50,
  width: 40,
  height: 40,
  ...more,
});
