import { describeInBrowser, repositoryPath, serveFolder, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';

describeInBrowser("the sample class's apps", () => {
  const newPage = useBrowser();

  test.each([
    ['lynx-game', 'Engine @heron/engine'],
    ['otter-game', undefined],
  ])('%s plays a duel to its end', async (folder, credit) => {
    const site = await serveFolder(repositoryPath('examples/class/submissions', folder, 'dist'));
    onTestFinished(site.close);
    const page = await newPage({ viewport: { width: 640, height: 480 } });
    await page.clock.install();
    await page.goto(site.url);
    if (credit) {
      await page.getByText(credit).waitFor();
      await page.getByRole('button', { name: 'Play', exact: true }).click();
    }
    await page.locator('.mh-canvas').waitFor();
    // The app with a worker jumps ahead. The other's engine needs each of its timers to fire.
    const wait = () => (credit ? page.clock.fastForward(1500) : page.clock.runFor(3000));
    const later = () => wait().then(() => page.getByRole('status').textContent());
    await expect.poll(later, { timeout: 100_000, interval: 10 }).toBe('Red wins!');
    if (credit) return;
    await page.reload();
    await page.getByText('Won 0, lost 1').waitFor();
  });
});
