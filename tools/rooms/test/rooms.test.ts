import { existsSync, utimesSync, writeFileSync } from 'node:fs';
import { composeApp, resumeMatch } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { createRoom, newKey, readLobby } from '@manyhands/rooms/client';
import { describe, expect, test } from 'vitest';
import { race } from './serve.js';
import {
  bareSocket,
  enter,
  gather,
  letBotsPlay,
  loggedActions,
  logPath,
  move,
  scratch,
  startMatch,
  startServer,
  until,
} from './support.ts';

describe('before the match', () => {
  test('the lobby shows the games and the listed rooms', async () => {
    const { url } = await startServer();
    const { code } = await gather(url, { game: 'race', players: 3 }, ['Ada']);
    await gather(url, { game: 'race', listed: false }, ['Hidden']);
    const { games, rooms } = await readLobby(url);
    expect(games[0]).toEqual({
      key: 'race',
      id: 'race',
      version: 1,
      players: [2, 3],
      variants: ['long', 'short'],
      bots: ['easy'],
      realTime: false,
    });
    expect(rooms).toEqual([
      { code, game: 'race', variant: 'long', phase: 'waiting', names: ['Ada'], freeSeats: 2 },
    ]);
  });

  test.each([
    { game: 'chess' },
    { game: 'race', players: 9 },
    { game: 'race', variant: 'constructor' },
    { game: 'race', options: { goal: 1 } },
    { game: 'race', seed: 1 },
    { game: 'race', turnSeconds: -1 },
  ])('no room is made for %j', async (settings) => {
    const { url } = await startServer();
    await expect(createRoom(url, { key: newKey(), ...settings })).rejects.toMatchObject({
      problem: 'bad-request',
    });
  });

  test('a wrong code is told apart from a missing server', async () => {
    const { url, close } = await startServer();
    expect((await enter(url, '123456', 'Ada')).problem).toBe('no-such-room');
    await close();
    await expect(readLobby(url)).rejects.toMatchObject({ problem: 'no-server' });
  });

  test('people choose empty seats, and only the leader places bots and starts', async () => {
    const { url } = await startServer();
    const { code, people } = await gather(url, { game: 'race', players: 3 }, ['Ada']);
    const [ada] = people;
    const bo = await bareSocket(url, code, newKey());
    for (const seat of [0, 7]) bo.send({ type: 'sit', seat });
    bo.send({ type: 'fill', seat: 2, bot: 'easy' });
    bo.send({ type: 'start' });
    await bo.flush();
    expect(bo.latest('room')).toMatchObject({ seat: 1, leads: false, phase: 'waiting' });
    expect(bo.latest('room').seats[2]).toEqual({ open: true });

    bo.send({ type: 'sit', seat: 2 });
    await bo.flush();
    ada.fill(2, 'easy');
    ada.fill(1, 'unheard of');
    ada.start();
    await until(() => ada.table);
    expect(ada.room.seats.map(({ name, bot }) => name ?? bot)).toEqual(['Ada', 'easy', 'Bare']);
  });

  test('a name stays text, without controls, and is cut to 24 letters', async () => {
    const { url } = await startServer();
    const names = ['<b>Ada</b>', ' \u202eمی\u200cنا\u0007\n ب ', '🦊'.repeat(30)];
    const { people } = await gather(url, { game: 'race', players: 3 }, names);
    expect(people[2].room.seats.map(({ name }) => name)).toEqual([
      '<b>Ada</b>',
      'می\u200cنا ب',
      '🦊'.repeat(24),
    ]);
  });
});

