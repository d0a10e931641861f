import { playMatch, randomBot, searchBot } from '@manyhands/arena';
import { seededChance } from '@manyhands/core';
import { expect, test } from 'vitest';
import { auction, endless, idle, nim, quickDraw } from './games.ts';

const random = randomBot();
const seeds = [1, 2, 3, 4, 5];

test('finds the forced win of a game that it has never seen', () => {
  const perfect = { choose: ({ view }) => view.sticks % 4 || 1 };
  for (const seed of seeds) expect(playMatch(nim, [searchBot(nim), perfect], { seed }).winners).toEqual([0]);
});

test('guesses at secrets when several seats are due', () => {
  const bot = searchBot(auction, { steps: 1000 });
  for (const other of [0, 'made']) {
    const turn = { view: { bids: [other, 0] }, seat: 1, actions: auction.actions(), chance: seededChance(1) };
    expect(bot.choose(turn)).toEqual({ bid: 3 });
  }
});

test('still plays legally when a game has secrets and no guess', () => {
  const blind = { ...auction, guess: undefined };
  expect(playMatch(blind, [searchBot(blind), random], { seed: 1 }).finished).toBe(true);
});

test('waits for its moment in real time', () => {
  const { winners, replay } = playMatch(quickDraw, [idle, searchBot(quickDraw, { steps: 1000 })], {
    seed: 1,
    replay: true,
  });
  expect([winners, replay.actions]).toEqual([[1], [[5200, 1, 'fire']]]);
});

test('keeps to its budget in a game that never ends', () => {
  let applied = 0;
  const counted = { ...endless, apply: () => applied++ };
  const turn = { view: { moves: 0 }, seat: 0, actions: endless.actions(), chance: seededChance(1) };
  expect(endless.actions()).toContain(searchBot(counted, { steps: 6000 }).choose(turn));
  expect(applied).toBe(6000);
  expect(() => searchBot(nim, { steps: 0 })).toThrow('whole number from 1');
});
