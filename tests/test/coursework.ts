// What sample students write in a whole course, and how a finished game is played.
import { expect } from 'vitest';

export const MAGENTA_CASTLE = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="160" viewBox="0 0 120 160">
  <path fill="#ff00ff" d="M0 160V0h24v30h24V0h24v30h24V0h24v160H75v-40a15 15 0 0 0-30 0v40z"/>
</svg>`;

/** What each student adds to their template: a file of their own that is loaded, which the rules ask for. */
export const OWN = {
  engine: `export function leader(status) {
  const gap = status['first castle health'] - status['second castle health'];
  if (gap === 0) return 'nobody';
  return gap > 0 ? 'first' : 'second';
}

export function isClose(status) {
  const gap = Math.abs(status['first castle health'] - status['second castle health']);
  return leader(status) === 'nobody' || gap < 4;
}
`,
  lesson: `A farmer weighs every basket of pomegranates and wants one number for the whole day.
Start from zero, visit the baskets one after another, and add each weight to what you have so far.
Write the loop, or give forEach a callback, and see that an empty day gives zero.
`,
  omid: `export function greet(hour) {
  const part = ['night', 'morning', 'afternoon', 'evening'][Math.floor(hour / 6)];
  const words = [\`Good \${part}, commander.\`];
  if (hour < 6) words.push('Go to bed soon.');
  else words.push('The castles are waiting for your orders.');
  return words.join(' ');
}
if (globalThis.document) document.documentElement.title = greet(new Date().getHours());
`,
  reza: `const wins = new Map();
export const record = (name) => wins.set(name, (wins.get(name) ?? 0) + 1);
export const best = () => [...wins].sort((a, b) => b[1] - a[1]).map(([name]) => name).slice(0, 3);
addEventListener('message', ({ data }) => {
  if (data?.winner) record(data.winner);
  if (wins.size > 0) document.title = best().join(', ');
});
`,
};

export const LEADER = "export { isClose, leader } from './leader.js';\n";

export const health = async (page, seat: number) =>
  Number(await page.locator('.mh-panel').nth(seat).locator('.mh-value').first().textContent());

const magentaPixels = (page) =>
  page.locator('.mh-canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffff00ff).length;
  });

/** Two at one keyboard: Blue sends giants until Red's castle falls. Gives the health that it began with. */
export async function playToTheEnd(page): Promise<number> {
  await page.getByRole('radiogroup', { name: 'Player 2' }).getByLabel('Person').check();
  await page.locator('main[aria-busy="false"]').waitFor();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(() => magentaPixels(page), { timeout: 60_000 }).toBeGreaterThan(1000);
  const start = await health(page, 0);
  const advance = async () => {
    await page.clock.fastForward(10_500);
    await page.keyboard.press('s');
    return page.getByRole('status').textContent();
  };
  await expect.poll(advance, { timeout: 90_000, interval: 200 }).toBe('Blue wins!');
  expect([await health(page, 0), await health(page, 1)]).toEqual([start, 0]);
  return start;
}
