import { manualClock, realClock } from '@manyhands/core';
import { expect, onTestFinished, test, vi } from 'vitest';

test('a manual clock fires what falls due, at its own time, earliest and then oldest first', () => {
  const clock = manualClock();
  const fired = [];
  const timer = (name, ms) => clock.after(ms, () => fired.push([name, clock.now()]));
  expect(clock.now()).toBe(0);
  timer('last', 30);
  timer('too late', 30.5);
  timer('older', 10);
  timer('newer', 10);
  timer('cancelled', 20)();
  clock.after(5, () => timer('set on the way', 10));
  clock.advance(30);
  expect(fired).toEqual([
    ['older', 10],
    ['newer', 10],
    ['set on the way', 15],
    ['last', 30],
  ]);
  expect(clock.now()).toBe(30);
});

test.each([30, 60, 144])('%d frames a second add up to whole seconds', (rate) => {
  const clock = manualClock();
  const fired = vi.fn();
  clock.after(3000, fired);
  for (let frame = 0; frame < 3 * rate; frame++) clock.advance(1000 / rate);
  expect([clock.now(), fired.mock.calls.length]).toEqual([3000, 1]);
});

test.each([-1, Number.NaN, Infinity, undefined, '5'])('a manual clock refuses to advance by %s', (ms) => {
  expect(() => manualClock().advance(ms)).toThrow(RangeError);
});

test('the real clock counts whole milliseconds and is never early', async () => {
  const start = realClock.now();
  await new Promise((resolve) => realClock.after(12.5, resolve));
  expect(Number.isInteger(start)).toBe(true);
  expect(realClock.now() - start).toBeGreaterThanOrEqual(13);
});

test("the real clock waits longer than the host's timers can, and cancels", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [kept, cancelled] = [vi.fn(), vi.fn()];
  realClock.after(2 ** 32, kept);
  const cancel = realClock.after(2 ** 32, cancelled);
  vi.advanceTimersByTime(2 ** 32 - 1);
  expect(kept).not.toHaveBeenCalled();
  cancel();
  vi.advanceTimersByTime(1);
  expect([kept.mock.calls.length, cancelled.mock.calls.length]).toEqual([1, 0]);
});
