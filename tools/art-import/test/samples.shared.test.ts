import { readFileSync } from 'node:fs';
import { readArt } from '@manyhands/art-import';
import { sharedPath } from '@manyhands/testing';
import { convertIndexedToRgb, decode } from 'fast-png';
import { expect, test } from 'vitest';
import { file } from './make.ts';

const bytesOf = (path) => readFileSync(sharedPath('data/art-samples', path));
const read = (...paths) => readArt(paths.map((path) => file(path, bytesOf(path))));
const sizes = ({ frames }) => frames.map(({ width, height, ms }) => [width, height, ms]);
const times = (count, value) => Array(count).fill(value);

/** Decoded by another library than the importer's. */
function sheetOf(bytes) {
  const image = decode(bytes);
  return { ...image, data: image.palette ? convertIndexedToRgb(image) : image.data };
}

function pixel({ width, height, data }, x, y) {
  const channels = data.length / width / height;
  const [red, green, blue, alpha = 255] = data.subarray(
    (y * width + x) * channels,
    (y * width + x + 1) * channels,
  );
  return alpha ? `${[red, green, blue, alpha]}` : '';
}
const grid = ({ width, height }, at) =>
  Array.from({ length: width * height }, (_, n) => at(n % width, Math.floor(n / width)));
const pixels = (frame) => grid(frame, (x, y) => pixel(frame, x, y));

function expectCut(
  frame,
  sheet,
  [left, top],
  [w, h] = [frame.width, frame.height],
  [dx, dy] = [0, 0],
  rotated = false,
) {
  const expected = grid(frame, (across, down) => {
    const [x, y] = [across - dx, down - dy];
    if (x < 0 || y < 0 || x >= w || y >= h) return '';
    return rotated ? pixel(sheet, left + h - 1 - y, top + x) : pixel(sheet, left + x, top + y);
  });
  expect(new Set(expected).size).toBeGreaterThan(1);
  expect(pixels(frame)).toEqual(expected);
}

test.each([
  [['aseprite-hash/beetle.json', 'aseprite-hash/beetle.png'], 1],
  [['aseprite-hash/beetle.aseprite'], 2],
])('%s', async (paths, layers) => {
  const reading = await read(...paths);
  expect(sizes(reading)).toEqual(times(3, [64, 64, 500]));
  expect(reading.layers).toHaveLength(layers);
  expect(reading.tags).toEqual([
    { name: 'Loop', direction: 'pingpong', frames: [0, 1, 2, 1] },
    { name: 'Animation 2', direction: 'reverse', frames: [2, 1] },
  ]);
  const sheet = sheetOf(bytesOf('aseprite-hash/beetle.png'));
  for (const [index, at] of [
    [0, 0],
    [64, 0],
    [0, 64],
  ].entries())
    expectCut(reading.frames[index], sheet, at);
});

test.each([
  ['aseprite-array/boonga', 16, [250, 250]],
  ['aseprite-durations/0123456789', 64, [500, 450, 400, 360, 320, 290, 260, 240, 220, 200]],
])('%s', async (stem, side, durations) => {
  const reading = await read(`${stem}.json`, `${stem}.png`);
  expect([sizes(reading), reading.tags]).toEqual([durations.map((ms) => [side, side, ms]), []]);
  const sheet = sheetOf(bytesOf(`${stem}.png`));
  for (const [index, frame] of reading.frames.entries()) expectCut(frame, sheet, [index * side, 0]);
});

test('aseprite-trimmed', async () => {
  const reading = await read('aseprite-trimmed/kayahr.aseprite.json', 'aseprite-trimmed/kayahr.png');
  expect(sizes(reading)).toEqual([[32, 32, 100]]);
  expect(reading.tags).toEqual([
    { name: 'Tag1', direction: 'forward', frames: [0] },
    { name: 'Tag2', direction: 'pingpong_reverse', frames: [0], repeat: 2 },
  ]);
  expectCut(reading.frames[0], sheetOf(bytesOf('aseprite-trimmed/kayahr.png')), [0, 0], [20, 30], [6, 1]);
});

test('texturepacker', async () => {
  const reading = await read('texturepacker/building1.json', 'texturepacker/building1.png');
  expect(sizes(reading)).toEqual([[95, 115, 100], ...times(4, [32, 32, 100])]);
  expect(reading.tags).toEqual([{ name: 'star', direction: 'forward', frames: [1, 2, 3, 4] }]);
  expect(reading.frames.map(({ anchor }) => anchor)).toEqual([undefined, ...times(4, [0.5, 0.5])]);
  const places = [
    [[1, 1], [95, 115], [0, 0], false],
    [[98, 33], [28, 29], [2, 2], true],
    [[98, 95], [26, 30], [3, 1], false],
    [[98, 1], [30, 29], [1, 2], true],
    [[98, 63], [30, 27], [1, 3], true],
  ];
  const sheet = sheetOf(bytesOf('texturepacker/building1.png'));
  for (const [index, place] of places.entries()) expectCut(reading.frames[index], sheet, ...place);
});

test('piskel', async () => {
  const path = 'piskel/low-colors-with-transparency.piskel';
  const reading = await read(path);
  expect([sizes(reading), reading.layers.length]).toEqual([times(2, [60, 60, 1000 / 12]), 1]);
  const strip = sheetOf(Buffer.from(/base64,([\w+/=]+)/.exec(`${bytesOf(path)}`)[1], 'base64'));
  for (const [index, frame] of reading.frames.entries()) expectCut(frame, strip, [index * 60, 0]);
});

test('gif', async () => {
  const reading = await read('gif/example.gif');
  expect(sizes(reading).sort((a, b) => a[2] - b[2])).toEqual(
    [...times(6, 200), ...times(10, 700), 1000].map((ms) => [150, 189, ms]),
  );
  const [first, second] = reading.frames.map(pixels);
  const changed = grid(reading.frames[0], (x, y) => [x, y]).filter((_, at) => first[at] !== second[at]);
  const extent = (axis) => [Math.min, Math.max].map((pick) => pick(...changed.map((point) => point[axis])));
  expect([extent(0), extent(1)]).toEqual([
    [58, 58 + 34],
    [164, 164 + 23],
  ]);
});

test.each(['tilemap', 'blend_saturation_bug'])('aseprite-features/%s', async (stem) => {
  const { frames, notes } = await read(`aseprite-features/${stem}.aseprite`);
  expect([pixels(frames[0]), notes]).toEqual([pixels(sheetOf(bytesOf(`aseprite-features/${stem}.png`))), []]);
});

test.each(['walk', 'comment'])('misread/%s.gif', async (stem) => {
  const reading = await read(`misread/${stem}.gif`);
  expect(sizes(reading)).toEqual(times(4, [96, 96, 120]));
  expect(reading.frames.map((frame) => pixel(frame, 0, 0))).toEqual(times(4, ''));
});

test('svg', async () => {
  const reading = await read('svg/svgSpritesheet.svg');
  expect([sizes(reading), reading.notes]).toEqual([[[519, 525, 100]], []]);
});

test.each([
  ['sound/jump.ogg', 0.168],
  ['sound-converted/jump.wav', 0.165],
  ['sound-converted/jump.mp3', 0.209],
  ['sound-converted/jump.m4a', 0.168],
])('%s', async (path, seconds) => {
  expect(await read(path)).toMatchObject({
    format: path.slice(-3),
    channels: 1,
    sampleRate: 44_100,
    seconds: expect.closeTo(seconds, 3),
  });
});
