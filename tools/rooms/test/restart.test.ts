import fs, { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  bareSocket,
  enter,
  letBotsPlay,
  loggedActions,
  logPath,
  move,
  readLog,
  scratch,
  spawnServer,
  startMatch,
  startServer,
  until,
} from './support.ts';

test('after kill -9 in full play, every action is in the match exactly once', async () => {
  const settings = { folder: scratch(), limits: { messagesPerSecond: 1e6 } };
  let server = await spawnServer(settings);
  const { code, people } = await startMatch(server.url, { game: 'race' });
  const sent = [];
  const heard = [];
  let playing = true;
  people[0].table.events().on('added', (...event) => heard.push(event));
  for (const { table } of people) {
    const play = () => {
      if (!playing || table.unanswered || !table.due().includes(table.seat)) return;
      const action = 1 + (Math.floor(sent.length / 3) % 2);
      if (table.act(table.seat, action).status === 'queued') sent.push([table.seat, action]);
    };
    table.notices.on('changed', play);
    play();
  }

  for (let kills = 0; kills < 3; kills++) {
    await until(() => sent.length > 20 + kills * 20 && people.every(({ online }) => online));
    const before = sent.length;
    await server.kill();
    appendFileSync(logPath(settings.folder, code), '{"time":12,"seat":0,"num');
    server = await spawnServer({ ...settings, port: server.port });
    await until(() => sent.length > before + 5);
  }
  playing = false;
  await until(() => heard.length >= sent.length);
  expect(loggedActions(settings.folder, code)).toEqual(sent);
  expect(heard).toEqual(sent);
  expect(people[0].table.view().total).toBe(sent.reduce((sum, [, action]) => sum + action, 0));
});

test('an action that was applied before a restart is not applied again after it', async () => {
  const first = await startServer();
  const { code, people } = await startMatch(first.url, { game: 'race' });
  for (const person of people) await move(person, 2);
  await first.close();

  const { url, folder } = await startServer({ folder: first.folder });
  const ada = await bareSocket(url, code, people[0].key);
  expect(ada.latest('match')).toMatchObject({ handled: 1, due: [0] });
  for (const number of [1, 2]) ada.send({ type: 'act', round: 1, number, action: 3 - number });
  await ada.flush();
  expect(loggedActions(folder, code)).toEqual([
    [0, 2],
    [1, 2],
    [0, 1],
  ]);
  expect(readFileSync(logPath(folder, code), 'utf8')).not.toContain(people[0].key);
});

test('a duel stands still while the server is down, and until its players are back', async () => {
  const folder = scratch();
  const first = await spawnServer({ folder });
  const { code, people } = await startMatch(first.url, { game: 'duel' });
  await until(() => people[0].table.actions(0).length);
  await move(people[0], { soldier: '3' });
  await until(() => people[0].table.view().time > 2000);
  await first.kill();
  await until(() => !people[0].online);
  const seen = people[0].table.view().time;
  for (const person of people) person.close();

  const { url } = await spawnServer({ folder });
  const ada = await enter(url, code, 'Ada', { key: people[0].key });
  await letBotsPlay(url);
  const { time, soldiers } = ada.table.view();
  expect([ada.room.paused, soldiers.length, time]).toEqual([true, 1, readLog(folder, code).at(-1).time]);
  expect(seen - time).toBeLessThanOrEqual(500);
  expect(ada.table.act(0, { soldier: '3' }).status).toBe('refused');
  await enter(url, code, 'Bo', { key: people[1].key });
  await until(() => ada.table.view().time > time);
  expect(ada.room.paused).toBe(false);
});

test.each([
  ['a damaged line', (text) => text.replace('"start"', '"start'), /\.jsonl is damaged at line \d/],
  ['a newer format', (text) => text.replace('"format":2', '"format":3'), /needs a newer Manyhands/],
  ['another version of the game', (text) => text.replace('"version":1', '"version":7'), /version 7/],
  ['a game that is not hosted', (text) => text.replace('"race"', '"chess"'), /chess, which is not hosted/],
  ['an undo of nothing', (text) => text.replace('"action":2', '"undo":true'), /damaged at line \d/],
  ['an illegal action', (text) => text.replace('"action":2', '"action":9'), /action 1/],
])('a log with %s is refused, explained and kept', async (_, spoil, message) => {
  const first = await startServer();
  const { code, people } = await startMatch(first.url, { game: 'race' });
  await move(people[0], 2);
  await first.close();
  const path = logPath(first.folder, code);
  const spoilt = spoil(readFileSync(path, 'utf8'));
  writeFileSync(path, spoilt);

  const { url, errors } = await startServer({ folder: first.folder });
  expect((await enter(url, code, 'Ada')).problem).toBe('damaged');
  expect(errors[0]).toMatch(message);
  expect(readFileSync(path, 'utf8')).toBe(spoilt);
});

test('an action that cannot be logged is not acknowledged', async () => {
  const { url, folder, errors } = await startServer();
  const { code, people } = await startMatch(url, { game: 'race' });
  const ada = await bareSocket(url, code, people[0].key);
  appendFileSync(logPath(folder, code), '{"time":1}\n');
  ada.send({ type: 'act', round: 1, number: 1, action: 1 });
  await until(() => ada.latest('room').phase === 'failed');
  expect([ada.latest('match').handled, errors.length]).toEqual([0, 1]);
});

test('nobody hears of a move before the disk has it, and a flush that fails acknowledges nothing', async () => {
  const folder = scratch();
  const server = await startServer({ folder, onError() {} });
  const { code, people } = await startMatch(server.url, { game: 'race' });
  const totals = () => people.map(({ table }) => table.view().total);
  const flushes = [];
  const slowDisk = vi.spyOn(fs, 'fdatasync').mockImplementation((_, done) => flushes.push(done));
  const mend = () => {
    slowDisk.mockRestore();
    syncBuiltinESMExports();
  };
  syncBuiltinESMExports();
  onTestFinished(mend);
  const roundTrip = () => fetch(server.url).then((answer) => answer.json());

  people[0].table.act(0, 2);
  await until(() => flushes.length > 0);
  await roundTrip();
  expect([loggedActions(folder, code), totals()]).toEqual([[[0, 2]], [0, 0]]);
  flushes.shift()(null);
  await until(() => totals().every((total) => total === 2));

  people[1].table.act(1, 1);
  await until(() => flushes.length > 0);
  mend();
  flushes.shift()(Object.assign(new Error('The disk failed.'), { code: 'EIO' }));
  await roundTrip();
  expect(totals()).toEqual([2, 2]);
  await until(() => totals().every((total) => total === 3));
  expect(loggedActions(folder, code)).toHaveLength(2);
});
