import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import timers from 'node:timers';
import promises from 'node:timers/promises';
import { greet, later, roll, stamp } from 'submission';

test('fn', () => {
  const sum = mock.fn((a, b) => a + b);
  assert.equal(sum(3, 4), 7);
  const [call] = sum.mock.calls;
  assert.deepEqual(
    [call.arguments, call.result, call.error, sum.mock.callCount()],
    [[3, 4], 7, undefined, 1],
  );
  sum.mock.mockImplementationOnce(() => 0);
  assert.deepEqual([sum(1, 1), sum(1, 1), sum.length], [0, 2, 2]);
  sum.mock.mockImplementation(() => 9);
  sum.mock.resetCalls();
  assert.deepEqual([sum(1, 1), sum.mock.calls.length], [9, 1]);
  sum.mock.restore();
  assert.equal(sum(1, 1), 2);
  mock.reset();
});
test('fn for some times', (t) => {
  const fn = t.mock.fn(
    () => 1,
    () => 2,
    { times: 2 },
  );
  assert.deepEqual([fn(), fn(), fn()], [2, 2, 1]);
});
test('fn with new', (t) => {
  class Thing {}
  const Mocked = t.mock.fn(Thing);
  const thing = new Mocked();
  assert.ok(thing instanceof Thing && Mocked.mock.calls[0].this === thing);
});
test('method, getter and setter', (t) => {
  const number = {
    value: 5,
    add(a) {
      return this.value + a;
    },
    get half() {
      return this.value / 2;
    },
  };
  t.mock.method(number, 'add');
  const half = t.mock.getter(number, 'half', () => 0);
  assert.deepEqual([number.add(3), number.half, half.mock.callCount()], [8, 0, 1]);
  assert.equal(number.add.mock.calls[0].this, number);
  t.mock.restoreAll();
  assert.equal(number.half, 2.5);
  assert.throws(() => t.mock.method(number, 'nothing'));
});
test('globals that the package uses', (t) => {
  t.mock.method(Math, 'random', () => 0.99);
  const log = t.mock.method(console, 'log', () => {});
  t.mock.method(Date, 'now', () => 7);
  const timer = t.mock.method(globalThis, 'setTimeout', () => {});
  greet('Fox');
  later(1, 250);
  assert.deepEqual([roll(), Date.now(), log.mock.calls[0].arguments], [6, 7, ['Hello, Fox']]);
  assert.equal(timer.mock.calls[0].arguments[1], 250);
});
test('they are put back', async () => {
  assert.ok(Date.now() > 1e12 && Math.random() !== 0.99 && console.log.mock === undefined);
  assert.equal(await later(1, 1), 1);
});
test('a global that is assigned', () => {
  const { random } = Math;
  Math.random = () => 0;
  const rolled = roll();
  Math.random = random;
  assert.equal(rolled, 1);
});

test('tick', (t) => {
  const fn = t.mock.fn();
  t.mock.timers.enable({ apis: ['setTimeout'] });
  setTimeout(fn, 9999, 'a');
  clearTimeout(setTimeout(fn, 1));
  t.mock.timers.tick(9998);
  assert.equal(fn.mock.callCount(), 0);
  t.mock.timers.tick();
  assert.deepEqual(
    fn.mock.calls.map((call) => call.arguments),
    [['a']],
  );
});
test('intervals', (t) => {
  t.mock.timers.enable();
  let count = 0;
  const id = timers.setInterval(() => count++, 100);
  t.mock.timers.tick(350);
  clearInterval(id);
  t.mock.timers.tick(1000);
  assert.deepEqual([count, Date.now()], [3, 1350]);
});
test('runAll', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  const results = [];
  setTimeout(() => results.push(3), 8888);
  setTimeout(() => results.push(2), 8888);
  setTimeout(() => results.push(1), 9999);
  t.mock.timers.runAll();
  assert.deepEqual([results, Date.now()], [[3, 2, 1], 9999]);
});
test('dates', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: new Date('2024-05-14T11:01:58.135Z') });
  t.mock.timers.tick(1000);
  assert.equal(stamp(), '2024-05-14T11:01:59.135Z');
  assert.ok(new Date() instanceof Date && new Date(5).getTime() === 5);
});
test('setTime runs no timer', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  const fn = t.mock.fn();
  setTimeout(fn, 1000);
  t.mock.timers.setTime(12_000);
  assert.deepEqual([fn.mock.callCount(), Date.now()], [0, 12_000]);
  t.mock.timers.tick(0);
  assert.equal(fn.mock.callCount(), 1);
});
test('promises', async (t) => {
  t.mock.timers.enable({ apis: ['setTimeout', 'setInterval'] });
  const both = Promise.all([promises.setTimeout(9999, 'a'), later('b', 5000)]);
  t.mock.timers.tick(9999);
  assert.deepEqual(await both, ['a', 'b']);
  const ticks = promises.setInterval(100, 'c');
  const first = ticks.next();
  t.mock.timers.tick(100);
  assert.equal((await first).value, 'c');
  await ticks.return();
});
test('an aborted sleep', () =>
  assert.rejects(promises.setTimeout(5000, 1, { signal: AbortSignal.abort() }), { name: 'AbortError' }));
test('a timer that was put aside stays real', async (t) => {
  const real = setTimeout;
  t.mock.timers.enable();
  await new Promise((resolve) => real(resolve, 1));
  assert.equal(Date.now(), 0);
});
test('reset drops the timers', () => {
  const fn = mock.fn();
  mock.timers.enable();
  setTimeout(fn, 10);
  assert.throws(() => mock.timers.enable(), { code: 'ERR_INVALID_STATE' });
  mock.timers.reset();
  assert.throws(() => mock.timers.tick(10), { code: 'ERR_INVALID_STATE' });
  mock.timers.enable();
  mock.timers.tick(10);
  mock.reset();
  assert.equal(fn.mock.callCount(), 0);
});
