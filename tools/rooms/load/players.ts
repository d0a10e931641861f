import { setTimeout as sleep } from 'node:timers/promises';
import { type Seat, seededChance } from '@manyhands/core';
import { type Connection, createRoom, joinRoom, newKey, type RemoteTable } from '../src/client/index.ts';
import type { Workload } from './workload.ts';

export interface Played {
  code: string;
  people: Connection[];
  /** Every action that was sent. */
  sent: [seat: Seat, action: unknown][];
  /** For each answered action: when it was sent, and how long until all seats had the view after it. */
  timings: [at: number, ms: number][];
  /** When the match was seen to be over. */
  finishedAt?: number;
}

function when({ notices }: Connection, condition: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const check = () => condition() && resolve();
    notices.on('changed', check);
    check();
  });
}

/** A room with a socket in each seat, and its match started. */
export async function openRoom(server: string, { game, players }: Workload): Promise<Played> {
  const keys = Array.from({ length: players }, newKey);
  const code = await createRoom(server, { key: keys[0] as string, game: game.id, players });
  const people: Connection[] = [];
  for (const key of keys) {
    const person = joinRoom(server, code, { key, name: `Sample ${people.length + 1}` });
    people.push(person);
    await when(person, () => person.room);
  }
  people[0]?.start();
  await Promise.all(people.map((person) => when(person, () => person.table)));
  return { code, people, sent: [], timings: [] };
}

/** Acts every `pace` milliseconds, but never before the last action is answered, and not after `deadline`. */
export async function play(room: Played, { bot }: Workload, pace: number, deadline: number): Promise<void> {
  const tables = room.people.map(({ table }) => table as RemoteTable);
  const chance = seededChance(room.code);
  let next = performance.now() + chance.below(pace + 1);
  while (!tables[0]?.outcome()) {
    await sleep(Math.max(next - performance.now(), 0));
    const at = performance.now();
    if (at > deadline) return;
    next = Math.max(next, at - pace) + pace;
    const [seat = 0] = tables[0]?.due() ?? [];
    const table = tables[seat] as RemoteTable;
    const action = bot.choose({ seat, actions: table.actions(seat), chance, view: table.view() });
    if (action === undefined || table.act(seat, action).status === 'refused') continue;
    room.sent.push([seat, action]);
    await Promise.all(
      tables.map(({ notices }) => new Promise<void>((resolve) => notices.once('changed', resolve))),
    );
    room.timings.push([at, performance.now() - at]);
  }
  room.finishedAt = performance.now();
}
