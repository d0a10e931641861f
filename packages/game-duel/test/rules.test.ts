import { createMatch, manualClock, resumeMatch, seededChance } from '@manyhands/core';
import { duel, standardOptions } from '@manyhands/game-duel';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

function start(options = {}, players = 2) {
  const clock = manualClock();
  const match = createMatch(duel, { clock, options, players });
  const events = [];
  match
    .events()
    .onAny((name, ...args) => name !== 'soldier trained' && events.push([match.time(), name, ...args]));
  return {
    match,
    events,
    at: (time) => clock.advance(time - clock.now()),
    train: (seat, soldier, target = undefined) => match.act(seat, { soldier, target }),
    health: () => match.view().castles.map((castle) => castle.health),
    field: () => match.view().soldiers.map(({ from, power, distance }) => [from, power, distance]),
    deaths: () => events.flatMap(([time, name, { id }]) => (name === 'soldier died' ? [[time, id]] : [])),
  };
}

describe('the standard duel', () => {
  test('a coin comes at each whole second, before an order given at it', () => {
    const { at, train, match } = start();
    at(2999);
    expect(train(0, '3')).toEqual({ status: 'refused', code: 'too-few-coins', params: { count: 1 } });
    expect(match.actions(0)).toEqual([]);
    at(3000);
    expect(match.actions(0)).toEqual([{ soldier: '3', target: 1 }]);
    expect(train(0, '3').status).toBe('done');
    expect(match.view().castles.map(({ coins }) => coins)).toEqual([0, 3]);
  });

  test('equals both die, on a half millisecond if that is when they meet', () => {
    const { at, train, deaths, field } = start();
    at(3000);
    train(0, '3');
    at(3001);
    train(1, '3');
    at(9000);
    expect([deaths(), field()]).toEqual([
      [
        [5500.5, 1],
        [5500.5, 2],
      ],
      [],
    ]);
  });

  test('soldiers trained together fight in training order, and the stronger keeps its power', () => {
    const { at, train, deaths, field } = start();
    at(20_000);
    for (const [seat, soldier] of [
      [0, '3'],
      [0, '10'],
      [0, '3'],
      [1, '3'],
      [1, '3'],
      [1, '3'],
    ])
      train(seat, soldier);
    at(23_000);
    expect(deaths().map(([, id]) => id)).toEqual([1, 4, 5, 6]);
    expect(field()).toEqual([
      [0, 9, 3],
      [0, 2, 3],
    ]);
  });

  test('an arrival is a hit, not a death, and comes before a defender ordered at that instant', () => {
    const { at, train, health, deaths, field } = start();
    at(10_000);
    train(0, '3');
    at(15_000);
    train(1, '10');
    expect([health(), deaths(), field()]).toEqual([[20, 18], [], [[1, 9, 0]]]);
  });

  test('the last instant is finished, and then the field freezes', () => {
    const { at, train, events, field, health, match } = start();
    at(40_000);
    for (const soldier of ['10', '10', '10', '3']) train(0, soldier);
    at(41_000);
    train(0, '3');
    at(99_000);
    expect(events.map(([, name, seat, damage]) => [name, seat, damage])).toEqual([
      ...[9, 9, 2, 0].map((damage) => ['castle hit', 1, damage]),
      ['castle fell', 1, undefined],
      ['game over', 0, undefined],
    ]);
    expect([health(), field(), match.outcome()]).toEqual([[20, 0], [[0, 2, 4]], { winners: [0] }]);
    expect(train(0, '3').code).toBe('game-over');
  });

  test.each([
    [null, 'unknown-soldier'],
    [{ soldier: 3 }, 'unknown-soldier'],
    [{ soldier: 'constructor' }, 'unknown-soldier'],
    [{ soldier: '3', target: 0 }, 'no-such-target'],
    [{ soldier: '3', target: 2 }, 'no-such-target'],
    [{ soldier: '3', target: '1' }, 'no-such-target'],
  ])('%j is refused', (action, code) => {
    const { at, match } = start();
    at(5000);
    expect(match.act(0, action).code).toBe(code);
  });
});

