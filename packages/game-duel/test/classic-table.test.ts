import { createMatch, manualClock, seededChance } from '@manyhands/core';
import { classicTable, createClassicEngine, duel } from '@manyhands/game-duel';
import { expect, test } from 'vitest';

/** The three functions alone, with no coins or events to lean on. `change` may spoil them. */
function open(change = (_engine, _clock) => ({}), settings = {}) {
  const clock = manualClock();
  const { get_status, teach } = createClassicEngine({ clock, ...settings });
  const table = classicTable({ get_status, teach, ...change({ get_status, teach }, clock) }, { clock });
  const [events, failures] = [[], []];
  table.events().onAny((...event) => events.push(event));
  table.notices.on('failed', (error) => failures.push(error.message));
  return { clock, table, events, failures };
}

/** Shows each soldier only at the last whole unit that it passed. */
const inWholeSteps = ({ get_status }) => ({
  get_status() {
    const status = get_status();
    for (const team of ['first', 'second']) {
      for (const soldier of status[`${team} castle soldiers`]) soldier[1] = Math.floor(soldier[1]);
    }
    return status;
  },
});

test.each([
  ['moves smoothly', undefined],
  ['moves once a second', inWholeSteps],
])('an engine that %s gives the events, coins and winner of the real duel', (_, change) => {
  const brief = (events) =>
    events.map(([name, first, , attacker]) => `${name} ${first.id ?? first} ${attacker?.id}`).sort();
  for (let seed = 0; seed < 12; seed++) {
    const chance = seededChance(seed);
    const { clock, table, events } = open(change);
    const match = createMatch(duel, { clock });
    const expected = [];
    match.events().onAny((...event) => expected.push(event));
    while (!match.outcome()) {
      const [seat, action] = [chance.below(2), { soldier: chance.pick(['3', '10', '10']) }];
      expect(table.actions(seat)).toEqual(match.actions(seat));
      expect(table.act(seat, action)).toEqual(match.act(seat, action));
      clock.advance(250 * chance.below(12));
    }
    expect([table.outcome(), brief(events)]).toEqual([match.outcome(), brief(expected)]);
    expect(table.act(0, { soldier: '3' }).code).toBe('game-over');
  }
});

test('soldiers that move in steps are shown gliding, and never through each other', () => {
  const { clock, table } = open(inWholeSteps);
  // The first soldier shows that this engine moves them at all.
  clock.advance(3000);
  table.act(0, { soldier: '3' });
  clock.advance(6000);
  table.act(0, { soldier: '3' });
  table.act(1, { soldier: '3' });
  for (let time = 20; time < 2500; time += 20) {
    clock.advance(20);
    const [ours, theirs] = table.view().soldiers;
    expect(ours.distance).toBeCloseTo(time / 1000, 1);
    expect(ours.distance + theirs.distance).toBeLessThanOrEqual(5);
  }
});

test.each([0, 2])('a soldier that the engine leaves at %i is shown there', (most) => {
  const { clock, table } = open(({ get_status }) => ({
    get_status() {
      const status = get_status();
      for (const soldier of status['first castle soldiers']) soldier[1] = Math.min(soldier[1], most);
      return status;
    },
  }));
  clock.advance(3000);
  table.act(0, { soldier: '3' });
  for (const ms of most === 0 ? [500, 500, 3000] : [4000]) {
    clock.advance(ms);
    expect(table.view().soldiers[0].distance).toBe(most);
  }
});

test("the engine's own numbers win: its health, and coins that the rules would not give", () => {
  const { clock, table } = open(undefined, { health: 10, income: 10 });
  clock.advance(1000);
  expect(table.act(0, { soldier: '10' }).status).toBe('done');
  expect(table.view()).toMatchObject({ rules: { health: 10 }, castles: [{ coins: 0 }, { coins: 1 }] });
  expect(open(() => ({ get_coins: () => 7 })).table.view().castles[1].coins).toBe(7);
});

test('a teach that forgets to return still counts', () => {
  const { clock, table } = open(({ teach }) => ({ teach: (...order) => void teach(...order) }));
  clock.advance(3000);
  expect([0, 0].map((seat) => table.act(seat, { soldier: '3' }).status)).toEqual(['done', 'refused']);
});

test('a teach that refuses though there are coins is named', () => {
  const { clock, table } = open(() => ({ teach: () => false }));
  clock.advance(3000);
  expect(table.act(1, { soldier: '3' })).toMatchObject({
    code: 'engine-refused',
    params: { call: 'teach("second", "3")' },
  });
});

test('a listener that acts is queued', () => {
  const { clock, table } = open();
  const results = [];
  table.events().once('soldier trained', () => results.push(table.act(1, { soldier: '3' })));
  clock.advance(3000);
  table.act(0, { soldier: '3' });
  expect([results, table.view().soldiers.length]).toEqual([[{ status: 'queued' }], 2]);
});

test.each([
  [() => undefined, 'must return an object, but it gave undefined'],
  [({ 'second castle health': _, ...rest }) => rest, 'has no "second castle health"'],
  [(status) => ({ ...status, 'first castle health': Number.NaN }), 'must be a number, but it is NaN'],
  [(status) => ({ ...status, 'first castle soldiers': 0 }), 'pairs, but it is 0'],
  [(status) => ({ ...status, 'first castle soldiers': [{ power: 2 }] }), 'but it holds {"power":2}'],
])('bad status %#: explained at the start, or when it comes', (spoil, words) => {
  expect(() => open(({ get_status }) => ({ get_status: () => spoil(get_status()) }))).toThrow(words);
  const { clock, table, failures } = open(({ get_status }, { now }) => ({
    get_status: () => (now() > 500 ? spoil(get_status()) : get_status()),
  }));
  clock.advance(5000);
  expect([failures, table.due()]).toEqual([[expect.stringContaining(words)], []]);
});
