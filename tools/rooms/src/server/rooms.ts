import { accessSync, constants, mkdirSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import type { ArtPack, Contract } from '@manyhands/core';
import { WriteError } from '@manyhands/files';
import { InputError } from '@manyhands/languages';
import { artFor } from '@manyhands/packed-games';
import { LIMITS, type Limits } from '../limits.ts';
import { Pool } from '../threads/pool.ts';
import { Directory } from './directory.ts';
import type { House } from './house.ts';
import { httpHandler } from './http.ts';
import { phrase } from './phrase.ts';
import { type HostedGame, type OfferedGame, Shelf } from './shelf.ts';
import { createThinker, type Thinker } from './thinker.ts';
import { MountedTransport } from './transport.ts';

export interface RoomsSettings {
  /** A description runs in this process, with all its rights. What `loadGames` gives runs in the sandbox. */
  games: readonly HostedGame[];
  /** Packed games that come and go, such as those that a class has published. */
  more?: () => readonly OfferedGame[];
  /** The class's contract in force. New rooms of the `games` that run in this process take its options. */
  contract?: () => Contract | undefined;
  /** Packs that pages may choose from, besides their own. Each needs an id of its own. */
  art?: () => readonly ArtPack[];
  /** For the rooms' logs. They hold the seeds of matches under way, so never serve it. */
  folder: string;
  /** Where other devices reach this process, such as `http://192.168.1.20:4175`. It goes into invitations. */
  origin?: string;
  /** Shares the rooms with the other processes that use this Redis. It needs `origin`. */
  redis?: string;
  limits?: Partial<Limits>;
  /** Gets what a game threw, and what is wrong with a log. By default it goes to the console. */
  onError?: (error: unknown, code?: string) => void;
}

/** Give it what comes for `/rooms/`. It listens on no port, and adds no handler to the process. */
export interface Rooms {
  /** A server with sign-ins says who asks. A key then opens only the seats that it took under that account. */
  request(
    request: IncomingMessage,
    response: ServerResponse,
    visitor?: { account: string; address?: string },
  ): void;
  /** Behind a proxy, both calls take the visitor's real `address`, by which the limits count. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer, visitor?: { address?: string }): void;
  /** Drops every socket and keeps the logs. */
  close(): Promise<void>;
}

const SWEEP_MS = 60 * 60_000;

const printError = (error: unknown, code?: string) =>
  console.error(code ? `Room ${code}:` : 'Rooms:', error instanceof WriteError ? error.message : error);

let isOpen = false;

function prepare({ folder, origin, redis }: RoomsSettings) {
  if (isOpen) throw new Error('Colyseus has one match maker a process. Close the other rooms first.');
  if (redis && !origin) throw new Error('Rooms that share a Redis need their origin.');
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(phrase('no-logs', { folder, code: `${code}` }));
  }
}

export async function createRooms(settings: RoomsSettings): Promise<Rooms> {
  prepare(settings);
  const { games, more = () => [], contract, art, folder, origin, redis, onError = printError } = settings;
  const limits = { ...LIMITS, ...settings.limits };
  const thinkers = new Map<string, Thinker>();
  const house: House = {
    shelf: new Shelf(games, more, join(folder, 'games'), contract),
    pool: new Pool(limits),
    thinkers,
    limits,
    onError,
    artFor: (game) => artFor(game, art?.() ?? []),
    logPath: (code) => join(folder, `${code}.jsonl`),
  };
  const shared = redis ? await (await import('./redis.ts')).connectRedis(redis, onError) : undefined;
  isOpen = true;
  for (const hosted of games)
    if ('game' in hosted) thinkers.set(hosted.game.id, await createThinker(hosted, limits.thinkMs));

  // The match maker loads PM2's agent, which would take over the process's uncaught errors. It uses one that is there.
  (globalThis as Record<symbol, unknown>)[Symbol.for('@pm2/io')] ??= { metric() {} };
  await matchMaker.setup(shared?.presence, shared?.driver, shared && `${new URL(origin ?? '').host}/rooms`);
  const directory = new Directory(house, folder);
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();
  directory.deleteOldLogs();
  const sweep = setInterval(() => directory.deleteOldLogs(), Math.min(SWEEP_MS, limits.keepMs));
  const transport = new MountedTransport(limits);
  const handle = httpHandler(house, directory, origin);

  let closing: Promise<void> | undefined;
  async function close() {
    clearInterval(sweep);
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
    await house.pool.close();
    for (const thinker of thinkers.values()) await thinker.close();
    matchMaker.presence.shutdown();
    await matchMaker.driver.shutdown();
    isOpen = false;
  }
  return {
    request: (request, response, visitor) => void handle(request, response, visitor),
    upgrade: (request, socket, head, visitor) => transport.upgrade(request, socket, head, visitor?.address),
    close: () => (closing ??= close()),
  };
}
