import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRoom, joinRoom, newKey } from '@manyhands/rooms/client';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { serve } from './serve.js';

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 5 });

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-rooms-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server in this process. `errors` gets what it reports. */
export async function startServer({ folder = scratch(), ...settings } = {}) {
  const errors = [];
  const server = await serve({ folder, onError: (error) => errors.push(`${error}`), ...settings });
  onTestFinished(server.close);
  return { ...server, folder, errors };
}

/** A server in a process of its own. */
export async function spawnServer(settings) {
  const script = join(import.meta.dirname, 'serve.js');
  const child = spawn(process.execPath, [script, JSON.stringify(settings)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL') && exited;
  onTestFinished(async () => void (await kill()));
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = `${line}`.trim();
  return { url, port: Number(new URL(url).port), kill };
}

export async function enter(url, code, name, settings = {}) {
  const { key = newKey() } = settings;
  const connection = Object.assign(joinRoom(url, code, { name, ...settings, key }), { key });
  onTestFinished(connection.close);
  await until(() => connection.room ?? connection.problem);
  return connection;
}

/** A room with these people in its first seats. */
export async function gather(url, settings, names, games = []) {
  const key = newKey();
  const code = await createRoom(url, { key, ...settings });
  const people = [];
  for (const name of names)
    people.push(await enter(url, code, name, people.length ? { games } : { games, key }));
  return { code, people };
}

export async function startMatch(url, settings, names = ['Ada', 'Bo'], games = []) {
  const { code, people } = await gather(url, settings, names, games);
  people[0].start();
  await until(() => people.every(({ table }) => table));
  return { code, people };
}

/** Acts when it is this person's turn, and waits for the answer. */
export async function move({ table }, action) {
  await until(() => table.due().includes(table.seat));
  table.act(table.seat, action);
  await until(() => !table.unanswered);
}

export async function undo({ table }) {
  const result = table.undo(table.seat);
  await until(() => !table.sending());
  return result;
}

/** Waits while bots make twenty moves in another room. Any bot that was about to move on this server then has. */
export async function letBotsPlay(url) {
  const [leader] = (await gather(url, { game: 'race' }, ['Leader'])).people;
  leader.sit(null);
  leader.start();
  await until(() => leader.table?.botMoves(0) >= 10);
  leader.close();
}

export const post = (url, body) =>
  fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });

/** A bare socket, which keeps every byte that it is sent, the reservation too. */
export async function bareSocket(url, code, key) {
  const reservation = await (await post(`${url}${code}/join`, '{}')).text();
  const { room, sessionId } = JSON.parse(reservation);
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}${room.processId}/${code}?sessionId=${sessionId}`,
  );
  onTestFinished(() => socket.terminate());
  const wire = {
    socket,
    frames: [Buffer.from(reservation)],
    updates: [],
    closed: new Promise((resolve) => socket.on('close', resolve)),
    sendText: (text) => socket.send(Buffer.concat([Buffer.of(17, 0), Buffer.from(text)])),
    send: (request) => wire.sendText(JSON.stringify(request)),
    latest: (part) => wire.updates.findLast((update) => update[part])?.[part],
    /** Resolves once the server has dealt with all that was sent before. */
    async flush() {
      const pongs = () => wire.updates.filter((update) => !Object.keys(update).length).length;
      const before = pongs();
      wire.send({ type: 'ping' });
      await until(() => pongs() > before);
    },
  };
  socket.on('message', (frame) => {
    wire.frames.push(frame);
    if (frame[0] === 17) wire.updates.push(JSON.parse(frame.subarray(2)));
  });
  await once(socket, 'message');
  socket.send(Buffer.of(10));
  if (key) {
    wire.send({ type: 'hello', key, name: 'Bare' });
    await until(() => wire.latest('room'));
  }
  return wire;
}

export const logPath = (folder, code) => join(folder, `${code}.jsonl`);

export const readLog = (folder, code) =>
  readFileSync(logPath(folder, code), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const loggedActions = (folder, code) =>
  readLog(folder, code).flatMap((entry) => ('action' in entry ? [[entry.seat, entry.action]] : []));
