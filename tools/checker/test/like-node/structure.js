import assert from 'node:assert/strict';
import test, { after, afterEach, before, beforeEach, describe, it, suite } from 'node:test';
import { setTimeout as sleep, setImmediate as soon } from 'node:timers/promises';
import sample, * as all from 'submission';
import { add, bump, count, later, Old } from 'submission';
import cases from './cases.json' with { type: 'json' };
import { twice } from './helper.js';

await test('awaited at the top', () => assert.equal(add(1, 1), twice(1)));
test('live exports', () => {
  bump();
  assert.deepEqual([count, all.count, sample.title, `${new Old()}`], [1, 1, 'Sample', 'old']);
  assert.ok(Object.keys(all).includes('add'));
});
for (const [a, b, sum] of cases.sums) it(`${a} + ${b}`, () => assert.equal(add(a, b), sum));
test(function named() {});
test('no body');
test('fails by throwing undefined', () => {
  throw undefined;
});
test('async', async () => assert.equal(await later(5, 20), 5));
test('fails later', async () => assert.equal(await later(5, 20), 6));
test('fails by rejecting', () => Promise.reject(new Error('No')));
test('callback', (_, done) => void setImmediate(done));
test('fails in its callback', (_, done) => void setImmediate(() => done(new Error('No'))));
test('fails in a timer', (_, done) => void setTimeout(() => done(assert.equal(1, 2)), 1));
test('fails by taking too long', { timeout: 20 }, () => sleep(300));
test('in time', { timeout: 60_000 }, () => Promise.all([sleep(5), soon()]));
test('skipped by an option', { skip: 'Not now' }, () => assert.fail());
test.skip('skipped by name', () => assert.fail());
test('skipped from inside', (t) => t.skip());
test('to do', { todo: true }, () => assert.fail());
test.todo('to do by name');
test('to do from inside', (t) => {
  t.todo();
  assert.fail();
});
// biome-ignore lint/suspicious/noFocusedTests: it must leave no other test out
test.only('only', () => {});
test('context', (t) => {
  t.diagnostic('Hello');
  assert.deepEqual([t.name, t.signal.aborted], ['context', false]);
});
test('plan', (t) => {
  t.plan(2);
  t.assert.ok(true);
  t.assert.deepStrictEqual([1], [1]);
});
test('fails its plan', (t) => {
  t.plan(2);
  t.assert.equal(1, '1');
});
test('subtests', async (t) => {
  const log = [];
  t.beforeEach((inner) => log.push(`before ${inner.name}`));
  t.afterEach(() => log.push('after'));
  await t.test('one', () => log.push(1));
  await t.test('two', () => sleep(1).then(() => log.push(2)));
  assert.deepEqual(log, ['before one', 1, 'after', 'before two', 2, 'after']);
});
test('fails through a subtest', async (t) => {
  await t.test('fails inside', () => assert.fail());
  await t.test('goes on', () => {});
});

const log = [];
describe('hooks', () => {
  before(async () => log.push(await later('before', 1)));
  after(() => log.push('after'));
  beforeEach(() => log.push('<'));
  afterEach(() => log.push('>'));
  it('first', () => log.push(1));
  suite('inner', () => {
    beforeEach(() => log.push('('));
    afterEach(() => log.push(')'));
    it('second', () => log.push(2));
  });
});
test('the order of hooks', () => assert.equal(log.join(' '), 'before < 1 > < ( 2 ) > after'));
describe('an async suite', async () => {
  const value = await later(3, 1);
  it('after an await', () => assert.equal(value, 3));
});
describe('a broken beforeEach', () => {
  beforeEach(() => assert.fail());
  it('fails before it starts', () => {});
});
describe('a broken afterEach', () => {
  afterEach(() => assert.fail());
  it('fails after it ends', () => {});
});
describe.skip('a skipped suite', () => it('never', () => assert.fail()));