describe('a match', () => {
  test('is played to its end, watched, kept as a replay and played again', async () => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'race', variant: 'short' });
    const [ada, bo] = people;
    const watcher = await enter(url, code, 'Cy');
    const replayOf = (round) => fetch(`${url}${code}/replays/${round}.json`);
    await move(ada, 2);
    expect((await replayOf(1)).status).toBe(403);
    await move(bo, 2);
    await until(() => watcher.table.outcome());
    expect(watcher.room).toMatchObject({ seat: null, spectators: 1, phase: 'over' });

    const first = ada.table;
    ada.rematch();
    watcher.rematch();
    await until(() => bo.room.seats[0].wantsRematch);
    expect(bo.room.round).toBe(1);
    bo.rematch();
    await until(() => ada.table !== first);
    expect(ada.table.view().total).toBe(0);

    const replay = await (await replayOf(1)).json();
    expect(replay.names).toEqual(['Ada', 'Bo']);
    expect(resumeMatch(race, replay).outcome()).toEqual({ winners: [1] });
    expect((await replayOf(2)).status).toBe(403);
  });

  test('is shown by composeApp, with the log of what went before a reload', async () => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'race' });
    await move(people[0], 2);
    const bo = await enter(url, code, 'Bo', { key: people[1].key });
    const stages = [];
    const refusals = [];
    const screen = { refresh() {}, play() {}, close() {}, refuse: (text) => refusals.push(text) };
    const renderer = { open: (stage) => stages.push(stage) && screen };
    const presenter = {
      game: 'race',
      scene: (view, { log, names, viewer, actions }) => ({
        total: view.total,
        log,
        names,
        actions: actions(viewer),
      }),
      cues: { added: ([seat, count]) => [{ kind: 'say', text: `${seat}+${count}` }] },
    };
    composeApp({ game: race, presenter, renderer }).play(bo.playSettings());
    const [stage] = stages;
    expect(stage.scene()).toEqual({ total: 2, log: ['0+2'], names: ['Ada', 'Bo'], actions: [1, 2] });

    // The 2 is pressed while the 5 is on its way, and so is never sent.
    for (const actions of [[5, 2], [1]]) {
      for (const action of actions) stage.press({ move: { seat: 1, action } });
      expect([stage.sending(), bo.table.unanswered]).toEqual([true, 1]);
      await until(() => !stage.sending());
    }
    expect(refusals).toEqual([{ key: 'too-far', params: { count: 2 } }]);
    expect(stage.scene()).toMatchObject({ total: 3, log: ['0+2', '1+1'], actions: [] });
  });

  test('takes no action for another seat, and none twice', async () => {
    const { url, folder } = await startServer();
    const { code, people } = await startMatch(url, { game: 'race' });
    const act = { type: 'act', round: 1, number: 1, action: 2 };
    const [bo, watcher] = [await bareSocket(url, code, people[1].key), await bareSocket(url, code, newKey())];
    for (const wire of [bo, watcher]) {
      wire.send(act);
      expect(await until(() => wire.latest('refused'))).toEqual({ code: 'not-your-turn', number: 1 });
    }
    watcher.send({ ...act, seat: 0 });
    expect(await watcher.closed).toBe(4101);

    await move(people[0], 1);
    bo.send(act);
    await move(people[0], 1);
    bo.send(act);
    bo.send({ ...act, round: 2, number: 2 });
    await bo.flush();
    expect(loggedActions(folder, code)).toEqual([
      [0, 1],
      [1, 2],
      [0, 1],
    ]);
  });

  test('gives a seat to its key at once, while the old socket still seems open', async () => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'race' });
    await move(people[0], 2);
    const silent = await bareSocket(url, code, people[1].key);
    silent.socket.pause();
    const bo = await enter(url, code, 'Bo', { key: people[1].key });
    expect([bo.room.seat, bo.table.view().total]).toEqual([1, 2]);
    expect(await until(() => people[1].problem)).toBe('replaced');
    silent.socket.terminate();
    await move(bo, 1);
    expect([bo.table.view().total, bo.room.seats[1].away]).toEqual([3, false]);
  });

  test('has a bot stand in for someone who stays away, until they are back', async () => {
    const { url } = await startServer({ limits: { standInMs: 100 } });
    const { code, people } = await startMatch(url, { game: 'race' });
    const [ada, gone] = people;
    gone.close();
    await move(ada, 1);
    await until(() => ada.table.view().total > 1);
    expect(ada.room.seats[1]).toMatchObject({ away: true, standIn: true });

    const bo = await enter(url, code, 'Bo', { key: gone.key });
    await move(ada, 1);
    await letBotsPlay(url);
    expect([bo.table.due(), bo.room.seats[1].standIn]).toEqual([[1], false]);
    const { total } = bo.table.view();
    await move(bo, 2);
    expect(bo.table.view().total).toBe(total + 2);
  });

  test('stands still while all its players are away', async () => {
    const { url, folder } = await startServer({ limits: { standInMs: 20 } });
    const { code, people } = await startMatch(url, { game: 'race' }, ['Ada']);
    const watcher = await enter(url, code, 'Cy');
    people[0].close();
    await until(() => watcher.room.paused);
    await letBotsPlay(url);
    expect(loggedActions(folder, code)).toEqual([]);
  });

  test('moves for someone whose time is up', async () => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'race', variant: 'short', turnSeconds: 0.2 });
    await until(() => people[0].table.outcome());
    const { actions } = await (await fetch(`${url}${code}/replays/1.json`)).json();
    expect(actions.length).toBeGreaterThan(1);
    for (const [index, [time]] of actions.entries()) expect(time).toBeGreaterThanOrEqual(200 * (index + 1));

    const { table } = (await startMatch(url, { game: 'race', turnSeconds: 600 })).people[1];
    expect(table.timeLeft(0) / 1000).toBeCloseTo(600, -2);
    expect(table.timeLeft(1)).toBeUndefined();
  });

  test('whose rules throw stops its own room, and keeps the error from the players', async () => {
    const { url, errors } = await startServer();
    const other = await startMatch(url, { game: 'race' });
    const { code, people } = await startMatch(url, { game: 'race' });
    const watcher = await bareSocket(url, code, newKey());
    await move(people[0], 'trip');
    expect(people[0].room.phase).toBe('playing');
    await move(people[0], 'boom');
    await until(() => watcher.latest('room').phase === 'failed');
    expect(`${Buffer.concat(watcher.frames)}`).not.toContain('secret');

    const timed = await startMatch(url, { game: 'fuse', variant: 'short' }, ['Ada']);
    await until(() => timed.people[0].room.phase === 'failed');
    expect(errors).toEqual(['Error: The secret is 42.', 'Error: The fuse blew.']);
    await move(other.people[0], 2);
    expect(other.people[0].table.view().total).toBe(2);

    for (const person of people) person.rematch();
    await until(() => people[0].room.phase === 'playing');
    await move(people[0], 1);
    expect(people[0].table.view().total).toBe(1);
  });
});

