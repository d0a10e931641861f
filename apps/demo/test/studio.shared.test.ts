import { readFileSync } from 'node:fs';
import { describeInBrowser, repositoryPath, serveFolder, sharedPath, useBrowser } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { readArt } from '../../../packages/art-import/dist/index.js';

const read = (name) => readArt([{ name, bytes: readFileSync(sharedPath('data/art-samples', name)) }]);
const base64 = (bytes) => Buffer.from(bytes).toString('base64');

describeInBrowser('the art samples, beside Chromium’s own reading', () => {
  const newPage = useBrowser();

  test('every frame of the GIF has the same pixels and duration', async () => {
    const page = await newPage();
    // Chromium keeps its frame decoder for secure pages, and loopback is one.
    const site = await serveFolder(repositoryPath('apps/demo/public'));
    onTestFinished(site.close);
    await page.goto(`${site.url}icon.svg`);
    const theirs = await page.evaluate(
      async (text) => {
        const data = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
        const decoder = new ImageDecoder({ data, type: 'image/gif' });
        const frames = [];
        for (let frameIndex = 0; frameIndex < 17; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          const pen = new OffscreenCanvas(150, 189).getContext('2d');
          pen.drawImage(image, 0, 0);
          frames.push([image.duration / 1000, pen.getImageData(0, 0, 150, 189).data.join()]);
        }
        return frames;
      },
      base64(readFileSync(sharedPath('data/art-samples/gif/example.gif'))),
    );
    const { frames } = await read('gif/example.gif');
    expect(frames.map(({ ms, data }, at) => [ms, data.join() === theirs[at][1]])).toEqual(
      theirs.map(([ms]) => [ms, true]),
    );
  });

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

  test('each sound decodes to its samples, give or take a frame of padding', async () => {
    const page = await newPage();
    for (const name of [
      'sound/jump.ogg',
      ...['wav', 'mp3', 'm4a'].map((ending) => `sound-converted/jump.${ending}`),
    ]) {
      const length = await page.evaluate(
        async (text) => {
          const { buffer } = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
          return (await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(buffer)).length;
        },
        base64((await read(name)).bytes),
      );
      expect(Math.abs(length - 7275), name).toBeLessThanOrEqual(1024);
    }
  });
});
