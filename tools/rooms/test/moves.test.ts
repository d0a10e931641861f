import { readFileSync, writeFileSync } from 'node:fs';
import { resumeMatch } from '@manyhands/core';
import { describe, expect, test } from 'vitest';
import { games, race } from './serve.js';
import {
  bareSocket,
  enter,
  gather,
  letBotsPlay,
  loggedActions,
  logPath,
  move,
  readLog,
  startMatch,
  startServer,
  undo,
  until,
} from './support.ts';

/** What a page that opens now would be told of the past. */
function recalled(person) {
  const events = [];
  person.playSettings().table(null, (table) => table.events().onAny((_, ...event) => events.push(event)));
  return events;
}

/** Sends a move past the client's own checks, and gives the code of its refusal, if any. */
async function send(wire, move) {
  const number = wire.latest('match').handled + 1;
  const from = wire.updates.length;
  wire.send({ round: 1, number, ...move });
  await wire.flush();
  return wire.updates.slice(from).find(({ refused }) => refused)?.refused.code;
}

describe('the move timer', () => {
  test('runs only for those who are waited for', async () => {
    const { url } = await startServer();
    const [ada, bo] = (await startMatch(url, { game: 'haggle', turnSeconds: 600 })).people;
    const timed = () => [0, 1].filter((seat) => ada.table.timeLeft(seat) !== undefined);
    await move(ada, 'offer');
    expect([ada.table.due(), timed()]).toEqual([[1, 0], [1]]);
    await move(bo, 'answer');
    await until(() => !ada.table.view().offer);
    expect(timed()).toEqual([0]);
  });

  test('has a bot answer for the late player, and tells everyone so until that player moves', async () => {
    const first = await startServer();
    const { code, people } = await startMatch(first.url, { game: 'haggle' });
    await move(people[0], 'offer');
    await first.close();
    // The timer is set only now, so that however slow the machine is, Ada was in time.
    const path = logPath(first.folder, code);
    writeFileSync(path, readFileSync(path, 'utf8').replace('"turnSeconds":0', '"turnSeconds":0.05'));
    const second = await startServer({ folder: first.folder });
    const ada = await enter(second.url, code, 'Ada', { key: people[0].key });
    await until(() => ada.table.botMoves(1));
    await second.close();
    const [, answer] = readLog(first.folder, code).filter(({ action }) => action);
    expect(answer).toMatchObject({ seat: 1, action: 'answer', by: 'bot' });

    writeFileSync(path, readFileSync(path, 'utf8').replace('"turnSeconds":0.05', '"turnSeconds":0'));
    const { url } = await startServer({ folder: first.folder });
    const both = [];
    for (const { key } of people) both.push(await enter(url, code, 'Back', { key }));
    expect(both[1].table.botMoves(1)).toBeGreaterThan(0);
    await move(both[both[1].table.due()[0]], 'offer');
    await move(both[1], both[1].table.view().turn ? 'cancel' : 'answer');
    expect(both[1].table.botMoves(1)).toBe(0);
  });
});

