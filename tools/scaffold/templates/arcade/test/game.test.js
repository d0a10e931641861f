import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, manualClock } from '@manyhands/core';
import { game } from '../index.js';

test('a paddle moves until it is stopped', () => {
  const clock = manualClock();
  const match = createMatch(game, { clock, seed: 1 });
  match.act(0, -1);
  clock.advance(200);
  match.act(0, 0);
  clock.advance(200);
  assert.equal(match.view().paddles[0].y, 90);
});
