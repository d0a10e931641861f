import { copyData, createMatch, manualClock, seatBot } from '@manyhands/core';
import { describe, expect, test, vi } from 'vitest';
import { bids, fuses, hear, race } from './games.ts';

describe('actions', () => {
  test('a match is played to its end, and then refuses everything', () => {
    const match = createMatch(race);
    for (const seat of [0, 1, 0, 1, 0]) expect(match.act(seat, { add: 2 })).toEqual({ status: 'done' });
    expect([match.outcome(), match.due(), match.actions(1)]).toEqual([{ winners: [0] }, [], []]);
    expect(match.act(1, { add: 1 })).toEqual({ status: 'refused', code: 'game-over' });
  });

  test.each([
    [1, { add: 1 }, 'not-your-turn'],
    [7, { add: 1 }, 'not-your-turn'],
    ['0', { add: 1 }, 'not-your-turn'],
    [0, { add: 3 }, 'illegal-action'],
    [0, { add: '1' }, 'illegal-action'],
    [0, { add: 1, more: true }, 'illegal-action'],
    [0, null, 'illegal-action'],
  ])('seat %j sending %j is refused, and nothing changes', (seat, action, code) => {
    const match = createMatch(race);
    const [before, events, notices] = [match.view(), hear(match.events()), hear(match.notices)];
    expect(match.check(seat, action)).toEqual({ code });
    expect(match.act(seat, action)).toEqual({ status: 'refused', code });
    expect([match.view(), events, match.replay().actions]).toEqual([before, [], []]);
    expect(notices).toEqual([['refused', seat, { code }]]);
  });

  test('several seats are due at once, and a check judges what is not listed', () => {
    const match = createMatch(bids, { players: 3, options: { most: 5 } });
    expect(match.due()).toEqual([0, 1, 2]);
    expect(match.act(2, { bid: 6 })).toEqual({ status: 'refused', code: 'too-high', params: { most: 5 } });
    expect(match.act(2, { bid: 5 }).status).toBe('done');
    expect([match.due(), match.actions(2)]).toEqual([[0, 1], []]);
  });

  test('an action that no replay could hold is refused', () => {
    const match = createMatch(bids);
    const endless = { bid: 1 };
    endless.self = endless;
    expect(match.act(0, endless).code).toBe('illegal-action');
    expect(match.act(0, { bid: 1, when: new Date() }).code).toBe('illegal-action');
    expect(match.act(0, { bid: 1 }).status).toBe('done');
  });

  test('changing a view, a sent action or a replay does not reach the match', () => {
    const match = createMatch(race, { clock: manualClock() });
    const action = { add: 1 };
    match.act(0, action);
    action.add = 9;
    match.view().added.push(9);
    match.replay().actions[0][2].add = 9;
    expect([match.view().added, match.replay().actions]).toEqual([[1], [[0, 0, { add: 1 }]]]);
  });

  test('a wrong number of players is explained', () => {
    expect(() => createMatch(bids, { players: 4 })).toThrow('bids takes 2 or 3 players, not 4.');
  });

  test('rules that throw stop the match, and leave a replay of what went before', () => {
    const match = createMatch(bids, { script: [1, 2, 0] });
    match.act(0, { bid: 1 });
    const [events, notices] = [hear(match.events()), hear(match.notices)];
    expect(() => match.act(1, { bid: 1 })).toThrow('Scripted outcome 4');
    expect([events, notices, match.due()]).toEqual([[], [['failed', expect.any(RangeError)]], []]);
    expect(match.replay().actions).toHaveLength(1);
  });
});

test('views and whispers are for their own seat alone', () => {
  const match = createMatch(bids, { script: [6, 2, 0] });
  const [own, rival, spectator] = [0, 1, null].map((viewer) => hear(match.events(viewer)));
  match.act(0, { bid: 3 });
  expect([match.view(0).die, match.view(1).die, match.view().die]).toEqual([6, 2, null]);
  expect(own).toEqual([
    ['bid', 0],
    ['total', 9],
  ]);
  expect([rival, spectator]).toEqual([[['bid', 0]], [['bid', 0]]]);
});

