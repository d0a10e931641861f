import loose from 'node:assert';
import assert, { AssertionError, deepEqual } from 'node:assert/strict';
import { test } from 'node:test';
import { NoPicture } from 'submission';

class Point {
  x = 1;
}
const ring = () => {
  const one = { name: 'ring' };
  return Object.assign(one, { next: one });
};
const key = Symbol('key');
const PAIRS = [
  [1, 1],
  [1, '1'],
  [0, -0],
  [Number.NaN, Number.NaN],
  [null, undefined],
  [1n, 1],
  [[1], ['1']],
  [
    [1, 2],
    [1, 2, 3],
  ],
  [new Array(1), [undefined]],
  [[], {}],
  [
    { a: 1, b: 2 },
    { b: 2, a: 1 },
  ],
  [{ a: undefined }, {}],
  [{ a: undefined }, { b: undefined }],
  [{ [key]: 1 }, { [key]: 2 }],
  [new Point(), { x: 1 }],
  [Object.create(null), {}],
  [new Date(1), new Date(1)],
  [new Date(1), new Date(2)],
  [/a/g, /a/g],
  [/a/g, /a/i],
  [new Error('a'), new Error('a')],
  [new Error('a'), new Error('b')],
  [new Error('a'), new TypeError('a')],
  [Object(1), Object(2)],
  [Object('a'), 'a'],
  [new Set([1, { a: 1 }]), new Set([{ a: 1 }, 1])],
  [new Set([1]), new Set(['1'])],
  [new Set([1, 2]), new Set([1])],
  [new Map([[{ a: 1 }, 2]]), new Map([[{ a: 1 }, 2]])],
  [new Map([['a', 1]]), new Map([['a', 2]])],
  [Uint8Array.of(1, 2), Uint8Array.of(1, 2)],
  [Uint8Array.of(1, 2), Uint8Array.of(1, 3)],
  [Uint8Array.of(1), Uint8ClampedArray.of(1)],
  [Uint8Array.of(1), [1]],
  [Uint8Array.of(1).buffer, Uint8Array.of(2).buffer],
  [ring(), ring()],
  [() => 1, () => 1],
];
const COMPARISONS =
  'equal notEqual strictEqual notStrictEqual deepEqual notDeepEqual deepStrictEqual notDeepStrictEqual';
for (const [index, [a, b]] of PAIRS.entries()) {
  for (const name of COMPARISONS.split(' ')) test(`${name} of pair ${index}`, () => loose[name](a, b));
  test(`strict deepEqual of pair ${index}`, () => deepEqual(a, b));
}

const thrower = () => {
  throw new NoPicture();
};
const WANTED = [
  undefined,
  Error,
  NoPicture,
  TypeError,
  /no picture/,
  /^There/,
  { code: 404, message: /picture$/ },
  { code: '404' },
  new NoPicture(),
  new Error('There is no picture'),
  (error) => error.code === 404,
  (error) => error.code,
  'a message',
];
for (const [index, wanted] of WANTED.entries()) {
  test(`throws ${index}`, () => assert.throws(thrower, wanted));
  test(`rejects ${index}`, () => assert.rejects(async () => thrower(), wanted));
}
test('fails with no error', () => assert.throws(() => {}));
test('fails with no rejection', () => assert.rejects(Promise.resolve()));
test('fails when it throws in place of rejecting', () => assert.rejects(thrower));
test('fails with an unwanted error', () => assert.doesNotThrow(thrower));
test('fails with an unwanted rejection', () => assert.doesNotReject(async () => thrower()));
test('fails to match', () => assert.match('abc', /d/));
test('fails to match a number', () => assert.match(1, /1/));
test('fails by matching', () => assert.doesNotMatch('abc', /b/));
test('fails on an error', () => assert.ifError(0));
test('fails on nothing', () => assert(''));
test('the rest', async () => {
  assert(1);
  assert.ifError(null);
  assert.match('abc', /b/);
  assert.doesNotThrow(() => {});
  await assert.doesNotReject(Promise.resolve());
  assert.throws(() => loose.strict.equal(1, '1'), AssertionError);
  assert.throws(() => assert.equal(1, 2, 'Mine'), {
    code: 'ERR_ASSERTION',
    actual: 1,
    expected: 2,
    message: /^Mine/,
  });
  assert.throws(() => assert.fail(new RangeError('Own')), RangeError);
});