describe('in real time', () => {
  test('soldiers move on between messages, and never back', async () => {
    const { url } = await startServer();
    const { table } = (await startMatch(url, { game: 'duel' }, ['Ada', 'Bo'], [duel])).people[0];
    await until(() => table.actions(0).length);
    await move({ table }, { soldier: '3' });
    await until(() => table.view().soldiers.length);
    let messages = 0;
    table.notices.on('changed', () => messages++);
    const places = [];
    while (places.length < 60) {
      const { time } = table.view();
      await until(() => table.view().time >= time + 16);
      places.push(table.view().soldiers[0].distance);
    }
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(new Set(places).size).toBeGreaterThan(3 * messages);
  });

  test('a duel that time ends is in its replay, to the last blow', async () => {
    const { url } = await startServer();
    const { code, people } = await startMatch(url, { game: 'duel', variant: 'quick' });
    const [ada, bo] = people;
    await until(() => ada.table.view().castles[0].coins >= 30);
    for (let giants = 0; giants < 3; giants++) ada.table.act(0, { soldier: '10' });
    expect(await until(() => bo.table.outcome())).toEqual({ winners: [0] });
    const replay = await (await fetch(`${url}${code}/replays/1.json`)).json();
    expect(resumeMatch(duel, replay).view()).toEqual(bo.table.view());
  });

  test('a game that cannot be guessed is sent often instead', async () => {
    const { url } = await startServer();
    const { table } = (await startMatch(url, { game: 'fuse' }, ['Ada'])).people[0];
    const times = [];
    table.notices.on('changed', () => times.push(table.view().time));
    await until(() => times.length > 20);
    expect(Math.min(...times.slice(1).map((time, at) => time - times[at]))).toBeLessThan(250);
  });
});

describe('idle rooms', () => {
  test('an empty room is cleared, and a match in it opens again by its code', async () => {
    const { url, folder } = await startServer({ limits: { emptyMs: 1500, rooms: 2 } });
    const played = await startMatch(url, { game: 'race' });
    const unplayed = await gather(url, { game: 'race' }, ['Cy']);
    await move(played.people[0], 2);
    const makeRoom = () => createRoom(url, { key: newKey(), game: 'race' }).catch(({ problem }) => problem);
    expect(await makeRoom()).toBe('too-many-rooms');
    for (const person of [...played.people, ...unplayed.people]) person.close();

    await until(() => !existsSync(logPath(folder, unplayed.code)));
    for (const _ of [played, unplayed]) await until(async () => (await makeRoom()) !== 'too-many-rooms');
    const bo = await enter(url, played.code, 'Bo', { key: played.people[1].key });
    expect([bo.room.seat, bo.table.view().total]).toEqual([1, 2]);
  });

  test('a room where nobody does anything is closed', async () => {
    const { url } = await startServer({ limits: { idleMs: 2000 } });
    const { people } = await gather(url, { game: 'race' }, ['Ada']);
    expect(await until(() => people[0].problem)).toBe('idle');
  });

  test('old logs are deleted, and nothing else', async () => {
    const folder = scratch();
    const files = ['111111', '222222', 'notes'].map((name) => logPath(folder, name));
    for (const file of files) writeFileSync(file, '');
    for (const file of [files[0], files[2]]) utimesSync(file, 0, 0);
    await startServer({ folder });
    expect(files.map(existsSync)).toEqual([false, true, true]);
  });
});
