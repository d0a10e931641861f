import { execFileSync } from 'node:child_process';
import { manualClock } from '@manyhands/core';
import { createClassicEngine } from '@manyhands/game-duel';
import { repositoryPath } from '@manyhands/testing';
import { expect, test, vi } from 'vitest';

function start(seconds, settings = {}) {
  const clock = manualClock();
  const engine = createClassicEngine({ clock, ...settings });
  clock.advance(seconds * 1000);
  return { clock, ...engine };
}

test('get_status gives exactly four keys, afresh each time', () => {
  const { clock, get_status, teach } = start(13);
  teach('second', '10');
  clock.advance(500);
  teach('second', '3');
  get_status()['second castle soldiers'][0][0] = 99;
  expect(get_status()).toStrictEqual({
    'first castle health': 20,
    'first castle soldiers': [],
    'second castle health': 20,
    'second castle soldiers': [
      [9, 0.5],
      [2, 0],
    ],
  });
});

test.each([
  ['first', '10'],
  ['first', 3],
  ['first', '5'],
  ['First', '3'],
  ['third', '3'],
  ['__proto__', '3'],
  [],
])('teach(%j, %j) returns false and changes nothing', (...order) => {
  const { teach, get_status, get_coins } = start(9);
  const before = get_status();
  expect([teach(...order), get_status(), get_coins('first')]).toEqual([false, before, 9]);
});

test('every callback hears each death on time, with its distance from the first castle', () => {
  const { clock, teach, add_event } = start(10);
  const calls = [];
  expect(add_event((...args) => calls.push([clock.now(), ...args]), 'soldier died')).toBeUndefined();
  add_event(() => calls.push('another'), 'soldier died');
  teach('first', '3');
  clock.advance(1401);
  teach('second', '3');
  clock.advance(9000);
  expect(calls).toEqual([[13_200.5, 3.2005], 'another', [13_200.5, 3.2005], 'another']);
});

test('teach inside a callback answers truly and at once, and its event comes after the rest', () => {
  const { clock, teach, add_event, get_status } = start(4);
  teach('first', '3');
  teach('second', '3');
  const calls = [];
  add_event(() => calls.push(teach('first', '3'), get_status()['first castle soldiers']), 'soldier died');
  add_event((...args) => calls.push(args), 'soldier trained');
  clock.advance(3000);
  expect(calls).toEqual([true, [[2, 0]], false, [[2, 0]], ['first', '3']]);
  expect(get_status()['first castle soldiers']).toEqual([[2, 0.5]]);
});

test('a callback that throws is reported, and stops neither the others nor the duel', () => {
  const reported = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { teach, add_event } = start(3);
  const other = vi.fn();
  add_event(() => null.oops, 'soldier trained');
  add_event(other, 'soldier trained');
  expect([teach('first', '3'), other.mock.calls.length, reported.mock.calls.length]).toEqual([true, 1, 1]);
  reported.mockRestore();
});

test('hits and the end are told, and later orders refused', () => {
  const { clock, teach, add_event } = start(30);
  const calls = [];
  for (const name of ['castle hit', 'game over', 'no such event'])
    add_event((...args) => calls.push(args), name);
  for (let count = 0; count < 3; count++) teach('second', '10');
  clock.advance(5000);
  expect(calls).toEqual([['first', 11], ['first', 2], ['first', 0], ['second']]);
  expect(teach('first', '3')).toBe(false);
});

test('add_event explains arguments in the wrong order', () => {
  expect(() => start(0).add_event('soldier died', () => {})).toThrow('a function and then a name');
});

test('with more castles, the status has more keys and an order may name its target', () => {
  const { clock, teach, get_status } = start(6, { castles: 3 });
  expect([teach('first', '3', 'fourth'), teach('first', '3', 'third')]).toEqual([false, true]);
  clock.advance(5000);
  expect(get_status()).toMatchObject({ 'second castle health': 20, 'third castle health': 18 });
});

test('on the real clock, a death is told with nobody looking, and the program then ends by itself', () => {
  const program = `
    import { createClassicEngine } from '@manyhands/game-duel';
    const { teach, add_event } = createClassicEngine({ income: 10, distance: 1 });
    add_event(() => console.log('died'), 'soldier died');
    setTimeout(() => console.log(teach('first', '10'), teach('second', '3')), 1100);`;
  const options = { cwd: repositoryPath('packages/game-duel'), timeout: 60_000, env: { NO_COLOR: '1' } };
  expect(`${execFileSync(process.execPath, ['--input-type=module', '-e', program], options)}`).toBe(
    'true true\ndied\n',
  );
});
