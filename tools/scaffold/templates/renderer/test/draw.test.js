import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawItem } from '../draw.js';

// Node has no canvas, so this pen only writes down what it is asked to do.
function drawn(item) {
  const calls = {};
  const pen = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...args) =>
          Object.assign(calls, { [name]: args }),
    },
  );
  drawItem(pen, item, { art: [], translate: (text) => `translated ${text.key}` });
  return calls;
}

test('a rectangle is drawn around its centre', () => {
  const calls = drawn({ kind: 'rectangle', x: 50, y: 50, width: 20, height: 10, fill: 'red' });
  assert.deepEqual(calls.rect, [40, 45, 20, 10]);
});

test('a label is translated', () => {
  const calls = drawn({ kind: 'label', x: 5, y: 5, size: 12, text: { key: 'hello' } });
  assert.equal(calls.fillText[0], 'translated hello');
});
