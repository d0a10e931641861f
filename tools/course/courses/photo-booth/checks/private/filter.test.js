// Only the server runs these. Students see each test's name, and whether it passed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { apply } from 'submission';
import { pictureOf } from '../pictures.js';

test('it works on pictures of any size', () => {
  for (const [width, height] of [
    [1, 1],
    [3, 40],
    [37, 5],
  ]) {
    const result = apply(pictureOf(width, height));
    assert.deepEqual([result.width, result.height, result.data.length], [width, height, width * height * 4]);
  }
});

test('the picture can still be seen', () => {
  const opacities = apply(pictureOf(21, 13)).data.filter((_, at) => at % 4 === 3);
  assert.ok(opacities.some((opacity) => opacity > 200));
});