describe('options', () => {
  test('distance, health and income', () => {
    const { at, train, health, match } = start({ distance: 2, health: 5, income: 0.1 });
    at(29_999);
    expect(train(0, '3').code).toBe('too-few-coins');
    at(30_000);
    train(0, '3');
    at(32_000);
    expect([health(), match.view().castles[0].coins]).toEqual([[5, 3], 0.2]);
  });

  test('a fast soldier overtakes its own side and fights first', () => {
    const { at, train, deaths } = start({
      soldiers: { ...standardOptions.soldiers, scout: { cost: 1, power: 1, speed: 4 } },
    });
    at(20_000);
    train(0, '10');
    train(1, '3');
    at(21_000);
    train(0, 'scout');
    at(23_000);
    expect(deaths()).toEqual([
      [21_800, 3],
      [22_500, 2],
    ]);
  });

  test('soldiers of awkward speeds who reach one place at once fight in training order', () => {
    const soldiers = {
      slow: { cost: 1, power: 1, speed: 0.1 },
      quick: { cost: 1, power: 1, speed: 0.3 },
      foe: { cost: 1, power: 1, speed: 0.7 },
    };
    for (let first = 5000; first < 5200; first += 7) {
      const { at, train, deaths } = start({ soldiers, distance: 2.4 });
      at(first);
      train(0, 'slow');
      train(1, 'foe');
      at(first + 2000);
      train(0, 'quick');
      at(first + 3000);
      expect(deaths()).toEqual([
        [first + 3000, 1],
        [first + 3000, 2],
      ]);
    }
  });

  test.each([
    [{ helth: 5 }, 'no option helth. It has soldiers, distance, health, income'],
    [{ health: '20' }, 'health must be a number from 0.001 to 1000000, not the text "20"'],
    [{ distance: 0 }, 'distance must be'],
    [{ income: Number.NaN }, 'income must be'],
    [{ soldiers: {} }, 'must name 1 to 50 kinds'],
    [{ soldiers: { a: { cost: 1 } } }, 'soldiers.a.power must be'],
    [{ soldiers: { a: null } }, 'soldiers.a.cost must be'],
    [{ soldiers: { a: { cost: 1, power: 1, sped: 2 } } }, 'no option soldiers.a.sped'],
  ])('%j is explained', (options, words) => expect(() => start(options)).toThrow(words));
});

describe('more castles', () => {
  test('soldiers meet only in their own lane, and go by default against the next castle', () => {
    const { at, train, health, deaths } = start({}, 3);
    at(3000);
    for (const seat of [0, 1, 2]) train(seat, '3');
    at(8000);
    expect([health(), deaths()]).toEqual([[18, 18, 18], []]);
    train(2, '3', 1);
    train(1, '3');
    at(13_000);
    expect(deaths()).toHaveLength(2);
  });

  test("a fallen castle's soldiers, and those sent against it, leave without dying", () => {
    const { at, train, field, deaths, match } = start({ health: 2 }, 4);
    at(10_000);
    train(0, '3');
    at(11_000);
    train(1, '3', 2);
    train(3, '3', 1);
    train(3, '3', 2);
    at(15_000);
    expect([field(), deaths(), match.due()]).toEqual([[[3, 2, 4]], [], [0, 2, 3]]);
    expect([train(1, '3').code, train(0, '3', 1).code]).toEqual(['not-your-turn', 'no-such-target']);
    train(0, '3');
    expect(match.view().soldiers.at(-1).to).toBe(2);
  });

  test('when the last castles fall at one instant, it is a draw', () => {
    const { at, train, match, events } = start({ health: 2 }, 3);
    at(3000);
    for (const seat of [0, 1, 2]) train(seat, '3');
    at(8000);
    expect([match.outcome(), events.at(-1)]).toEqual([{ winners: [] }, [8000, 'game over', null]]);
  });
});

test('any duel is the same however often it is looked at, and again from its replay or a guess', () => {
  const kind = fc.record({
    cost: fc.integer({ min: 1, max: 4 }),
    power: fc.integer({ min: 1, max: 3 }),
    speed: fc.constantFrom(0.3, 0.7, 1, 3),
  });
  const order = fc.tuple(
    fc.constantFrom(0, 1, 250, 1000, 1700),
    fc.nat(3),
    fc.constantFrom('a', 'b', 'c'),
    fc.nat(3),
  );
  const kinds = fc.record({ a: kind, b: kind, c: kind });
  const orders = fc.array(order, { maxLength: 80, size: 'max' });
  const property = fc.property(kinds, fc.constantFrom(2, 3, 4), orders, (soldiers, players, orders) => {
    const [unseen, watched] = [Infinity, 97].map((frame) => {
      const played = start({ soldiers, health: 6 }, players);
      let time = 0;
      for (const [wait, seat, soldier, target] of orders) {
        for (let look = time + frame; look < time + wait; look += frame) {
          played.at(look);
          played.field();
        }
        time += wait;
        played.at(time);
        played.train(seat % players, soldier, target % players);
      }
      return played;
    });
    const view = unseen.match.view();
    expect([watched.events, watched.match.view()]).toEqual([unseen.events, view]);
    expect(resumeMatch(duel, watched.match.replay(), { clock: manualClock() }).view()).toEqual(view);

    const chance = seededChance(1);
    const guessed = duel.guess(view, 0, chance);
    duel.realTime.advance(guessed, view.time + 20_000, { chance, emit() {}, whisper() {} });
    unseen.at(orders.reduce((sum, [wait]) => sum + wait, 20_000));
    expect(duel.view(guessed, 0)).toEqual(unseen.match.view());
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});
