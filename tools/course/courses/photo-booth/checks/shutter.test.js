import assert from 'node:assert/strict';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { start, title } from 'submission';

beforeEach(() => mock.timers.enable());
afterEach(() => mock.reset());

/** Lets time pass in small steps, so that a shutter which uses await can go on too. */
async function pass(seconds) {
  for (let step = 0; step < seconds * 10; step++) {
    mock.timers.tick(100);
    for (let turn = 0; turn < 5; turn++) await null;
  }
}

function press() {
  const [show, shoot] = [mock.fn(), mock.fn()];
  return { show, shoot, cancel: start(show, shoot) };
}

test('it has a title of its own', () => {
  assert.match(title, /^\S.{0,29}$/u, 'A title has 30 letters at most.');
  assert.notEqual(title, 'My shutter');
});

test('it gives people two seconds to get ready, and shows them something', async () => {
  const { show, shoot } = press();
  await pass(1.9);
  assert.equal(shoot.mock.callCount(), 0, 'That is how many photos it took too early.');
  assert.equal(typeof show.mock.calls[0]?.arguments[0], 'string', 'Call show with a text.');
});

test('it takes one to six photos within 30 seconds, and then stops', async () => {
  const { shoot } = press();
  await pass(30);
  const photos = shoot.mock.callCount();
  assert.ok(photos >= 1 && photos <= 6, `It took ${photos}.`);
  await pass(30);
  assert.equal(shoot.mock.callCount(), photos, 'It must take no more after that.');
});

test('it can be cancelled', async () => {
  const { shoot, cancel } = press();
  assert.equal(typeof cancel, 'function', 'start must return a function.');
  await pass(1);
  cancel();
  await pass(30);
  assert.equal(shoot.mock.callCount(), 0, 'That is how many photos it took all the same.');
});
