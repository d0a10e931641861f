import { expect } from 'vitest';

export async function play(page) {
  await page.locator('main[aria-busy="false"]').waitFor();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
}

export const healthOf = (page) => () => page.locator('.mh-panel .mh-value').first().textContent();

/** The first player's giant walks over to a castle that nobody defends. The page's clock must be installed. */
export async function sendGiant(page) {
  await page.getByRole('radiogroup', { name: 'Player 2' }).getByLabel('Person').check();
  await play(page);
  const values = (seat) => page.locator('.mh-panel').nth(seat).locator('.mh-value').allTextContents();
  await page.clock.fastForward(11_000);
  await expect.poll(async () => Number((await values(0))[1])).toBeGreaterThanOrEqual(10);
  await page.keyboard.press('s');
  await page.clock.fastForward(6000);
  await expect.poll(async () => (await values(1))[0]).toBe('11');
}
