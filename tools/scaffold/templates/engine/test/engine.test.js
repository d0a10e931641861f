import assert from 'node:assert/strict';
import { test } from 'node:test';

// Each test gets a new engine, and a clock that moves only when the test says so.
async function start(t) {
  t.mock.timers.enable({ apis: ['setInterval', 'setTimeout', 'Date'] });
  const engine = await import(`../index.js?${encodeURIComponent(t.name)}`);
  function wait(seconds) {
    for (let ms = 0; ms < seconds * 1000; ms++) t.mock.timers.tick(1);
  }
  return { engine, wait };
}

test('a soldier costs three coins', async (t) => {
  const { engine, wait } = await start(t);
  assert.equal(engine.teach('first', '3'), false);
  wait(3);
  assert.equal(engine.teach('first', '3'), true);
  assert.equal(engine.teach('first', '3'), false);
});

test('a soldier who arrives hurts the castle', async (t) => {
  const { engine, wait } = await start(t);
  wait(3);
  engine.teach('first', '3');
  wait(5);
  assert.equal(engine.get_status()['second castle health'], 18);
});
