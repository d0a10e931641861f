import { estimateChances, playMatch, randomBot, sketchChances, winShare } from '@manyhands/arena';
import { createMatch, manualClock, resumeMatch } from '@manyhands/core';
import { describe, expect, test } from 'vitest';
import { auction, endless, idle, nim, orchard, quickDraw } from './games.ts';

const random = randomBot();
const always = (action) => ({ choose: () => action });

describe('playMatch', () => {
  test('a seed repeats a match, and its replay gives the same winner', () => {
    const play = (seed) =>
      playMatch(nim, [random, random], { seed, options: { sticks: 40 }, names: ['a', 'b'], replay: true });
    const result = play(1);
    expect(play(1)).toEqual(result);
    expect(play(2).replay.actions).not.toEqual(result.replay.actions);
    expect(result.replay.actions).toHaveLength(result.actions);
    expect(resumeMatch(nim, result.replay).outcome()).toEqual({ winners: result.winners });
  });

  test('plays the same match with a replay as without', () => {
    const check = ({ sticks }, _seat, count) =>
      count > Math.min(sticks, 3) ? { code: 'too-many' } : undefined;
    const setup = ({ chance }) => ({ sticks: 20 + chance.below(20), turn: 0 });
    const wild = { choose: ({ chance, actions }) => (chance.below(20) ? chance.pick(actions) : 4) };
    const kinds = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const play = (replay) => playMatch({ ...nim, setup, check }, [random, wild], { seed, replay });
      const { replay: _, ...result } = play(true);
      expect(play(false)).toEqual(result);
      kinds.add(result.fault?.kind);
    }
    expect(kinds).toEqual(new Set([undefined, 'illegal']));
  });

  test('asks every seat that is due, and tells a draw from an unfinished match', () => {
    const bots = [always({ bid: 2 }), always({ bid: 2 })];
    expect(playMatch(auction, bots, { seed: 1 })).toEqual({ finished: true, winners: [], actions: 2 });
  });

  test('stops at each cap', () => {
    const play = (caps) => playMatch(endless, [random, random], { seed: 1, ...caps });
    expect(play({})).toEqual({ finished: false, winners: [], actions: 20_000 });
    expect(play({ maxActions: 7 }).actions).toBe(7);
    expect(play({ turnsLeft: ({ moves }) => 10 - Math.floor(moves / 3) }).actions).toBe(30);
    const timed = playMatch(quickDraw, [idle, idle], { seed: 1, maxTime: 9000, replay: true });
    expect(timed).toMatchObject({ finished: false, replay: { time: 9000 } });
  });

  test('in real time, asks at the pace given', () => {
    const patient = { choose: ({ view }) => (view.elapsed >= 5000 ? 'fire' : undefined) };
    const { replay, winners } = playMatch(quickDraw, [idle, patient], { seed: 1, pace: 300, replay: true });
    expect([winners, replay.actions]).toEqual([[1], [[5100, 1, 'fire']]]);
  });

  test.each([
    ['threw', { choose: ({ view }) => view.no.such }, /^threw TypeError/],
    ['illegal', always(9), /^played 9, which was refused \(illegal-action\)$/],
    ['illegal', { choose: async () => 1 }, /^played a promise/],
    ['stalled', idle, /chose nothing/],
  ])('names the seat whose bot %s', (kind, bot, message) => {
    expect(playMatch(nim, [random, bot], { seed: 1 })).toMatchObject({
      finished: false,
      actions: 1,
      fault: { seat: 1, kind, message: expect.stringMatching(message) },
    });
  });

  test('blames no bot for broken rules', () => {
    const broken = () => {
      throw new Error('broken');
    };
    const reader = { choose: ({ view }) => view && 1 };
    expect(() => playMatch({ ...nim, apply: broken }, [random, random], { seed: 1 })).toThrow('broken');
    expect(() => playMatch({ ...nim, view: broken }, [reader, reader], { seed: 1 })).toThrow('broken');
  });

  test('makes a view only for a bot that reads it, and only its own', () => {
    const viewers = [];
    const view = (state, viewer) => viewers.push(viewer) && { ...state };
    const nosy = {
      choose(turn) {
        turn.seat = 0;
        return Math.min({ ...turn }.view.sticks, turn.view.sticks, 1);
      },
    };
    playMatch({ ...nim, view }, [always(1), nosy], { seed: 1, options: { sticks: 4 } });
    expect(viewers).toEqual([1, 1]);
  });
});

