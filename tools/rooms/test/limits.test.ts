import { once } from 'node:events';
import { createRoom, newKey, readLobby } from '@manyhands/rooms/client';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import {
  bareSocket,
  enter,
  gather,
  loggedActions,
  move,
  post,
  startMatch,
  startServer,
  until,
} from './support.ts';

const REFUSED = 4101;
const act = (action) => `{"type":"act","round":1,"number":1,"action":${action}}`;

// First, since Colyseus would add them once only.
test('the rooms add no handlers to the process', async () => {
  const events = ['uncaughtException', 'unhandledRejection', 'SIGINT', 'SIGTERM'];
  const counts = () => events.map((name) => process.listenerCount(name));
  const before = counts();
  await startMatch((await startServer()).url, { game: 'race' });
  expect(counts()).toEqual(before);
});

test('a socket that sends nonsense is closed, and its room and the others go on', async () => {
  const { url, folder, errors } = await startServer();
  const other = await startMatch(url, { game: 'race' });
  const { code, people } = await startMatch(url, { game: 'race' });
  const nonsense = {
    'not JSON': [(wire) => wire.sendText('{'), REFUSED],
    'no object': [(wire) => wire.sendText('null'), REFUSED],
    'unknown type': [(wire) => wire.send({ type: 'constructor' }), REFUSED],
    'no action': [(wire) => wire.send({ type: 'act', round: 1, number: 1 }), REFUSED],
    'half a number': [(wire) => wire.send({ type: 'act', round: 1, number: 0.5, action: 1 }), REFUSED],
    'deep action': [(wire) => wire.sendText(act('['.repeat(1000) + ']'.repeat(1000))), REFUSED],
    'second hello': [(wire) => wire.send({ type: 'hello', key: newKey(), name: '' }), REFUSED],
    'empty frame': [(wire) => wire.socket.send(Buffer.of()), REFUSED],
    'text frame': [(wire) => wire.socket.send('hello'), REFUSED],
    'false length': [(wire) => wire.socket.send(Buffer.of(13, 0xdb, 255, 255, 255, 127)), REFUSED],
    oversized: [(wire) => wire.sendText(act(`"${'x'.repeat(5000)}"`)), 1009],
    'too frequent': [(wire) => Array.from({ length: 2000 }, () => wire.send({ type: 'ping' })), REFUSED],
  };
  for (const [name, [send, closed]] of Object.entries(nonsense)) {
    const wire = await bareSocket(url, code, people[0].key);
    send(wire);
    expect([name, await wire.closed]).toEqual([name, closed]);
  }
  const stranger = await bareSocket(url, code);
  stranger.sendText(act(1));
  expect(await stranger.closed).toBe(REFUSED);

  await move(await enter(url, code, 'Ada', { key: people[0].key }), 1);
  await move(other.people[0], 2);
  expect([loggedActions(folder, code), loggedActions(folder, other.code), errors]).toEqual([
    [[0, 1]],
    [[0, 2]],
    [],
  ]);
});

test('bad requests and sockets without a reservation are refused', async () => {
  const { url, errors } = await startServer();
  const { code } = await gather(url, { game: 'race' }, ['Ada']);
  const settings = JSON.stringify({ key: newKey(), game: 'race' });
  expect((await post(url, '{')).status).toBe(400);
  expect((await post(url, settings + ' '.repeat(5000))).status).toBe(400);
  expect((await fetch(url, { method: 'POST', body: settings })).status).toBe(400);
  for (const path of [`${code}.jsonl`, `..%2F${code}/replays/1.json`, 'games/0.js'])
    expect((await fetch(url + path)).status).toBe(404);
  const [error] = await once(new WebSocket(`${url}any/${code}?sessionId=guessed`), 'error');
  expect(error.message).toContain('404');
  expect(errors).toEqual([]);
});

test('there are limits on rooms, spectators and sockets', async () => {
  const { url } = await startServer({ limits: { roomsPerAddress: 2, spectators: 1, socketsPerAddress: 5 } });
  const { code, people } = await startMatch(url, { game: 'race' });
  const tries = await Promise.allSettled(
    [1, 2, 3].map(() => createRoom(url, { key: newKey(), game: 'race' })),
  );
  expect(tries.flatMap(({ reason }) => reason?.problem ?? [])).toEqual(['too-many-rooms', 'too-many-rooms']);

  expect((await enter(url, code, 'Cy')).room.spectators).toBe(1);
  expect((await enter(url, code, 'Di')).problem).toBe('full');
  expect((await enter(url, code, 'Bo', { key: people[1].key })).room.seat).toBe(1);
  const crowd = await Promise.allSettled([1, 2, 3].map(() => bareSocket(url, code)));
  expect(crowd.find(({ reason }) => reason).reason.message).toContain('429');
});

test('there is a limit on requests', async () => {
  const { url } = await startServer({ limits: { requestsPerSecond: 0.2 } });
  const tries = await Promise.allSettled([1, 2, 3, 4, 5].map(() => readLobby(url)));
  expect(tries.filter(({ value }) => value)).toHaveLength(2);
  expect(tries.find(({ reason }) => reason).reason.problem).toBe('too-many-requests');
});

test('a match that never ends stops at the limit of its log', async () => {
  const { url, errors } = await startServer({ limits: { logBytes: 2000 } });
  const [ada] = (await gather(url, { game: 'race' }, ['Ada'])).people;
  ada.sit(null);
  ada.start();
  await until(() => ada.room.phase === 'failed');
  expect(errors).toEqual([expect.stringContaining('size limit')]);
});
