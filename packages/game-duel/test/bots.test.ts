import { createMatch, manualClock, seatBot } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { greedy, random } from '@manyhands/game-duel/bots';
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

test('both bots beat a player who does nothing', () => {
  expect([winnerOf([null, greedy], 1), winnerOf([random, null], 1)]).toEqual([1, 0]);
});

test('greedy beats random from either seat', () => {
  const won = seeds.filter(
    (seed) => winnerOf(seed % 2 ? [random, greedy] : [greedy, random], seed) === seed % 2,
  );
  expect(won.length).toBeGreaterThanOrEqual(18);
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
  expect([0, 1, 2, 3]).toContain(winnerOf([greedy, random, random, random], 1, { soldiers }));
});
