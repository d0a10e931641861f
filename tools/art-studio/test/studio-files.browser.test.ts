import { describeInBrowser, faultsOf } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { sample } from '../../art-import/test/make.ts';
import { HEIGHT, photo, SPOTS, WIDTH } from '../../art-import/test/photo.ts';
import { downloaded, drop, press, settled, tile } from './studio.ts';
import { usePlainStudio } from './studio-files.ts';

describeInBrowser('the studio on plain HTTP', () => {
  const { page, bring, castle, expectSameLook, expectSameSound } = usePlainStudio();

  test.each([
    ['see-through.gif', 0],
    ['patches.gif', 0],
    ['once.gif', 0],
    ['moving.png', 0],
    ['moving.webp', 1],
    ['moving.avif', 17],
    ['still.avif', 0],
    ['see-through.bmp', 0],
    ['icon.ico', 0],
    ['cmyk.jpg', 0],
  ])('%s looks as in Chromium', (name, slack) => expectSameLook(name, sample(`pictures/${name}`), { slack }));

  test.each([
    ['voice.opus', 'wav'],
    ['voice.webm', 'wav'],
    ['vorbis.ogg', 'wav'],
    ['lossless.flac', 'wav'],
    ['stream.aac', 'm4a'],
    ['tagged.m4a', 'm4a'],
    ['bare.mp3', 'mp3'],
  ])('%s sounds the same as %s', (name, ending) => expectSameSound(name, sample(`sounds/${name}`), ending));

  const look = async () => (await castle()).frames[0];
  const alphaAt = ({ width, height, data }, [x, y]) =>
    data[(Math.floor(y * height) * width + Math.floor(x * width)) * 4 + 3];

  test('one press takes a drawing off its paper, and another puts it back', async () => {
    await bring('Pictures', 'duel/castle', 'IMG_1.jpg', await photo({ paper: 'lined', table: true }));
    await press(page(), 'Remove the paper');
    const drawing = await look();
    expect(drawing.width).toBeLessThan(WIDTH / 2);
    const [corner, body] = [
      [0.98, 0.02],
      [0.3, 0.75],
    ];
    expect([alphaAt(drawing, corner), alphaAt(drawing, body)]).toEqual([0, 255]);
    await page().getByLabel('inside the drawing').click();
    expect(alphaAt(await look(), body)).toBe(0);

    await settled(page());
    await page().reload();
    await press(page(), 'Put the paper back');
    expect(await look()).toMatchObject({ width: WIDTH, height: HEIGHT });
  });

  test('a photo of bare paper is left as it is', async () => {
    await bring('Pictures', 'duel/castle', 'IMG_2.jpg', await photo({ empty: true }));
    await press(page(), 'Remove the paper');
    expect(await page().getByRole('alert').textContent()).toContain('IMG_2.jpg');
    expect(await look()).toMatchObject({ width: WIDTH, height: HEIGHT });
  });

  test('a photo is cropped by dragging, by a corner and by keys, and again after it is opened from a pack', async () => {
    await bring('Pictures', 'duel/castle', 'IMG_3.jpg', await photo({}));
    await press(page(), 'Crop…');
    await page()
      .locator('.cropper img')
      .evaluate((image) => image.decode());
    expect(await faultsOf(page())).toEqual([]);
    const box = await page().locator('.cropper').boundingBox();
    async function drag(...points) {
      for (const [x, y] of points) {
        await page().mouse.move(box.x + (x / WIDTH) * box.width, box.y + (y / HEIGHT) * box.height);
        if (x === points[0][0]) await page().mouse.down();
      }
      await page().mouse.up();
    }
    const [x, y] = SPOTS.ball;
    await drag([x + 100, y + 100], [x - 300, y - 300]);
    await drag([x - 290, y - 290], [x - 100, y - 100]);
    await press(page(), 'Crop');
    const ball = await look();
    expect(Math.max(Math.abs(ball.width - 200), Math.abs(ball.height - 200))).toBeLessThan(5);
    const [red, , blue] = ball.data.subarray((100 * ball.width + 100) * 4);
    expect(red - blue).toBeGreaterThan(80);

    await press(page(), 'Crop…');
    await press(page(), 'Whole picture');
    await page().getByLabel('Left edge').fill('0.5');
    await page().getByLabel('Right edge').fill('0.2');
    await press(page(), 'Crop');
    expect(await look()).toMatchObject({ width: WIDTH / 2, height: HEIGHT });

    const { file } = await downloaded(page());
    await drop(page(), 'header', { [file.name]: file.bytes });
    await page().click(`.shelf ${tile('duel/castle')}`);
    await press(page(), 'Crop…');
    await page().getByLabel('Top edge').fill('0.5');
    await press(page(), 'Crop');
    expect(await look()).toMatchObject({ width: WIDTH / 2, height: HEIGHT / 2 });
  });
});