describe('listeners', () => {
  test('hear an event only when its action is whole', () => {
    const match = createMatch(race);
    const totals = [];
    match.events().on('adding', () => totals.push(match.view().total));
    match.act(0, { add: 2 });
    expect(totals).toEqual([2]);
  });

  test('that act are queued until all have heard the action before', () => {
    const match = createMatch(race);
    const [results, seen] = [[], []];
    match.events().once('adding', () => results.push(match.act(1, { add: 1 }), match.act(1, { add: 1 })));
    match.events().onAny((name) => seen.push(`${name} ${match.view().total}`));
    const notices = hear(match.notices);
    match.act(0, { add: 2 });
    expect(results).toEqual([{ status: 'queued' }, { status: 'queued' }]);
    expect(seen).toEqual(['adding 2', 'added 2', 'adding 3', 'added 3']);
    expect(notices).toEqual([['changed'], ['changed'], ['refused', 1, { code: 'not-your-turn' }]]);
  });

  test('can play a long match without deepening the stack', () => {
    const match = createMatch({
      ...race,
      outcome: ({ total }) => (total >= 50_000 ? { winners: [] } : undefined),
    });
    match.notices.on('changed', () => match.outcome() ?? match.act(match.due()[0], { add: 1 }));
    match.act(0, { add: 1 });
    expect(match.view().total).toBe(50_000);
  });

  test('that throw are reported, and stop nothing', () => {
    const onError = vi.fn();
    const match = createMatch(race, { onError });
    match.events().on('adding', () => null.oops);
    const heard = hear(match.events());
    expect(match.act(0, { add: 1 }).status).toBe('done');
    expect([heard.length, onError.mock.calls.length, match.due()]).toEqual([2, 1, [1]]);
  });
});

describe('real time', () => {
  test('events fire on time though nobody looks, counted from the start of the match', () => {
    const clock = manualClock();
    clock.advance(0.1);
    const match = createMatch(fuses, { clock });
    const times = [];
    match.events().on('bang', () => times.push(match.time()));
    match.act(0, 250.5);
    match.act(0, 100);
    clock.advance(1000);
    expect(times).toEqual([100, 250.5]);
  });

  test('a timer that is a minute late changes nothing, for a listener that acts either', () => {
    let now = 0;
    const match = createMatch(fuses, { clock: { now: () => now, after: () => () => {} } });
    match.events().on('bang', () => match.act(0, 100));
    match.act(0, 100);
    now = 60_000;
    expect([match.view().bangs, match.time()]).toEqual([[100, 200, 300], 300]);
  });

  test('an end that time brings is noticed, even without an event', () => {
    const clock = manualClock();
    const advance = (state, time) => Object.assign(state, { bangs: time >= 40 ? [1, 2, 3] : [] });
    const notices = hear(
      createMatch({ ...fuses, realTime: { advance, nextEvent: () => 40 } }, { clock }).notices,
    );
    clock.advance(40);
    expect(notices).toEqual([['changed']]);
  });

  test('a stopped match stands still', () => {
    const clock = manualClock();
    const match = createMatch(fuses, { clock });
    match.act(0, 100);
    match.stop();
    clock.advance(1000);
    expect([match.view().bangs, match.act(0, 100).code]).toEqual([[], 'game-over']);
  });
});

describe('a seated bot', () => {
  test('gets its own view, after its pace, and only when due', () => {
    const clock = manualClock();
    const match = createMatch(bids, { clock, script: [6, 2], seed: 1 });
    const choose = vi.fn(({ actions }) => actions[0]);
    seatBot(match, 1, { choose }, { clock, pace: 300 });
    clock.advance(299);
    expect(choose).not.toHaveBeenCalled();
    clock.advance(5000);
    expect(choose.mock.calls).toEqual([
      [
        {
          seat: 1,
          view: { die: 2, placed: [false, false] },
          actions: [{ bid: 0 }],
          chance: expect.anything(),
        },
      ],
    ]);
  });

  test('may wait, and can be taken away', () => {
    const clock = manualClock();
    const choose = vi.fn();
    const unseat = seatBot(createMatch(fuses, { clock }), 0, { choose }, { clock, pace: 0 });
    clock.advance(3);
    unseat();
    clock.advance(3);
    expect(choose).toHaveBeenCalledTimes(3);
  });
});

test('copyData copies plain data deeply, and names what it cannot copy', () => {
  const data = { list: [{ a: 1 }], bytes: Uint8Array.of(1), ...JSON.parse('{ "__proto__": { "b": 2 } }') };
  const copy = copyData(data);
  expect(copy).toEqual(data);
  copy.list[0].a = 2;
  copy.bytes[0] = 2;
  expect([data.list[0].a, data.bytes[0], copy.b]).toEqual([1, 1, undefined]);
  expect(() => copyData({ seen: new Set() })).toThrow('A Set is not plain data');
});
