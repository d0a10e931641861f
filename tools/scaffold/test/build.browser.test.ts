import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildApp } from '@manyhands/scaffold';
import { describeInBrowser, faultsOf, useBrowser } from '@manyhands/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { play, sendGiant } from './playing.ts';
import { appOf, edit, listen, listing } from './support.ts';

const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

describeInBrowser('a built app', () => {
  const newPage = useBrowser();
  const places = {};
  let server = null;
  let app = '';

  beforeAll(async () => {
    const slots = {
      games: [listing('engine', '@sara/engine')],
      art: [listing('art', '@noam/art')],
      bots: [listing('bot', '@tal/bot')],
      tutorials: [listing('tutorial', '@lior/loops')],
    };
    app = await appOf(slots, { title: '</script><b>Wars</b>' });
    edit(app, 'node_modules/@noam/art/index.js', '"author": "@noam"', '"author": "<b>נועם</b>"');
    const { folder } = await buildApp(app);
    server = await listen(({ url }, response) => {
      const [, place, name] = /^\/(deep\/folder|gallery)\/(.+)/.exec(url) ?? [];
      if (!name || !existsSync(join(folder, name))) return response.writeHead(404).end();
      if (place === 'gallery') response.setHeader('content-security-policy', 'sandbox allow-scripts');
      response.setHeader('content-type', TYPES[name.split('.')[1]]).end(readFileSync(join(folder, name)));
    });
    places['a subfolder'] = `${server.url}deep/folder/index.html`;
    places['an opaque origin'] = `${server.url}gallery/index.html`;
    places['file://'] = pathToFileURL(join(folder, 'index.html')).href;
  });
  afterAll(() => server?.close());

  test.each(['a subfolder', 'an opaque origin', 'file://'])(
    'plays from %s, with its engine, art and sound',
    async (place) => {
      const page = await newPage();
      const complaints = [];
      page.on('requestfailed', (request) => complaints.push(request.url()));
      page.on(
        'console',
        (said) =>
          /error|warning/.test(said.type()) &&
          !/Could not save/.test(said.text()) &&
          complaints.push(said.text()),
      );
      await page.addInitScript(() => {
        const seen = Object.assign(globalThis, { pictures: new Set(), sounds: 0 });
        const spy = (owner, name, see) => {
          const original = owner.prototype[name];
          owner.prototype[name] = function (...args) {
            see(...args);
            return original.apply(this, args);
          };
        };
        for (const pen of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
          spy(pen, 'drawImage', ({ src }) => src && seen.pictures.add(decodeURIComponent(src)));
        spy(AudioBufferSourceNode, 'start', () => seen.sounds++);
      });
      await page.clock.install();
      await page.goto(places[place]);
      expect(await page.locator('h1').textContent()).toBe('</script><b>Wars</b>');
      // The engine counts its coins by setInterval, so this works only if its time was taken over first.
      await sendGiant(page);
      expect(await page.locator('footer').textContent()).toContain('@sara/engine');
      expect(
        await page.evaluate(() => [...globalThis.pictures].some((src) => src.includes('<title>A castle'))),
      ).toBe(true);
      await page.keyboard.press('k');
      await expect.poll(() => page.evaluate(() => globalThis.sounds)).toBeGreaterThan(0);

      await page.keyboard.press('Escape');
      await page.getByRole('link', { name: 'Credits' }).click();
      await page.locator('#art-credits tr').first().waitFor();
      const credits = await page.locator('main').innerText();
      for (const words of ['@sara/engine 1.0.0', '@tal/bot', 'preact', '<b>נועם</b>\tCC-BY-4.0'])
        expect(credits).toContain(words);
      expect(credits).toMatch(/Tutorials followed.*@lior\/loops/s);
      expect(complaints).toEqual([]);
    },
  );

  test.each(['en', 'fa'])('has credits in %s with no serious fault on a phone', async (locale) => {
    const page = await newPage({ locale, viewport: { width: 360, height: 640 } });
    await page.goto(new URL('credits.html', places['file://']).href);
    await page.locator('#art-credits tr').first().waitFor();
    expect(await faultsOf(page)).toEqual([]);
  });

  test.each(['an opaque origin', 'file://'])('tries a player’s own engine file from %s', async (place) => {
    const page = await newPage();
    await page.goto(places[place]);
    const buffer = Buffer.from('\n\nnothing();');
    await page
      .locator('input[accept^=".js,"]')
      .setInputFiles({ name: 'mine.js', mimeType: 'text/javascript', buffer });
    expect(await page.locator('.problem').textContent()).toMatch(/on line 3.*nothing is not defined/);
  });

  test('plays a classmate’s full game on a classmate’s renderer', async () => {
    const slots = { games: [listing('game', '@sara/sticks')], renderer: [listing('renderer', '@tal/plain')] };
    const { folder } = await buildApp(await appOf(slots));
    const page = await newPage();
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    await play(page);
    await page.getByRole('button', { name: 'Take 2' }).click();
    await page.getByText(/took \d/).waitFor();
    expect(await page.locator('footer').textContent()).toMatch(/@sara\/sticks.*@tal\/plain/);
  });
});
