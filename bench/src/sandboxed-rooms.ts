// The sample class's two games in 50 rooms at once, in the sandbox and outside it, and a paddle on a slow network.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect, createServer as createRelay, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type { AnyGame, GameDescription } from '@manyhands/core';
import { createRooms, loadGames } from '@manyhands/rooms';
import { type Connection, createRoom, joinRoom, newKey, type RemoteTable } from '@manyhands/rooms/client';

const GAMES = ['fox-paddles', 'heron-eights'] as const;
const ROOMS = 25;
const SECONDS = { warmUp: 10, timed: 30 };
/** Between one player's presses of a key, and between two cards of a room. */
const PACE_MS = { 'fox-paddles': 250, 'heron-eights': 1000 };
const DELAY_MS = 100;
const FRAME_MS = 16;

const folderOf = (game: string) => resolve('../examples/class/submissions', game);
const importGame = async (game: string): Promise<GameDescription> =>
  (await import(pathToFileURL(join(folderOf(game), 'index.js')).href)).description;

async function serve(where: string, folder: string) {
  const load = async (game: string) =>
    where === 'sandbox' ? loadGames(folderOf(game)) : [await importGame(game)];
  const games = (await Promise.all(GAMES.map(load))).flat();
  const rooms = await createRooms({ folder, games, limits: { roomsPerAddress: 100, countdownSeconds: 0 } });
  const http = createServer(rooms.request).on('upgrade', rooms.upgrade);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  process.on('disconnect', () => process.exit());
  process.on('message', () => process.send?.(process.resourceUsage()));
  process.send?.((http.address() as AddressInfo).port);
}

async function withServer<Result>(
  where: string,
  use: (port: number, usage: () => Promise<NodeJS.ResourceUsage>) => Promise<Result>,
) {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-bench-'));
  const server = fork(process.argv[1] as string, [where, folder]);
  const [port] = await once(server, 'message');
  try {
    return await use(port, async () => server.send('usage') && (await once(server, 'message'))[0]);
  } finally {
    server.kill('SIGKILL');
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
}

async function until(condition: () => unknown) {
  while (!condition()) await sleep(5);
}

async function openRoom(port: number, game: string, rules?: AnyGame): Promise<Connection[]> {
  const server = `http://127.0.0.1:${port}/rooms/`;
  const keys = [newKey(), newKey()] as const;
  const code = await createRoom(server, { key: keys[0], game });
  const people: Connection[] = [];
  for (const key of keys) {
    people.push(joinRoom(server, code, { key, name: 'Sample', packedGame: () => rules }));
    await until(() => people.at(-1)?.room);
  }
  people[0]?.start();
  await until(() => people.every(({ table }) => table));
  return people;
}

/** From sending a move until its sender has the view that follows it. */
function timed(table: RemoteTable, send: () => void): Promise<number> {
  const start = performance.now();
  send();
  return new Promise((done) => {
    const stop = table.notices.on('changed', () => {
      if (table.unanswered) return;
      stop();
      done(performance.now() - start);
    });
  });
}

async function play(person: Connection, game: (typeof GAMES)[number], from: number, times: number[]) {
  await sleep(Math.random() * PACE_MS[game]);
  for (let count = 0; performance.now() < from + SECONDS.timed * 1000; count++) {
    await sleep(PACE_MS[game]);
    const table = person.table as RemoteTable;
    const seat = table.seat as number;
    if (person.room?.phase !== 'playing') person.rematch();
    if (!table.due().includes(seat)) continue;
    const way = [-1, 0, 1, 0][count % 4];
    const ms = await timed(table, () =>
      game === 'fox-paddles'
        ? table.steer(seat, way, way ? [0] : [])
        : table.act(seat, table.actions(seat)[0]),
    );
    if (performance.now() > from) times.push(ms);
  }
  person.close();
}

const at = (share: number, values: number[]) =>
  Math.round((values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN) * 10) /
  10;

const crowd = (where: string) =>
  withServer(where, async (port, usage) => {
    const rooms: [Connection[], (typeof GAMES)[number]][] = [];
    for (const game of GAMES)
      for (let count = 0; count < ROOMS; count++) rooms.push([await openRoom(port, game), game]);
    const from = performance.now() + SECONDS.warmUp * 1000;
    const times: number[] = [];
    const before = sleep(SECONDS.warmUp * 1000).then(usage);
    await Promise.all(
      rooms.flatMap(([people, game]) => people.map((person) => play(person, game, from, times))),
    );
    const [first, last] = [await before, await usage()];
    const cpu = last.userCPUTime + last.systemCPUTime - first.userCPUTime - first.systemCPUTime;
    return {
      actions: times.length,
      'median ms': at(0.5, times),
      'p99 ms': at(0.99, times),
      'server cores': Math.round(cpu / (performance.now() - from) / 10) / 100,
      'server MiB': Math.round(last.maxRSS / 1024),
    };
  });

/** Adds half the delay each way. */
async function slowWayTo(port: number) {
  function carry(from: Socket, to: Socket) {
    from.setNoDelay().on('error', () => {});
    from.on('data', (bytes) => setTimeout(() => to.write(bytes), DELAY_MS / 2));
    from.on('close', () => setTimeout(() => to.destroy(), DELAY_MS / 2));
  }
  const relay = createRelay((near) => {
    const far = connect(port, '127.0.0.1');
    carry(near, far);
    carry(far, near);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return (relay.address() as AddressInfo).port;
}

/** Presses a key for 300 ms at a time, and looks at the paddle once a frame. */
const paddle = (how: 'steer' | 'act') =>
  withServer('sandbox', async (port) => {
    const people = await openRoom(await slowWayTo(port), GAMES[0], (await importGame(GAMES[0])).game);
    const [answers, corrections]: [number[], number[]] = [[], []];
    for (let press = 0; press < 40; press++) {
      if (people[0]?.room?.phase !== 'playing') for (const person of people) person.rematch();
      await until(() => people[0]?.room?.phase === 'playing');
      const table = people[0]?.table as RemoteTable;
      const place = () => (table.view() as { paddles: { y: number }[] }).paddles[0]?.y ?? 0;
      const send = (way: number) =>
        how === 'steer' ? table.steer(0, way, way ? [0] : []) : table.act(0, way);
      const [start, before] = [performance.now(), place()];
      let moved: number | undefined;
      for (send(before > 150 ? -1 : 1); performance.now() < start + 300; await sleep(FRAME_MS))
        if (place() !== before) moved ??= performance.now() - start;
      send(0);
      const letGoAt = place();
      await sleep(300);
      if (table.outcome()) continue;
      answers.push(moved ?? Infinity);
      corrections.push(Math.abs(place() - letGoAt));
    }
    for (const person of people) person.close();
    return {
      'until it moves, median ms': at(0.5, answers),
      'longest ms': at(1, answers),
      'moves after letting go, median units': at(0.5, corrections),
      'most units': at(1, corrections),
    };
  });

const [where, folder] = process.argv.slice(2);
if (where && folder) await serve(where, folder);
else {
  console.table({
    'in the sandbox': await crowd('sandbox'),
    'in the server’s thread': await crowd('server'),
  });
  console.table({ 'held control': await paddle('steer'), 'plain action': await paddle('act') });
}
