import { readFileSync } from 'node:fs';
import { describeInBrowser, sharedPath, useBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { readArt } from '../../../packages/art-import/dist/index.js';

const read = (name) => readArt([{ name, bytes: readFileSync(sharedPath('data/art-samples', name)) }]);
const base64 = (bytes) => Buffer.from(bytes).toString('base64');

describeInBrowser('the art samples, beside Chromium’s own reading', () => {
  const newPage = useBrowser();

  test('the cleaned SVG draws as the original does', async () => {
    const page = await newPage();
    const name = 'svg/svgSpritesheet.svg';
    const drawings = [readFileSync(sharedPath('data/art-samples', name)), (await read(name)).frames[0].svg];
    const [original, cleaned] = await page.evaluate(
      (texts) =>
        Promise.all(
          texts.map(async (text) => {
            const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${text}` });
            await image.decode();
            const pen = new OffscreenCanvas(130, 131).getContext('2d');
            pen.drawImage(image, 0, 0, 130, 131);
            return [...pen.getImageData(0, 0, 130, 131).data.filter((_, at) => at % 4 === 3)];
          }),
        ),
      drawings.map(base64),
    );
    expect(original.filter((alpha) => alpha > 128).length).toBeGreaterThan(200);
    // Its size is rounded to whole pixels, which may move an edge.
    expect(original.filter((alpha, at) => Math.abs(alpha - cleaned[at]) > 64).length).toBeLessThan(5);
  });
});
