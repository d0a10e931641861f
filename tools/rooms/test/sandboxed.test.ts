import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadGames } from '@manyhands/rooms';
import { readLobby } from '@manyhands/rooms/client';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import {
  bareSocket,
  enter,
  gather,
  loggedActions,
  move,
  scratch,
  spawnServer,
  startMatch,
  startServer,
  until,
} from './support.ts';
import { wireTo } from './wire.ts';

const sample = (name) => repositoryPath(`examples/class/submissions/${name}`);
const { game: paddles } = await import(pathToFileURL(join(sample('fox-paddles'), 'index.js')).href);

/** A game that counts, and runs `fault` on its fourth line for the action 2. */
function counting(fault, step = 1) {
  const folder = scratch();
  writeFileSync(join(folder, 'package.json'), '{ "name": "@sample/count", "exports": "./index.js" }');
  writeFileSync(
    join(folder, 'index.js'),
    `export const game = {
      id: 'count', version: 1, players: [1], setup: () => ({ count: 0 }), due: () => [0], actions: () => [1, 2],
      outcome: () => undefined,
      apply(state, _, action) { if (action === 2) { ${fault} } state.count += ${step}; },
    };
    export const presenter = { game: 'count', scene: () => ({}) };`,
  );
  return folder;
}

const alone = async (url) => (await startMatch(url, { game: '@sample/count' }, ['Ada'])).people[0];

test.each([
  ['throws', 'throw new Error("Oops.")', 'thrown', /^In apply\(\): Error: Oops\. \(index\.js:4\)$/],
  ['loops', 'for (;;);', 'time', /ran for too long.*index\.js:4/],
  ['eats memory', 'for (const all = []; ; ) all.push(new Uint8Array(1e7));', 'memory', /too much memory/],
])('a game that %s stops its own room, says why, and can be played again', async (_, fault, kind, detail) => {
  // One thread, which is the worst case.
  const { url, errors } = await startServer({
    games: await loadGames(counting(fault)),
    limits: { threads: 1 },
  });
  const [broken, other] = [await alone(url), await alone(url)];
  const drops = [];
  other.notices.on('changed', () => other.online || drops.push('dropped'));
  await move(other, 1);
  await move(broken, 2);
  await until(() => broken.room.phase === 'failed');
  expect([broken.room.reason, errors.length]).toEqual([{ kind, detail: expect.stringMatching(detail) }, 1]);
  await move(other, 1);
  expect([other.table.view().count, drops]).toEqual([2, []]);

  broken.rematch();
  await until(() => broken.room.phase === 'playing');
  await move(broken, 1);
  expect([broken.table.view().count, broken.room.reason]).toEqual([1, undefined]);
});

test('a game that hangs inside a built-in stops its room, and a room in the same thread loses nothing', async () => {
  const games = await loadGames(counting('Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);'));
  const { url } = await startServer({ games, limits: { threads: 1, hangMs: 2000 } });
  const [broken, other] = [await alone(url), await alone(url)];
  await move(other, 1);
  broken.table.act(0, 2);
  await until(() => broken.room.phase === 'failed' && other.online);
  await move(other, 1);
  expect([broken.room.reason.kind, other.table.view().count]).toEqual(['time', 2]);
});

test('after kill -9 a room goes on with the code that it began with, though a newer one is hosted', async () => {
  const folder = scratch();
  const first = await spawnServer({ folder, packages: [counting('')] });
  const ada = await alone(first.url);
  await move(ada, 1);
  await first.kill();
  await until(() => !ada.online);
  const { url } = await spawnServer({ folder, port: first.port, packages: [counting('', 100)] });
  await until(() => ada.online);
  await move(ada, 1);
  const newer = await alone(url);
  await move(newer, 1);
  expect([ada.table.view().count, newer.table.view().count]).toEqual([2, 100]);
});

