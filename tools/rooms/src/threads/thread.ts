// A thread that runs rooms of packed games. Each room has a sandbox of its own.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { type GameFault, type OpenGame, openGame, type PackedGame } from '@manyhands/packed-games';
import { RoomLog } from '../room/log.ts';
import { Room } from '../room/room.ts';
import type { Guest } from '../room/seating.ts';
import { createThinker, type Thinker } from '../server/thinker.ts';
import { CALLS, INSIDE, type News, type Opening, type Order } from './messages.ts';

interface Tenant {
  room: Room;
  game: OpenGame;
  thinker: Thinker;
  guests: Map<number, Guest | undefined>;
}

const pulse = workerData as Int32Array;
const tell = (news: News) => parentPort?.postMessage(news);
const tenants = new Map<number, Tenant>();
/** By room, the end of its orders so far. A sandbox opens by a promise, and no order may overtake that. */
const queues = new Map<number, Promise<void>>();

async function open(number: number, { code, logPath, gamePath, limits }: Opening): Promise<Tenant> {
  const packed: PackedGame = JSON.parse(readFileSync(gamePath, 'utf8'));
  const game = await openGame(packed, {
    useEngine: true,
    onCall(isInside) {
      Atomics.add(pulse, CALLS, 1);
      Atomics.store(pulse, INSIDE, isInside ? number : 0);
    },
  });
  const thinker = await createThinker(game, limits.thinkMs, gamePath);
  const saved = RoomLog.read(logPath);
  const log = RoomLog.open(logPath, limits.logBytes);
  const { key, hash } = packed.about;
  const explain = (error: unknown) =>
    error instanceof Error && error.name === 'GameFault' ? error.message : `${error}`.slice(0, 400);
  let listed = '';
  try {
    const room = new Room({
      ...{ code, saved, log, limits, hosted: game, think: thinker.think, packed: { key, hash } },
      reasonOf: (error) => ({ kind: (error as Partial<GameFault>).kind ?? 'thrown', detail: explain(error) }),
      onError: (error) => tell({ room: number, error: `${key}: ${explain(error)}` }),
      onUnsaved: () => tell({ room: number, unsaved: true }),
      onListing(listing) {
        if (listed !== JSON.stringify(listing)) tell({ room: number, listing });
        listed = JSON.stringify(listing);
      },
    });
    return { room, game, thinker, guests: new Map() };
  } catch (error) {
    log.close(true);
    throw error;
  }
}

async function obey(order: Order) {
  const { room: number } = order;
  if ('open' in order) {
    try {
      tenants.set(number, await open(number, order.open));
      return tell({ room: number, opened: true });
    } catch (error) {
      queues.delete(number);
      return tell({ room: number, damaged: `${order.open.logPath}: ${(error as Error).message}` });
    }
  }
  const { room, game, thinker, guests } = tenants.get(number) as Tenant;
  if ('cleared' in order) {
    room.close(order.cleared);
    for (const map of [tenants, queues]) map.delete(number);
    await thinker.close();
    return tell({ room: number, closed: true });
  }

  // A rematch needs the code again, after a fault that ended it.
  await game.renew().catch(() => {});
  const { guest } = order;
  const known = guests.get(guest);
  if ('enter' in order) {
    const send = (json: string) => tell({ room: number, guest, send: json });
    guests.set(
      guest,
      room.enter({ send, close: (close) => tell({ room: number, guest, close }) }, ...order.enter),
    );
  } else if ('exit' in order) {
    guests.delete(guest);
    if (known) room.exit(known);
  } else if (known) room.hear(known, order.hear);
}

parentPort?.on('message', (order: Order) => {
  const before = queues.get(order.room) ?? Promise.resolve();
  queues.set(
    order.room,
    before.then(() => obey(order)),
  );
});
