import { expect, test } from 'vitest';
import { aboutToRoll, ROLL, standard } from './positions.ts';

test('whoever made an offer is waited for only when all have answered', () => {
  const game = standard([{ hand: { wood: 1 } }, { hand: { ore: 1 } }, {}]);
  expect(game.awaited()).toEqual([0]);
  game.allows(0, { type: 'offer', give: { wood: 1 }, get: { ore: 1 } });
  expect([game.due(), game.awaited()]).toEqual([
    [1, 2, 0],
    [1, 2],
  ]);
  game.allows(1, { type: 'accept' });
  expect(game.awaited()).toEqual([2]);
  game.allows(2, { type: 'decline' });
  expect(game.awaited()).toEqual([0]);
  game.stop();
  expect(game.awaited()).toEqual([]);
});

test('all who must discard are waited for, also the one who rolled', () => {
  const game = standard([{ hand: { wood: 8 } }, {}, { hand: { ore: 8 } }], aboutToRoll(3, 4));
  game.allows(0, ROLL);
  expect(game.awaited()).toEqual([0, 2]);
});
