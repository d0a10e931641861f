import { createMatch, manualClock, resumeMatch, seededChance } from '@manyhands/core';
import { demonstration, island } from '@manyhands/game-island';
import { greedy, strong } from '@manyhands/game-island/bots';
import { describe, expect, test } from 'vitest';
import { house, playOut, position, some, standard } from './positions.ts';

test.each(['house', 'standard'])('greedy beats three random players under %s rules', (rules) => {
  const wins = [...Array(40).keys()].filter((seed) => {
    const match = createMatch(island, { players: 4, seed, options: { rules } });
    return playOut(match, seed, { bots: { [seed % 4]: greedy } }).outcome().winners[0] === seed % 4;
  });
  expect(wins.length).toBeGreaterThanOrEqual(38);
});

const choice = (bot, game, seat) =>
  bot.choose({ seat, view: game.view(seat), actions: game.actions(seat), chance: seededChance(1) });

describe.each([
  ['greedy', greedy],
  ['strong', strong],
])('%s', (_, bot) => {
  const nearCity = { settlements: [19, 36], hand: { ore: 2, wheat: 2, wood: 1 } };
  const rival = { settlements: [41, 43] };
  const third = { settlements: [9, 11] };

  test.each([
    ['takes the ore that completes a city', {}, { ore: 1 }, { wood: 1 }, 'accept'],
    ['keeps what it needs', {}, { wood: 1 }, { ore: 1 }, 'decline'],
    ['does not overpay', {}, { wool: 1 }, { wood: 1, wheat: 2 }, 'decline'],
    [
      'does not help a rival who is about to win',
      { settlements: [], cities: [41, 43, 50, 54] },
      { ore: 1 },
      { wood: 1 },
      'decline',
    ],
  ])('%s', (_, changes, give, get, type) => {
    const game = standard([{ ...rival, ...changes, hand: give }, nearCity, third]);
    game.allows(0, { type: 'offer', give, get });
    expect(choice(bot, game, 1)).toEqual({ type });
  });

  test('asks for the card that it lacks, waits for every answer, and keeps its word', () => {
    const game = house([nearCity, { ...rival, hand: { ore: 1 } }, { ...third, hand: { ore: 1 } }]);
    const offer = choice(bot, game, 0);
    expect(offer).toEqual({ type: 'offer', give: { wood: 1 }, get: { ore: 1 } });
    game.allows(0, offer);
    game.allows(1, { type: 'accept' });
    expect(choice(bot, game, 0)).toBeUndefined();
    game.allows(2, { type: 'decline' });
    expect(choice(bot, game, 0)).toEqual({ type: 'accept', from: 1 });
  });

  test.each(['house', 'standard'])(
    'does not pester players who refuse everything, under %s rules',
    (rules) => {
      const match = createMatch(island, { seed: 2, options: { rules } });
      const turns = [];
      match.events().on('turn', () => turns.push([]));
      match.events().on('offered', ({ give, get }) => turns.at(-1).push(JSON.stringify([give, get])));
      const stubborn = { choose: ({ actions }) => actions.at(-1) };
      playOut(match, 2, { bots: [bot, stubborn, stubborn] });
      expect(Math.max(...turns.map((offers) => offers.length))).toBe(2);
      for (const offers of turns) expect([...new Set(offers)]).toEqual(offers);
    },
  );

  test('chooses alike whatever cards the others hide', () => {
    const mine = { ...nearCity, hand: { ...nearCity.hand, wool: 1, knight: 1, monopoly: 1 } };
    const hands = [
      { ore: 3, victory: 1 },
      { brick: 2, wool: 1, knight: 1 },
    ];
    const [one, other] = [hands, hands.toReversed()].map(([first, second]) =>
      standard([mine, { ...rival, hand: first }, { ...third, hand: second }]),
    );
    expect(one.hand(1)).not.toEqual(other.hand(1));
    expect(choice(bot, one, 0)).toEqual(choice(bot, other, 0));
  });

  test('makes its whole discard at once', () => {
    const game = standard([{ ...nearCity, hand: { wood: 6, ore: 3 } }, rival, third], {
      rolled: false,
      script: [3, 4],
    });
    game.allows(0, { type: 'roll' });
    game.allows(0, choice(bot, game, 0));
    expect(game.view().phase).toBe('robber');
  });
});

test('strong sees a win that takes two bank trades and three roads', () => {
  const mine = { cities: [19, 36, 9, 11], roads: [23, 28], hand: { ore: 4, wool: 4, wood: 2, brick: 2 } };
  const game = position({ rules: 'standard', offersPerTurn: 0 }, [mine]);
  for (let step = 0; step < 5; step++) game.allows(0, choice(strong, game, 0));
  expect(game.outcome()).toEqual({ winners: [0] });
});

test.each([
  [
    2,
    { rules: 'standard', hands: 'open', yearOfPlenty: 'spend', cardBeforeRoll: 'ends-turn', pointsToWin: 6 },
  ],
  [3, { rules: 'house', hands: 'hidden', robber: true, bank: 'limited', pointsToWin: 6 }],
  [4, { rules: 'house', pointsToWin: 7 }],
])('strong plays legally with %i players and %o, and a seed repeats the match', (players, options) => {
  const play = () => {
    const match = createMatch(island, { players, seed: 3, options, clock: manualClock() });
    return playOut(match, 3, { bots: [strong, greedy, strong, greedy] }).replay();
  };
  expect(play()).toEqual(play());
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
