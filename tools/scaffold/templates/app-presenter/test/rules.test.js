import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refuse } from '../rules.js';

test('a full field refuses its own castle, and not the other one', () => {
  const view = { soldiers: [{ from: 0 }, { from: 0 }, { from: 0 }, { from: 0 }] };
  assert.equal(refuse(view, 0, {})?.code, 'field is full');
  assert.equal(refuse(view, 1, {}), undefined);
});
