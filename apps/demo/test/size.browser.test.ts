import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describeInBrowser, repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, castle, loaded } from '../../../tools/app-shell/test/app.ts';
import { useDemo } from './demo.ts';

describeInBrowser('what the demo downloads', () => {
  const open = useDemo();

  test('the first duel loads in under 150 kB of gzipped script, the bot’s worker included', async ({
    annotate,
  }) => {
    const fetched = [];
    const page = await open({}, (request) => fetched.push(new URL(request.url()).pathname));
    await button(page, 'Play').click();
    // Only the bot's soldiers can hurt the castle, so by then it has all that it needs.
    const health = async () => {
      await page.clock.fastForward(2000);
      return (await castle(page, 0)).health;
    };
    await expect.poll(health).toBeLessThan(20);

    const scripts = fetched.filter((path) => /\.(m?js|wasm)$/.test(path));
    expect(page.workers()).toHaveLength(1);
    expect(scripts).toContain(new URL(page.workers()[0].url()).pathname);
    const bytes = scripts
      .map((path) => gzipSync(readFileSync(repositoryPath(`apps/demo/dist${path}`))).length)
      .reduce((sum, size) => sum + size);
    await annotate(`${bytes} bytes in ${scripts.length} scripts`);
    expect(bytes).toBeLessThan(150_000);
  });

  test('a bot whose game is slow to download is not taken for one that hangs', async () => {
    const page = await open();
    const asked = new Promise((resolve) => page.context().route('**/description-*.js', resolve));
    await page.getByLabel('Island').check();
    await page.getByRole('radiogroup', { name: 'Player 1' }).getByLabel('Easy').check();
    await loaded(page);
    await button(page, 'Play').click();
    const download = await asked;
    await page.clock.runFor(6000);
    await download.continue();
    await page.locator('[data-panel="log"]').getByText('built a settlement').first().waitFor();
    expect(await page.locator('.problem').count()).toBe(0);
  });
});
