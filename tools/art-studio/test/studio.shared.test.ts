import { readFileSync } from 'node:fs';
import { readArt } from '@manyhands/art-import';
import { describeInBrowser, sharedPath, useBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { usePlainStudio } from './studio-files.ts';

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

describeInBrowser('the art samples, dropped on the studio', () => {
  const { expectSameLook, expectSameSound } = usePlainStudio();
  const fileOf = (path) => [path.split('/').at(-1), readFileSync(sharedPath('data/art-samples', path))];

  test.each(['walk.gif', 'comment.gif', 'photoshop.svg', 'cmyk.jpg'])('%s looks as in Chromium', (name) =>
    expectSameLook(...fileOf(`misread/${name}`)),
  );

  test.each(['tilemap', 'blend_saturation_bug'])('%s.aseprite looks as Aseprite exports it', (name) =>
    expectSameLook(...fileOf(`aseprite-features/${name}.aseprite`), {
      twin: fileOf(`aseprite-features/${name}.png`),
    }),
  );

  test.each([
    ['misread/padded.mp3', 'mp3'],
    ['sound/jump.ogg', 'wav'],
  ])('%s sounds the same as %s', (path, ending) => expectSameSound(...fileOf(path), ending));
});