describe('undo', () => {
  test('walks back through a player’s own moves, for everyone', async () => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'haggle' });
    const [ada, bo] = people;
    const undone = [];
    bo.table.notices.on('undone', (seat) => undone.push(seat));
    for (const action of ['roll', 'add', 'add', 'end']) await move(ada, action);
    const { total } = ada.table.view();
    expect(ada.table.canUndo(0)).toBe(true);
    for (const _ of [1, 2, 3]) expect(await undo(ada)).toEqual({ status: 'queued' });
    expect(await undo(ada)).toEqual({ status: 'refused', code: 'cannot-undo' });
    await move(ada, 'offer');
    await until(() => bo.table.view().offer);
    expect([undone, bo.table.view().total]).toEqual([[0, 0, 0], total - 2]);
    for (const person of [bo, await enter(url, code, 'Cy')])
      expect(recalled(person)).toEqual([
        [0, 'roll'],
        [0, 'offer'],
      ]);
  });

  test('is refused for another’s move, for a move that was followed, and for one that drew chance', async () => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'haggle' });
    const [ada, bo, watcher] = await Promise.all(
      [...people.map(({ key }) => key), 'the key of a spectator'].map((key) => bareSocket(url, code, key)),
    );
    const UNDO = { type: 'undo' };
    await send(ada, { type: 'act', action: 'end' });
    expect([await send(bo, UNDO), await send(watcher, UNDO)]).toEqual(['cannot-undo', 'not-your-turn']);
    await send(bo, { type: 'act', action: 'roll' });
    expect([await send(ada, UNDO), await send(bo, UNDO)]).toEqual(['cannot-undo', 'cannot-undo']);
  });

  test('is refused for a move that a bot made for the player, also after a restart', async () => {
    const first = await startServer({ limits: { standInMs: 20 } });
    const { code, people } = await startMatch(first.url, { game: 'haggle' });
    const [ada, bo] = people;
    await move(ada, 'add');
    ada.close();
    await until(() => bo.table.botMoves(0));
    expect(await send(await bareSocket(first.url, code, ada.key), { type: 'undo' })).toBe('cannot-undo');
    await first.close();
    const { url } = await startServer({ folder: first.folder });
    expect(await send(await bareSocket(url, code, ada.key), { type: 'undo' })).toBe('cannot-undo');
  });

  test('outlasts a restart, is done once if sent twice, and leaves no trace in the replay', async () => {
    const first = await startServer();
    const { code, people } = await startMatch(first.url, { game: 'race', variant: 'short' });
    const [ada, bo] = people;
    const heard = [];
    bo.table.events().on('added', (...event) => heard.push(event));
    await move(ada, 1);
    await undo(ada);
    await move(ada, 1);
    await until(() => heard.length === 2);
    await first.close();
    await until(() => !bo.online);

    const { url, folder } = await startServer({
      folder: first.folder,
      port: Number(new URL(first.url).port),
    });
    await until(() => ada.online && bo.online);
    const wire = await bareSocket(url, code, ada.key);
    expect(await send(wire, { type: 'undo', number: 2 })).toBeUndefined();
    expect(wire.latest('match')).toMatchObject({ view: { total: 1 }, canUndo: true });
    await send(wire, { type: 'undo' });
    await send(wire, { type: 'act', action: 2 });
    await until(() => bo.table.view().total === 2);
    await move(bo, 2);
    expect(heard).toEqual([
      [0, 1],
      [0, 1],
      [0, 2],
      [1, 2],
    ]);
    expect(readLog(folder, code).filter(({ undo }) => undo)).toHaveLength(2);
    const replay = await (await fetch(`${url}${code}/replays/1.json`)).json();
    expect(replay.actions.map(([, ...move]) => move)).toEqual([
      [0, 2],
      [1, 2],
    ]);
    expect(resumeMatch(race, replay).outcome()).toEqual({ winners: [1] });
  });

  test('is refused for a move in a log of format 1, which does not say who made it', async () => {
    const first = await startServer();
    const { code, people } = await startMatch(first.url, { game: 'race' });
    await move(people[0], 1);
    await first.close();
    const path = logPath(first.folder, code);
    const old = readFileSync(path, 'utf8').replace('"format":2', '"format":1').replace(',"by":"person"', '');
    writeFileSync(path, old);
    const { url } = await startServer({ folder: first.folder });
    const { table } = await enter(url, code, 'Ada', { key: people[0].key });
    expect([table.view().total, table.canUndo(0)]).toEqual([1, false]);
  });

  test.each([
    [[], 'add'],
    [[], 'end'],
    [[], 'offer'],
    [['offer'], 'cancel'],
  ])('gains no time: after %j, when "%s" is taken back', async (before, action) => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'haggle', turnSeconds: 600 });
    const ada = await bareSocket(url, code, people[0].key);
    for (const action of before) await send(ada, { type: 'act', action });
    const deadlines = [];
    for (const _ of [1, 2, 3]) {
      await send(ada, { type: 'act', action });
      await letBotsPlay(url);
      expect(await send(ada, { type: 'undo' })).toBeUndefined();
      deadlines.push(ada.latest('match').deadlines[0]);
    }
    for (const _ of before) await send(ada, { type: 'undo' });
    expect(ada.latest('match').deadlines).toEqual([600_000, null]);
    expect(new Set(deadlines)).toEqual(new Set([before.length ? null : 600_000]));
  });

  /** Ada has a second for each move, against a bot that never gets to make one. */
  async function hurried() {
    const hosted = games.map((one) => ({ ...one, pace: 1e9 }));
    const { url } = await startServer({ games: hosted, limits: { messagesPerSecond: 1e6 } });
    const { code, people } = await gather(url, { game: 'haggle', turnSeconds: 1 }, ['Ada']);
    const ada = await bareSocket(url, code, people[0].key);
    ada.send({ type: 'start' });
    await ada.flush();
    return ada;
  }

  test('ends when the move’s own time does', async () => {
    const ada = await hurried();
    await send(ada, { type: 'act', action: 'end' });
    await until(() => !ada.latest('match').canUndo);
    expect(ada.latest('match').time).toBeGreaterThanOrEqual(1000);
    expect(await send(ada, { type: 'undo' })).toBe('cannot-undo');
  });

  test('cannot hold up a match with a move that is not timed', async () => {
    const ada = await hurried();
    await send(ada, { type: 'act', action: 'offer' });
    const refusal = await until(async () => {
      await send(ada, { type: 'act', action: 'cancel' });
      return send(ada, { type: 'undo' });
    });
    expect(refusal).toBe('cannot-undo');
  });
});

