import { fileURLToPath } from 'node:url';
import { serveSource, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect } from 'vitest';

/** Gives a way to open an app on a clock that tests can hurry. By default it is one of the built-in games. */
export function useApp(serve = () => serveSource(fileURLToPath(new URL('app', import.meta.url)))) {
  const newPage = useBrowser();
  let site = null;
  beforeAll(async () => {
    site = await serve();
  });
  afterAll(() => site?.close());

  return async (options = {}, onRequest = () => {}) => {
    const page = await newPage({ viewport: { width: 1100, height: 620 }, ...options });
    page.context().on('request', onRequest);
    await page.clock.install();
    await page.goto(site.url);
    await loaded(page);
    return page;
  };
}

export const loaded = (page) => page.locator('main[aria-busy="false"]').waitFor();
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const target = (page, id) => page.locator(`[data-target="${id}"]`);
export const statusOf = (page) => () => page.getByRole('status').textContent();

/** A castle's health and coins, as its panel shows them. */
export async function castle(page, seat) {
  const [health, coins] = await page.locator('.mh-panel').nth(seat).locator('.mh-value').allTextContents();
  return { health: Number(health), coins: Number(coins) };
}

export async function openFile(page, name, code) {
  await page
    .locator('.engine input[type=file]')
    .setInputFiles({ name, mimeType: 'text/javascript', buffer: Buffer.from(code) });
  await page.getByRole('option', { name }).waitFor({ state: 'attached' });
  await loaded(page);
}

export async function startForTwo(page) {
  await page.getByRole('radiogroup', { name: 'Player 2' }).getByLabel('Person').check();
  await loaded(page);
  await button(page, 'Play').click();
}

export async function saveCoins(page, coins) {
  await page.clock.fastForward(coins * 1000 + 500);
  await expect.poll(async () => (await castle(page, 0)).coins).toBeGreaterThanOrEqual(coins);
}

/** Red sends a soldier. Blue's three giants walk over it and bring its castle down. */
export async function winAsBlue(page) {
  await saveCoins(page, 30);
  for (const key of 'ksss') await page.keyboard.press(key);
  await page.clock.fastForward(6500);
  await expect.poll(statusOf(page)).toBe('Blue wins!');
  expect([(await castle(page, 0)).health, (await castle(page, 1)).health]).toEqual([20, 0]);
}
