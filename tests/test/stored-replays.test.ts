import { readFileSync } from 'node:fs';
import { resumeMatch } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { island } from '@manyhands/game-island';
import { expect, test } from 'vitest';

// These hold only a seed, so even a change in the order of the rules' draws would spoil them.
test.each([
  ['duel', duel, [0], [8, 0, 0]],
  ['island-house', island, [0], [10, 6, 5]],
  ['island-standard', island, [3], [7, 3, 6, 10]],
])('the stored %s replay opens whole', (name, game, winners, scores) => {
  const saved = JSON.parse(readFileSync(new URL(`stored/${name}.replay`, import.meta.url), 'utf8'));
  const match = resumeMatch(game, saved);
  const { players, castles } = match.view();
  expect(match.outcome()).toEqual({ winners });
  expect(players?.map(({ points }) => points) ?? castles.map(({ health }) => health)).toEqual(scores);
  expect(match.replay()).toEqual(saved);
});
