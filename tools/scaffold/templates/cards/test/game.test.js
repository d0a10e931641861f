import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch } from '@manyhands/core';
import { game } from '../index.js';

test('a player sees their own cards, and only how many the other has', () => {
  const match = createMatch(game, { seed: 1 });
  match.act(0, 'draw');
  assert.deepEqual([match.view(0).hand.length, match.view(1).counts], [6, [6, 5]]);
  assert.deepEqual(match.view(null).hand, []);
});