test('a log of format 1, which names a classmate’s game by its id alone, goes on in the sandbox', async () => {
  const folder = scratch();
  const lines = [
    {
      format: 1,
      game: { id: 'count', version: 1 },
      players: 1,
      variant: '',
      options: {},
      turnSeconds: 0,
      listed: true,
      maker: '',
    },
    { seats: [{ bot: 'easy' }] },
    { start: { seed: 'sample', names: [''] } },
    { time: 400, seat: 0, number: 1, action: 1 },
  ];
  writeFileSync(join(folder, '123456.jsonl'), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const { url } = await startServer({ folder, games: await loadGames(counting('', 10)) });
  const { room, table } = await enter(url, '123456', 'Ada');
  expect([room.packed, table.view().count]).toEqual([expect.stringMatching(/^games\//), 10]);
  await until(() => table.view().count > 10);
});

test('a socket gets its own hand alone, and two packages may share an id', async () => {
  const [eights] = await loadGames(sample('heron-eights'));
  const twin = { ...eights, about: { ...eights.about, key: '@sample/twin' } };
  const { url, folder } = await startServer({ games: [eights, twin] });
  expect((await readLobby(url)).games.map(({ key }) => key)).toEqual(['@heron/eights', '@sample/twin']);
  const { code, people } = await startMatch(url, { game: '@heron/eights' });
  const watcher = await bareSocket(url, code, 'a sample watcher’s key');
  await move(people[0], 'draw');
  const hands = people.map(({ table }) => table.view().hand);
  expect([hands[0].length, hands[0].filter((card) => hands[1].includes(card))]).toEqual([6, []]);
  await watcher.flush();
  expect(Object.keys(watcher.latest('match').view)).toEqual(['hand', 'counts', 'pile', 'turn']);
  expect([watcher.latest('match').view.hand, loggedActions(folder, code)]).toEqual([[], [[0, 'draw']]]);
});

test('a three-function engine is hosted, against the duel’s bots', async () => {
  const { url, errors } = await startServer({ games: await loadGames(sample('fox-engine')) });
  const [ada] = (await startMatch(url, { game: '@fox/engine' }, ['Ada'])).people;
  await until(() => ada.table.actions(0).length);
  await move(ada, ada.table.actions(0)[0]);
  expect([ada.table.view().soldiers.some(({ from }) => from === 0), errors]).toEqual([true, []]);
});

test('a steered paddle moves before the server has heard, and stops when the connection ends', async () => {
  const { url, folder } = await startServer({ games: await loadGames(sample('fox-paddles')) });
  const wire = await wireTo(url);
  const { code, people } = await gather(url, { game: '@fox/paddles' }, ['Bo']);
  const [bo] = people;
  const ada = await enter(wire.url, code, 'Ada', { packedGame: () => paddles });
  bo.start();
  await until(() => ada.table && bo.table && !ada.room.paused);
  const paddleAt = ({ table }) => table.view().paddles[1];

  wire.stall();
  ada.table.steer(1, -1, [0]);
  expect([paddleAt(ada).way, ada.table.sending(), paddleAt(bo).way]).toEqual([-1, false, 0]);
  await until(() => paddleAt(ada).y < 150);
  wire.mend();
  await until(() => paddleAt(bo).way === -1 && !ada.table.unanswered);

  ada.close();
  await until(() => paddleAt(bo).way === 0);
  expect(loggedActions(folder, code)).toEqual([
    [1, -1],
    [1, 0],
  ]);
});

test('a control that was held at a crash is let go when the room opens again', async () => {
  const settings = { folder: scratch(), packages: [sample('fox-paddles')] };
  const first = await spawnServer(settings);
  const { code, people } = await startMatch(first.url, { game: '@fox/paddles' });
  people[0].table.steer(0, 1, [0]);
  await until(() => !people[0].table.unanswered);
  await first.kill();
  await spawnServer({ ...settings, port: first.port });
  await until(() => loggedActions(settings.folder, code).length > 1);
  expect(loggedActions(settings.folder, code)).toEqual([
    [0, 1],
    [0, 0],
  ]);
});
