import { readFileSync } from 'node:fs';
import { describeInBrowser, sharedPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { button, castle, openFile, startForTwo, useApp, winAsBlue } from './app.ts';

describeInBrowser("the outside sample class's engine", () => {
  const open = useApp();

  test.each(['Meadow', 'Neon'])('plays unchanged in %s, and again in a rematch', async (pack) => {
    const page = await open();
    await openFile(page, 'index.js', readFileSync(sharedPath('data/sample-class/submissions/sara/index.js')));
    await page.getByLabel(pack).check();
    await startForTwo(page);
    await winAsBlue(page);
    await button(page, 'Rematch').click();
    await expect.poll(async () => (await castle(page, 1)).health).toBe(20);
    await winAsBlue(page);
  });
});
