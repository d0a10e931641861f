import assert from 'node:assert/strict';
import { test } from 'node:test';
import { apply, title } from 'submission';
import { pictureOf } from './pictures.js';

test('it has a title of its own', () => {
  assert.match(title, /^\S.{0,29}$/u, 'A title has 30 letters at most.');
  assert.notEqual(title, 'My filter');
});

test('it gives back a picture of the same size', () => {
  const { width, height, data } = apply(pictureOf(16, 12));
  assert.deepEqual({ width, height }, { width: 16, height: 12 });
  assert.ok(data instanceof Uint8ClampedArray, 'Its data must be a Uint8ClampedArray.');
  assert.equal(data.length, 16 * 12 * 4, 'Each pixel has four numbers.');
});

test('it changes the picture', () => {
  const [before, after] = [pictureOf(16, 12).data, apply(pictureOf(16, 12)).data];
  const changed = before.filter((value, at) => value !== after[at]).length;
  assert.notEqual(changed, 0, 'That is how many numbers of the picture it changed.');
});

test('it leaves the original as it was', () => {
  const original = pictureOf(16, 12);
  apply(original);
  assert.deepEqual(original, pictureOf(16, 12), 'Write into a copy.');
});