describe('a move that comes late', () => {
  test.each([
    ['taken back', (ada) => undo(ada)],
    ['cancelled', (ada) => move(ada, 'cancel')],
  ])('does not answer a second offer, when the first was %s', async (_, withdraw) => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'haggle' });
    const [ada] = people;
    const bo = await bareSocket(url, code, people[1].key);
    await move(ada, 'offer');
    await bo.flush();
    const answer = () => ({ type: 'act', action: 'answer', step: bo.latest('match').step });
    const late = answer();
    await withdraw(ada);
    await move(ada, 'offer');
    expect(await send(bo, late)).toBe('illegal-action');
    expect(await send(bo, answer())).toBeUndefined();
  });
});

describe('a real-time match', () => {
  test('is counted down at its start and after a pause, while its time stands still', async () => {
    const { url } = await startServer({ limits: { countdownSeconds: 2 } });
    const { code, people } = await gather(url, { game: 'duel' }, ['Ada']);
    const watcher = await bareSocket(url, code, 'the key of a spectator');
    watcher.send({ type: 'sit', seat: null });
    await watcher.flush();
    const told = () => watcher.updates.filter(({ room }) => room?.phase === 'playing');
    people[0].start();
    await until(() => told().length === 3);
    people[0].close();
    await until(() => told().length === 4);
    await enter(url, code, 'Ada', { key: people[0].key });
    await until(() => told().length === 7);
    const states = told().map(({ room }) => room.countdown ?? (room.paused ? 'paused' : 'running'));
    expect(states).toEqual([2, 1, 'running', 'paused', 2, 1, 'running']);
    const [start, pause, again] = [2, 3, 6].map((at) => told()[at].match.time);
    expect([start, again]).toEqual([0, pause]);
  });

  test('takes no move while it is paused, even one that the rules allow', async () => {
    const timeless = { ...race, realTime: { advance() {}, nextEvent: () => Infinity } };
    const hosted = [{ game: timeless, variants: { long: { goal: 100 } } }];
    const { url, folder } = await startServer({ games: hosted, limits: { countdownSeconds: 600 } });
    const { code, people } = await startMatch(url, { game: 'race' });
    expect([people[0].table.actions(0), people[0].table.act(0, 1).status]).toEqual([[], 'refused']);
    const ada = await bareSocket(url, code, people[0].key);
    expect(await send(ada, { type: 'act', action: 1 })).toBe('illegal-action');
    expect(loggedActions(folder, code)).toEqual([]);
  });

  test('is the only kind that is counted down', async () => {
    const { url } = await startServer({ limits: { countdownSeconds: 600 } });
    expect((await startMatch(url, { game: 'race' })).people[0].room.paused).toBe(false);
  });
});
