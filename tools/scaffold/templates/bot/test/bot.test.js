import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, manualClock, seatBot } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { bot } from '../index.js';

test('it beats a castle that does nothing', () => {
  const clock = manualClock();
  const match = createMatch(duel, { clock });
  seatBot(match, 0, bot, { clock, seed: 1 });
  clock.advance(120_000);
  assert.deepEqual(match.outcome(), { winners: [0] });
});
