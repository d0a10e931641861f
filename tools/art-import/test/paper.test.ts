import { readArt } from '@manyhands/art-import';
import { expect, test } from 'vitest';
import { file, gif, letters, png } from './make.ts';
import { HEIGHT, photo, SPOTS, WIDTH } from './photo.ts';

/** What the drawing covers in the photo: left, top, right and bottom. */
const BOX = [418, 228, 940, 701];

async function cutOut(scene, settings = {}) {
  const [frame] = (await readArt([file('photo.jpg', await photo(scene))], { paper: 'around', ...settings }))
    .frames;
  const [width, height] = [BOX[2] - BOX[0], BOX[3] - BOX[1]];
  function at([x, y]) {
    const [across, down] = [((x - BOX[0]) / width) * frame.width, ((y - BOX[1]) / height) * frame.height];
    const start = (Math.floor(down) * frame.width + Math.floor(across)) * 4;
    return [...frame.data.subarray(start, start + 4)];
  }
  /** The worst of a square's pixels, since a ruled line is thin. */
  const worstIn = ([x, y], side, badness) =>
    Math.max(
      ...Array.from({ length: side ** 2 }, (_, n) => badness(at([x + (n % side), y + Math.floor(n / side)]))),
    );
  // It is trimmed to the drawing, so nothing else of the photo is left.
  expect(frame.width / frame.height).toBeCloseTo(width / height, 1);
  return { at, worstIn };
}
const isNear = (colour, wanted) => colour.every((level, channel) => Math.abs(level - wanted[channel]) < 40);

test.each([
  ['uneven light and a shadow', { shadow: true }],
  ['tilted lined paper with a margin', { paper: 'lined', tilt: 4, shadow: true }],
  ['squared paper on a table', { paper: 'squared', tilt: -7, table: true }],
  ['pencil on lined paper', { paper: 'lined', pen: 'pencil', tilt: 1, shadow: true, table: true }],
  [
    'a crop that touches the drawing',
    {},
    { crop: BOX.map((edge, at) => (edge + (at < 2 ? 2 : -2)) / [WIDTH, HEIGHT][at % 2]) },
  ],
  [
    'a close crop of lined paper',
    { paper: 'lined' },
    { crop: BOX.map((edge, at) => (edge + (at < 2 ? -12 : 12)) / [WIDTH, HEIGHT][at % 2]) },
  ],
])('the paper goes and the drawing stays, with %s', async (_, scene, settings?) => {
  const { at, worstIn } = await cutOut(scene, settings);
  expect(worstIn([750, 250], 180, ([, , , alpha]) => alpha)).toBe(0);
  expect(worstIn([460, 570], 60, (colour) => 255 - Math.min(...colour))).toBeLessThan(40);
  expect(at(SPOTS.mouth)).toSatisfy((colour) => isNear(colour, [208, 48, 48, 255]));
  expect(at(SPOTS.eye)).toSatisfy((colour) => isNear(colour, [34, 34, 34, 255]));
  expect(at(SPOTS.ball)).toSatisfy((colour) => isNear(colour, [240, 208, 64, 255]));
});

test('a crop that cuts through the drawing keeps all that is in it', async () => {
  const crop = [380 / WIDTH, 200 / HEIGHT, 760 / WIDTH, 630 / HEIGHT];
  const [frame] = (await readArt([file('photo.jpg', await photo({}))], { paper: 'around', crop })).frames;
  const middleOfRow = (row) => [
    ...frame.data.subarray((row * frame.width + (frame.width >> 1)) * 4).subarray(0, 4),
  ];
  expect(middleOfRow(Math.round(frame.height * 0.7))).toSatisfy((colour) =>
    isNear(colour, [208, 48, 48, 255]),
  );
  expect(middleOfRow(frame.height - 5)).toSatisfy((colour) => isNear(colour, [255, 255, 255, 255]));
});

test('the white inside can go too', async () => {
  const { at } = await cutOut({}, { paper: 'everywhere' });
  expect([at(SPOTS.body)[3], at(SPOTS.eye)[3]]).toEqual([0, 255]);
});

test('bare paper is refused', async () => {
  const bare = file('photo.jpg', await photo({ paper: 'lined', empty: true }));
  await expect(readArt([bare], { paper: 'around' })).rejects.toThrow(
    'No drawing was found on the paper in photo.jpg',
  );
});

test('a crop keeps that part of every frame, comes before the cut, and never leaves nothing', async () => {
  const drawn = async (bytes, settings) =>
    (await readArt([file('a', bytes)], settings)).frames.map((frame) => letters(frame));
  expect(await drawn(png('WWWW WRGW'), { crop: [0.25, 0.5, 0.75, 1], cut: [2, 1] })).toEqual(['R', 'G']);
  expect(await drawn(gif(2, 1, [{ drawing: 'RG' }, { drawing: 'BW' }]), { crop: [0.5, 0, 1, 1] })).toEqual([
    'G',
    'W',
  ]);
  expect(await drawn(png('RG'), { crop: [2, Number.NaN, -1, 0] })).toEqual(['G']);
});
