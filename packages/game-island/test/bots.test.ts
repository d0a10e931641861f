import { createMatch, resumeMatch, seededChance } from '@manyhands/core';
import { demonstration, island } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { expect, test } from 'vitest';
import { playOut, some, standard } from './positions.ts';

test.each(['house', 'standard'])('greedy beats three random players under %s rules', (rules) => {
  const wins = [...Array(40).keys()].filter((seed) => {
    const match = createMatch(island, { players: 4, seed, options: { rules } });
    return playOut(match, seed, { bots: { [seed % 4]: greedy } }).outcome().winners[0] === seed % 4;
  });
  expect(wins.length).toBeGreaterThanOrEqual(38);
});

test.each([
  ['takes the ore that completes a city', {}, { ore: 1 }, { wood: 1 }, 'accept'],
  ['keeps what it needs', {}, { wood: 1 }, { ore: 1 }, 'decline'],
  ['does not overpay', {}, { wool: 1 }, { wood: 1, wheat: 2 }, 'decline'],
  [
    'does not help a rival who is about to win',
    { cities: [41, 43, 50, 54] },
    { ore: 1 },
    { wood: 1 },
    'decline',
  ],
])('greedy %s', (_, rival, give, get, type) => {
  const game = standard([
    { ...rival, hand: give },
    { settlements: [19], hand: { ore: 2, wheat: 2, wood: 1 } },
  ]);
  game.allows(0, { type: 'offer', give, get });
  const turn = { seat: 1, view: game.view(1), actions: game.actions(1), chance: seededChance(1) };
  expect(greedy.choose(turn)).toEqual({ type });
});

test('greedy makes its whole discard at once', () => {
  const match = createMatch(island, { players: 4, seed: 1, options: { rules: 'standard' } });
  const stillOwed = [];
  match.events().on('discarded', ({ seat }) => stillOwed.push(match.view().players[seat].toDiscard));
  playOut(match, 1, { bots: [greedy, greedy, greedy, greedy] });
  expect(new Set(stillOwed)).toEqual(new Set([0]));
});

test('the demonstration plays the set-up and exactly two rounds', () => {
  const totals = [];
  const match = resumeMatch(island, demonstration, {
    watch: (watched) => watched.events().on('rolled', ({ total }) => totals.push(total)),
  });
  expect(totals).toEqual([6, 8, 9, 5, 12, 10]);
  expect(match.view()).toMatchObject({ ruleSet: 'house', turn: 7, current: 0, phase: 'roll' });
  expect(match.view().players.map(({ points, hand }) => [points, some(hand)])).toEqual([
    [4, { victory: 1 }],
    [4, { brick: 2, ore: 1 }],
    [3, { brick: 1 }],
  ]);
});
