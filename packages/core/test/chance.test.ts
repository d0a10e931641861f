import { scriptedChance, seededChance } from '@manyhands/core';
import { expect, test } from 'vitest';

const draws = (count, draw) => Array.from({ length: count }, draw);

/** Pearson's statistic. With five degrees of freedom, fair draws pass 20.5 once in a thousand. */
function chiSquared(results, shares) {
  return Object.entries(shares).reduce((sum, [value, share]) => {
    const expected = share * results.length;
    return sum + (results.filter((result) => `${result}` === value).length - expected) ** 2 / expected;
  }, 0);
}
const evenly = (...values) => Object.fromEntries(values.map((value) => [value, 1 / values.length]));

test('a seed gives the draws that stored replays depend on', () => {
  const chance = seededChance('بازی 7');
  const drawn = [chance.below(1e9), chance.roll(6), chance.weighted([5, 0, 9]), chance.pick([...'abcdef'])];
  expect([...drawn, chance.shuffle([...'abcdef']).join('')]).toMatchInlineSnapshot(`
    [
      590405533,
      5,
      0,
      "a",
      "fcbdae",
    ]
  `);
});

test('a number and its text are one seed, and no seed is a new one each time', () => {
  expect(seededChance(7).below(1e9)).toBe(seededChance('7').below(1e9));
  expect(seededChance().below(1e9)).not.toBe(seededChance().below(1e9));
});

test('dice are fair, within one seed and across neighbouring seeds', () => {
  const chance = seededChance(1);
  const die = evenly(1, 2, 3, 4, 5, 6);
  expect(
    chiSquared(
      draws(30_000, () => chance.roll(6)),
      die,
    ),
  ).toBeLessThan(20.5);
  expect(
    chiSquared(
      draws(30_000, (_, seed) => seededChance(seed).roll(6)),
      die,
    ),
  ).toBeLessThan(20.5);
});

test('shuffles and weighted draws are fair', () => {
  const chance = seededChance(2);
  const items = Object.freeze([...'abc']);
  const orders = draws(12_000, () => chance.shuffle(items).join(''));
  expect(chiSquared(orders, evenly('abc', 'acb', 'bac', 'bca', 'cab', 'cba'))).toBeLessThan(20.5);
  const cards = draws(12_000, () => chance.weighted(Uint8Array.of(0, 1, 0, 3, 0)));
  expect(new Set(cards)).toEqual(new Set([1, 3]));
  expect(chiSquared(cards, { 1: 0.25, 3: 0.75 })).toBeLessThan(10.9);
});

test('drawing from nothing throws', () => {
  expect(() => seededChance(1).pick([])).toThrow('Cannot draw one of 0');
  expect(() => seededChance(1).weighted([0, 0])).toThrow(RangeError);
});

test('a script gives its outcomes one by one', () => {
  const chance = scriptedChance([6, 0, 2, 1, 2, 0]);
  expect([chance.roll(6), chance.below(3), chance.weighted([1, 0, 1]), chance.pick(['a', 'b'])]).toEqual([
    6,
    0,
    2,
    'b',
  ]);
  expect(chance.shuffle([[1], [2], [3]])).toEqual([[3], [1], [2]]);
  expect(() => chance.roll(6)).toThrow('Scripted outcome 7 (missing)');
});

test('a script cannot make the impossible happen', () => {
  expect(() => scriptedChance([0]).roll(6)).toThrow('Scripted outcome 1 (0) cannot happen');
  expect(() => scriptedChance([3]).below(3)).toThrow(RangeError);
  expect(() => scriptedChance([1.5]).below(3)).toThrow(RangeError);
  expect(() => scriptedChance([1]).weighted([2, 0])).toThrow(RangeError);
});

test('another source can take over from a script', () => {
  const chance = scriptedChance([4], seededChance(3));
  expect([chance.roll(6), chance.below(1e9)]).toEqual([4, seededChance(3).below(1e9)]);
});
