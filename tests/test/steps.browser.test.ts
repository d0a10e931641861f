import { createPreview } from '@manyhands/scaffold';
import { describeInBrowser, launchChromium } from '@manyhands/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { play } from '../../tools/scaffold/test/playing.ts';
import { listen } from '../../tools/scaffold/test/support.ts';
import { atStep, STAGES } from './skeletons.ts';

const values = async (page, seat) =>
  (await page.locator('.mh-panel').nth(seat).locator('.mh-value').allTextContents()).map(Number);

async function playDuel(page, withPerson: boolean) {
  if (withPerson) await page.getByRole('radiogroup', { name: 'Player 2' }).getByLabel('Person').check();
  await play(page);
  await page.clock.fastForward(11_000);
}

/** Plays a little, and looks for what the steps so far have brought. */
const TRIES = {
  async engine(page, done) {
    await playDuel(page, true);
    await expect.poll(async () => (await values(page, 0))[1]).toBeGreaterThanOrEqual(10);
    await page.keyboard.press('s');
    if (done === 0) await page.getByText('teach("first", "10")').first().waitFor();
    else await expect.poll(async () => (await values(page, 0))[1]).toBeLessThan(10);
    await page.clock.fastForward(6000);
    await expect.poll(async () => (await values(page, 1))[0]).toBe(done >= 3 ? 11 : 20);
  },

  async renderer(page, done) {
    await playDuel(page, true);
    const screen = page.locator('canvas').locator('..');
    const isPainted = () =>
      page
        .locator('canvas')
        .evaluate((canvas) =>
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        );
    await expect
      .poll(async () => (await screen.textContent()).includes('Nothing is drawn yet'))
      .toBe(done === 0);
    if (done >= 2) await screen.getByRole('button', { name: 'Giant' }).first().click();
    await page.clock.fastForward(6000);
    if (done >= 3) await expect.poll(() => screen.textContent()).toMatch(/\b11\b/);
    await expect.poll(isPainted).toBe(done >= 5);
  },

  async bot(page, done) {
    await playDuel(page, false);
    // It has spent coins if it has fewer than the person, who buys nothing.
    const hasSpent = async () => (await values(page, 1))[1] < (await values(page, 0))[1] - 1;
    await expect.poll(async () => (await values(page, 0))[1]).toBeGreaterThanOrEqual(11);
    await expect.poll(hasSpent).toBe(done > 0);
  },

  async 'game-bot'(page, done) {
    await play(page);
    await page.getByRole('button', { name: 'Take 1' }).click();
    if (done > 0) await page.getByText(/took/).nth(1).waitFor({ state: 'attached' });
    else await page.clock.runFor(3000);
  },
};

describeInBrowser('manyhands dev', () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  test.each(STAGES)('shows the $template with $done steps done, and no error', async ({ template, done }) => {
    const problems = [];
    const onNews = ({ problem }) => problem && problems.push(problem);
    const preview = await createPreview(await atStep(template, done), { lessonPage: () => '', onNews });
    const server = await listen((request, response) =>
      preview.handle(request, response, () => response.end()),
    );
    const page = await browser.newPage({ locale: 'en' });
    onTestFinished(async () => {
      await page.close();
      preview.close();
      server.close();
    });
    page.on('pageerror', (error) => problems.push(`${error}`));
    await page.clock.install();
    await page.goto(server.url);
    await TRIES[template](page, done);
    expect(await page.locator('footer').textContent()).toContain(`@sara/${template}`);
    expect([problems, await page.locator('aside, .problem').allTextContents()]).toEqual([[], []]);
  });
});
