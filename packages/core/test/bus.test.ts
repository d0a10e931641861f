import { createBus } from '@manyhands/core';
import { expect, test, vi } from 'vitest';
import { hear } from './games.ts';

test('listeners get their own event with all its arguments, in the order they came', () => {
  const bus = createBus();
  const calls = [];
  bus.on('a', (...args) => calls.push(['first', ...args]));
  bus.onAny((...args) => calls.push(['any', ...args]));
  bus.on('a', (...args) => calls.push(['second', ...args]));
  bus.on('b', () => calls.push(['other']));
  bus.emit('a', 1, 2, 3);
  expect(calls).toEqual([
    ['first', 1, 2, 3],
    ['any', 'a', 1, 2, 3],
    ['second', 1, 2, 3],
  ]);
});

test('once fires once, even for an event that it emits itself', () => {
  const bus = createBus();
  const listener = vi.fn(() => bus.emit('a'));
  bus.once('a', listener);
  bus.emit('a');
  bus.emit('a');
  expect(listener).toHaveBeenCalledTimes(1);
});

test('unsubscribing removes that subscription alone, however often it is done', () => {
  const bus = createBus();
  const listener = vi.fn();
  const stop = bus.on('a', listener);
  bus.on('a', listener);
  stop();
  stop();
  bus.emit('a');
  expect(listener).toHaveBeenCalledTimes(1);
});

test('during a delivery, a removed listener hears no more and an added one waits for the next event', () => {
  const bus = createBus();
  const [removed, added] = [vi.fn(), vi.fn()];
  bus.once('a', () => {
    stop();
    bus.on('a', added);
  });
  const stop = bus.on('a', removed);
  bus.emit('a', 1);
  bus.emit('a', 2);
  expect(removed).not.toHaveBeenCalled();
  expect(added.mock.calls).toEqual([[2]]);
});

test('an event emitted by a listener comes after the current one, for everyone', () => {
  const bus = createBus();
  bus.on('a', () => bus.emit('b'));
  const heard = hear(bus);
  bus.emit('a');
  expect(heard).toEqual([['a'], ['b']]);
});

test('a listener that throws is reported, and the others still hear', () => {
  const onError = vi.fn();
  const bus = createBus(onError);
  bus.on('a', () => {
    throw new Error('oops');
  });
  const heard = hear(bus);
  bus.emit('a');
  expect(heard).toEqual([['a']]);
  expect(onError.mock.calls).toEqual([[new Error('oops')]]);
});
