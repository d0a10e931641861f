import { createRequire } from 'node:module';
import { describeInBrowser, useBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { PASSWORD } from './support/class.ts';
import { serveClass } from './support/serve.ts';

describeInBrowser('a slip', () => {
  const newPage = useBrowser();

  test('has a QR code that a reader can scan, and that leaves only the password to type', async () => {
    const origin = 'https://class.example.org';
    const { url, deskUrl, codes } = await serveClass({}, { origin, behindProxy: true });
    const page = await newPage();
    expect(deskUrl().startsWith(`${origin}/desk?key=`)).toBe(true);
    await page.goto(deskUrl().replace(`${origin}/`, url));
    await page.goto(`${url}desk/sheet?id=tal`);
    const picture = (await page.locator('.qr').screenshot()).toString('base64');

    await page.goto('about:blank');
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('jsqr') });
    const scanned = await page.evaluate(async (picture) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
      return globalThis.jsQR(data, width, height)?.data;
    }, picture);
    expect(scanned).toBe(`${origin}/#id=tal&code=${codes.tal}`);

    await page.goto(scanned.replace(`${origin}/`, url));
    await expect.poll(() => page.url()).toBe(url);
    await page.keyboard.type(`${PASSWORD}\n`);
    await page.getByRole('link', { name: 'My points' }).waitFor();
  });
});