test('a random bot is spared the list if the game has anyAction, and plays the same match', () => {
  let listed = 0;
  const quick = {
    ...nim,
    check: () => undefined,
    actions(state) {
      listed++;
      return nim.actions(state);
    },
    anyAction: (state, _, chance) => chance.pick(nim.actions(state)),
  };
  const play = (game, bots, more) => playMatch(game, bots, { seed: 1, options: { sticks: 99 }, ...more });
  for (const more of [{}, { maxActions: 7 }])
    expect(play(quick, [random, random], more)).toEqual(play(nim, [random, random], more));
  expect(listed).toBe(0);
  // A bot that is only built on the random one is still asked.
  expect(play(quick, [random, { ...random, choose: () => 1 }])).toEqual(play(nim, [random, always(1)]));
  expect(listed).toBeGreaterThan(0);
});

describe('sketchChances', () => {
  test('agrees with the odds of random play in a game with no progress', () => {
    const { replay } = playMatch(nim, [always(1), always(1)], {
      seed: 1,
      options: { sticks: 5 },
      replay: true,
    });
    expect(sketchChances(nim, replay, { step: 2, playouts: 2000 }).wins[0]).toBeCloseTo(1 / 2, 1);
    expect(sketchChances(nim, replay)).toEqual({ wins: [1, 0], draw: 0, unfinished: 0 });
  });

  test('favours whoever is ahead in a game that is too long to play out', () => {
    const bots = [always({ type: 'spend' }), always({ type: 'plant' })];
    const { replay } = playMatch(orchard, bots, { seed: 1, maxActions: 100, replay: true });
    expect(sketchChances(orchard, replay, { step: 0, playouts: 400 }).wins[1]).toBeCloseTo(0.5, 0.7);
    expect(sketchChances(orchard, replay).wins).toEqual([0, 1]);
  });
});

describe('estimateChances', () => {
  const { replay } = playMatch(nim, [always(1), always(1)], {
    seed: 1,
    options: { sticks: 5 },
    replay: true,
  });

  test('agrees with the odds of random play', () => {
    // From three sticks: take all (1/3), or take one and see the other take one (1/6).
    const chances = estimateChances(nim, replay, { step: 2, playouts: 2000 });
    expect(chances.wins[0]).toBeCloseTo(1 / 2, 1);
    expect(estimateChances(nim, replay, { step: 2, playouts: 2000 })).toEqual(chances);
    expect(estimateChances(nim, replay)).toEqual({ wins: [1, 0], draw: 0, unfinished: 0 });
  });

  test('plays on with the bot given', () => {
    const bot = { choose: ({ view }) => view.sticks % 4 || 1 };
    expect(estimateChances(nim, replay, { step: 2, bot }).wins).toEqual([1, 0]);
    expect(() => estimateChances(nim, replay, { step: 2, bot: always(7) })).toThrow('seat 0 played 7');
  });

  test('goes on from the time of a real-time match', () => {
    const clock = manualClock();
    const match = createMatch(quickDraw, { clock });
    const chances = (bot) => estimateChances(quickDraw, match.replay(), { bot, playouts: 2 });
    expect(chances(always('fire')).wins).toEqual([0, 1]);
    clock.advance(6000);
    expect(chances(always('fire')).wins).toEqual([1, 0]);
    expect(chances(idle).unfinished).toBe(1);
  });
});

test("winShare gives Wilson's interval", () => {
  const { low, high } = winShare(50, 100);
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.4038', '0.5962']);
  expect(winShare(0, 10)).toEqual({ share: 0, low: 0, high: expect.closeTo(0.2775, 3) });
});
