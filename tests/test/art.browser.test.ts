import { join } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import { describeInBrowser, serveFolder, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { classFolder, client, PASSWORD, tarball } from '../../apps/class-server/test/support/class.ts';
import { computer } from '../../apps/class-server/test/support/computer.ts';
import { png, svg } from '../../tools/art-import/test/make.ts';
import {
  drop,
  MAGENTA,
  openStudio,
  press,
  settled,
  shareOf,
  tile,
} from '../../tools/art-studio/test/studio.ts';

const ROSTER = `id,name,email
sara,Sara (sample),sara@example.org
noam,Noam (sample),noam@example.org
tal,Tal (sample),tal@example.org
omid,Omid (sample),omid@example.org
`;

describeInBrowser('art without programming', () => {
  const newPage = useBrowser();

  test('a pack goes from dropped files to a classmate’s game, and its artist gets the points', {
    timeout: 900_000,
  }, async () => {
    const folder = classFolder({ 'roster.csv': ROSTER });
    const issued = await issueCodes(folder);
    const codeOf = (id) => issued.codes.find((one) => one.id === id).code;
    // The teacher's npm is never asked for anything.
    const server = await computer('').serve(folder, '--upstream', 'none');
    onTestFinished(() => server.stop());

    const { json } = await client(server.url).login('tal', PASSWORD, codeOf('tal'));
    for (const name of ['@tal/pixels', '@tal/more-pixels']) {
      const tutorial = tarball(name, { manyhands: { kind: 'tutorial', topic: 'oop' } });
      await client(server.url, { authorization: `Bearer ${json.token}` }).upload(tutorial);
    }

    /** Both artists press the same buttons, and leave every setting as it is. */
    async function makePack(id, castle, soldier) {
      const page = await newPage({ viewport: { width: 1366, height: 768 } });
      await page.addInitScript((id) => {
        const tutorials = [{ package: '@tal/pixels', version: '1.0.0', topic: 'oop' }];
        localStorage.setItem(`@${id}:manyhands:followed`, JSON.stringify({ format: 1, tutorials }));
      }, id);
      await page.request.post(`${server.url}api/sign-in`, {
        data: { id, code: codeOf(id), password: PASSWORD },
      });
      await openStudio(page, new URL('kit/studio.html', server.url).href);
      await drop(page, tile('duel/castle'), { 'My castle.svg': castle });
      await drop(page, tile('duel/soldier'), { 'walk_strip4.png': soldier });
      for (const [kind, button] of [
        ['Sounds', 'Blip'],
        ['Effects', 'Make your own effect'],
      ]) {
        await press(page, kind);
        for (const slot of ['train', 'hit']) {
          await page.click(`.shelf ${tile(`duel/${slot}`)}`);
          await press(page, button);
          await settled(page);
        }
      }
      await press(page, 'Publish…');
      expect(await page.getByLabel('@tal/pixels').isChecked()).toBe(true);
      return page;
    }
    async function publish(page, published) {
      await press(page, 'Publish');
      await page.getByText(`Published ${published}`).waitFor();
      await page.keyboard.press('Escape');
    }

    const sara = await makePack(
      'sara',
      svg('viewBox="0 0 9 9"', '<path d="M0 9V0h3v2h3V0h3v9z" fill="#f0f"/>'),
      png('RGBW.RGB WB.RGRWB', 8),
    );
    await publish(sara, '@sara/art 1.0.0');
    await press(sara, 'Publish…');
    await publish(sara, '@sara/art 1.1.0');
    await sara.close();
    const noam = await makePack(
      'noam',
      svg('viewBox="0 0 8 8"', '<circle cx="4" cy="4" r="4" fill="teal"/>'),
      png('B.WWGR.R GGRB.BRW', 8),
    );
    await noam.getByLabel('@tal/more-pixels').check();
    expect(await noam.getByLabel('@tal/pixels').isChecked()).toBe(false);
    await publish(noam, '@noam/art 1.0.0');
    await noam.close();

    const checkOf = async (name) =>
      (await client(server.url).get('api/packages', { authorization: `Bearer ${json.token}` })).json.find(
        (one) => one.name === name,
      ).check;
    await expect.poll(() => checkOf('@sara/art'), { timeout: 300_000, interval: 1000 }).not.toBeNull();
    expect(await checkOf('@sara/art')).toMatchObject({ ok: true });

    const omid = computer(server.url);
    await omid.run('.', `manyhands login ${server.url} --id omid --code ${codeOf('omid')}`, PASSWORD);
    await omid.run('.', 'manyhands compose game --game duel --art @sara/art');
    await omid.run('game', 'manyhands build');
    await omid.run('game', 'manyhands publish');

    const site = await serveFolder(join(omid.home, 'game/dist'));
    onTestFinished(site.close);
    const game = await newPage({ reducedMotion: 'reduce' });
    await game.goto(site.url);
    await expect
      .poll(() => shareOf(game.locator('body'), MAGENTA), { timeout: 60_000 })
      .toBeGreaterThan(0.05);

    // The gallery's cover and the class's rooms have the app with that art, and not the kit's that lies under it.
    const tal = client(server.url, { authorization: `Bearer ${json.token}` });
    const hosted = async () => (await tal.get('rooms/')).json.games.map(({ key }) => key);
    await expect.poll(hosted, { timeout: 300_000, interval: 1000 }).toContain('@omid/game');
    const castle = (await tal.get('api/art/duel')).json.find(({ id }) => id === '@sara/art').pictures[
      'duel/castle'
    ];
    const drawing = (await tal.get(castle.frames[0].src)).bytes.toString('base64');
    expect((await tal.get('api/pictures/@omid/game')).text).toContain(drawing);

    const { students, uses, findings } = JSON.parse(await omid.run('.', `manyhands score ${folder} --json`));
    expect(uses.map(({ user, used, state }) => `${user} ${used} ${state}`).sort()).toEqual([
      '@noam/art @tal/more-pixels unmodified',
      '@omid/game @sara/art unmodified',
      '@sara/art @tal/pixels unmodified',
    ]);
    // Each gets 1.5 for following a tutorial, and Sara 2 more for being used.
    expect(Object.fromEntries(students.map(({ id, total }) => [id, total]))).toMatchObject({
      sara: 3.5,
      noam: 1.5,
    });
    expect(findings.filter((finding) => finding.package.endsWith('/art'))).toEqual([]);
  });
});
