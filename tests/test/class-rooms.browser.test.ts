import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describeInBrowser, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { classFolder, PASSWORD } from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { giveName, makeRoom, startMatch } from '../../apps/demo/test/together.ts';

describeInBrowser('rooms on the class server', () => {
  const newPage = useBrowser();

  test('an invitation leads through the first sign-in to its match', { timeout: 300_000 }, async () => {
    const [folder, teacher] = [classFolder(), computer('http://127.0.0.1:0/')];
    const { url, stop } = await teacher.serve(folder, '--upstream', 'none');
    onTestFinished(async () => {
      await stop();
      for (const made of [folder, teacher.home]) rmSync(made, { recursive: true, maxRetries: 5 });
    });
    const codes = readFileSync(join(folder, 'codes.html'), 'utf8').match(/\w{4}-\w{4}-\w{4}(?=<)/g) ?? [];
    async function enter(address: string, id: string, code: string) {
      const page = await newPage();
      page.setDefaultTimeout(110_000);
      await page.goto(address);
      const form = page.getByRole('form', { name: 'I have a code' });
      await form.getByLabel('Id').fill(id);
      await form.getByLabel('Code').fill(code);
      await form.getByLabel('Choose a password').fill(PASSWORD);
      await form.getByRole('button').click();
      await page.waitForURL(address);
      return page;
    }

    const sara = await enter(`${url}kit/together.html`, 'sara', codes[0]);
    const invitation = await makeRoom(sara, sara.url(), 'Sara');
    const omid = await enter(invitation, 'omid', codes[1]);
    await giveName(omid, 'Omid');
    await startMatch(sara, omid);
    expect(await omid.locator('.mh-game').textContent()).toContain('Sara');
  });
});
