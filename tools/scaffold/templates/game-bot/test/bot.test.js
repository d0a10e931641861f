import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, manualClock, seededChance } from '@manyhands/core';
import * as exported from '@sample/game';
import { bot } from '../index.js';

const parts = Object.values(exported).flatMap((part) => [part, part?.game]);
const game = parts.find((part) => part?.id === bot.game);

test('its first move is allowed', () => {
  const match = createMatch(game, { seed: 1, clock: manualClock() });
  const [seat] = match.due();
  const turn = { seat, view: match.view(seat), actions: match.actions(seat), chance: seededChance(1) };
  const action = bot.choose(turn);
  assert.ok(action === undefined ? game.realTime : match.act(seat, action).status === 'done');
});
