import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch } from '@manyhands/core';

// "npm test" builds src into dist first.
const { game } = await import(new URL('../dist/index.js', import.meta.url));

// A script says what the dice will show. With a 2, the match starts with 12 sticks.
const start = () => createMatch(game, { script: [2] });

test('whoever takes the last stick wins', () => {
  const match = start();
  for (const seat of [0, 1, 0, 1]) match.act(seat, 3);
  assert.deepEqual(match.outcome(), { winners: [1] });
});

test('nobody may take four', () => {
  assert.equal(start().act(0, 4).status, 'refused');
});
