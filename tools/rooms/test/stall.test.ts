import { expect, onTestFinished, test, vi } from 'vitest';
import { enter, loggedActions, move, scratch, spawnServer, startMatch, startServer } from './support.ts';
import { wireTo } from './wire.ts';

/** Only intervals are faked, and those are what both ends count silence by. */
function fakeIntervals() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** `until` would move the faked time on. */
const when = ({ notices }, condition) =>
  new Promise((resolve) => {
    notices.on('changed', () => condition() && resolve());
    if (condition()) resolve();
  });

test('a player notices a silent drop within five seconds, and the move that was on its way is made once', async () => {
  const folder = scratch();
  const { url } = await spawnServer({ folder });
  const { code, people } = await startMatch(url, { game: 'haggle' });
  const wire = await wireTo(url);
  fakeIntervals();
  const ada = await enter(wire.url, code, 'Ada', { key: people[0].key });
  await move(ada, 'add');
  wire.stall();
  ada.table.act(0, 'add');
  expect([ada.table.sending(), ada.table.canUndo(0)]).toEqual([true, false]);
  vi.advanceTimersByTime(3000);
  expect(ada.online).toBe(true);
  vi.advanceTimersByTime(1900);
  expect([ada.online, ada.table.act(0, 'end').status]).toEqual([false, 'refused']);
  wire.mend();
  await when(ada.table, () => !ada.table.sending());
  await move(ada, 'offer');
  expect(loggedActions(folder, code).map(([, action]) => action)).toEqual(['add', 'add', 'offer']);
});

test('the server notices one within five seconds too', async () => {
  fakeIntervals();
  const { url } = await startServer();
  const { code, people } = await startMatch(url, { game: 'haggle' });
  const wire = await wireTo(url);
  await enter(wire.url, code, 'Bo', { key: people[1].key });
  const [ada] = people;
  wire.stall();
  for (let ms = 0; ms < 4900; ms += 700) {
    vi.advanceTimersByTime(700);
    // Ada's own socket must get its turn to answer.
    ada.table.act(0, 'add');
    await when(ada.table, () => !ada.table.sending());
  }
  await when(ada, () => ada.room.seats[1].away);
  expect([ada.online, ada.room.seats[1].away]).toEqual([true, true]);
});
