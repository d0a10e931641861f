import { playMatch, randomBot, searchBot, withGeneralBots } from '@manyhands/arena';
import { seededChance } from '@manyhands/core';
import { expect, test } from 'vitest';
import { auction, endless, idle, nim, orchard, quickDraw } from './games.ts';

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

const choices = (game, settings) =>
  Array.from({ length: 12 }, (_, seed) => {
    const turn = { view: game.setup(), seat: 0, actions: game.actions(), chance: seededChance(seed) };
    return searchBot(game, settings).choose(turn).type;
  });

test('with progress it finds what pays later in a game too long to imagine, in any unit', () => {
  for (const unit of [1, 1000, 0.001]) {
    const game = { ...orchard, progress: (state, seat) => unit * orchard.progress(state, seat) };
    expect(new Set(choices(game, { steps: 1500 }))).toEqual(new Set(['plant']));
  }
  expect(new Set(choices({ ...orchard, progress: undefined }, { steps: 1500 })).size).toBe(3);
});

test('progress helps in a game for one player too', () => {
  const apply = (state, seat, action, tools) => {
    orchard.apply(state, seat, action, tools);
    state.turn = 0;
  };
  expect(new Set(choices({ ...orchard, players: [1], apply }, { steps: 1500 }))).toEqual(new Set(['plant']));
});

test('a progress that tells nothing does no harm, and any budget gives a legal move', () => {
  const perfect = { choose: ({ view }) => view.sticks % 4 || 1 };
  for (const progress of [() => 7, () => Number.NaN, () => undefined]) {
    const game = { ...nim, progress };
    expect(playMatch(game, [searchBot(game), perfect], { seed: 1 }).winners).toEqual([0]);
  }
  for (const steps of [1, 2, 3, 50])
    for (const type of choices(orchard, { steps })) expect(['rest', 'plant', 'spend']).toContain(type);
});

test('it leaves the view as it was', () => {
  const view = orchard.setup();
  searchBot(orchard, { steps: 500 }).choose({
    view,
    seat: 0,
    actions: orchard.actions(),
    chance: seededChance(1),
  });
  expect(view).toEqual(orchard.setup());
});

test('a game with no bots gets it as its usual opponent, in real time too', () => {
  const { normal } = withGeneralBots({ game: quickDraw }).bots;
  expect(playMatch(quickDraw, [idle, normal], { seed: 1 }).winners).toEqual([1]);
  expect(withGeneralBots({ game: nim, bots: { easy: idle } }).bots).toEqual({ easy: idle });
});
