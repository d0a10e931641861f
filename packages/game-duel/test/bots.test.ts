import { createMatch, manualClock, seatBot } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { greedy, random, strong } from '@manyhands/game-duel/bots';
import { expect, test } from 'vitest';

function winnerOf(bots, seed, options = {}) {
  const clock = manualClock();
  const match = createMatch(duel, { clock, options, players: bots.length });
  const refusals = [];
  match.notices.on('refused', (...refusal) => refusals.push(refusal));
  for (const [seat, bot] of bots.entries())
    if (bot) seatBot(match, seat, bot, { clock, seed: `${seed} ${seat}` });
  clock.advance(600_000);
  expect(refusals).toEqual([]);
  return match.outcome()?.winners[0];
}

const seeds = [...Array(20).keys()];

test('all bots beat a player who does nothing', () => {
  expect([winnerOf([null, greedy], 1), winnerOf([random, null], 1), winnerOf([strong, null], 1)]).toEqual([
    1, 0, 0,
  ]);
});

const sending = (id) => ({ choose: ({ actions }) => actions.find(({ soldier }) => soldier === id) });
const winsOf = (bot, rival) =>
  seeds.filter((seed) => winnerOf(seed % 2 ? [rival, bot] : [bot, rival], seed) === seed % 2).length;

test.each([
  ['greedy beats random', greedy, random],
  ['greedy beats a stream of small soldiers', greedy, sending('3')],
  ['strong beats greedy', strong, greedy],
  ['strong beats a stream of small soldiers', strong, sending('3')],
  ['strong beats a player who sends every giant at once', strong, sending('10')],
])('%s from either seat', (_, bot, rival) => {
  expect(winsOf(bot, rival)).toBeGreaterThanOrEqual(18);
});

test('sending every giant at once beats greedy only sometimes', () => {
  expect(winsOf(sending('10'), greedy)).toSatisfy((wins) => wins > 2 && wins < 16);
});

test('a patient player can beat greedy', () => {
  // Lets small soldiers through while it can afford to, and keeps its coins for giants.
  const patient = {
    choose({ view: { soldiers, castles }, actions }) {
      const giants = (seat) => soldiers.filter(({ from, power }) => from === seat && power === 9).length;
      const strike = giants(1) > giants(0) || soldiers.some(({ from }) => from === 1) || castles[1].coins < 5;
      return strike ? actions.find(({ soldier }) => soldier === '10') : undefined;
    },
  };
  expect(seeds.filter((seed) => winnerOf([patient, greedy], seed) === 0).length).toBeGreaterThan(15);
});

test('they play with other soldiers and four castles', () => {
  const soldiers = { scout: { cost: 1, power: 1, speed: 3 }, ram: { cost: 6, power: 7, speed: 0.5 } };
  for (const bot of [greedy, strong]) {
    expect([0, 1, 2, 3]).toContain(winnerOf([bot, random, random, random], 1, { soldiers }));
  }
});
