import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import type { Contract } from '@manyhands/core';
import { openClassroom } from './classroom.ts';
import { classArt, classGames } from './games.ts';
import { lockFolder } from './lock.ts';
import { listen } from './network.ts';
import type { ClassroomOptions } from './options.ts';
import { startRegistries } from './registry.ts';
import type { Mounted } from './routes/rooms.ts';
import { createRouter } from './routes/router.ts';
import { dataFolder } from './storage.ts';
import { readClassSetup } from './teachers-files.ts';

export interface ClassServerOptions extends ClassroomOptions {
  /** `127.0.0.1` by default, which only this computer can reach. */
  host?: string;
  /** 4873 by default. 0 takes any free one. */
  port?: number;
  /** A folder of trusted pages, to serve under `/kit/`. */
  pages?: string;
  /** The registry that has all packages outside the class and the kit. Without it, there are none. */
  upstream?: string;
  /** Makes what answers under `/rooms/`. It is given a folder for its data, its origin, and the class's contract, games and art. */
  rooms?: (place: {
    folder: string;
    origin: string;
    contract(): Contract | undefined;
    more(): ReturnType<typeof classGames>;
    art(): ReturnType<typeof classArt>;
  }) => Promise<Mounted>;
}

export interface ClassServer {
  /** Ends in `/`. It is the gallery and the registry both. */
  url: string;
  /** The addresses for other computers, if they can reach it. */
  networkUrls: string[];
  close(): Promise<void>;
}

/** Serves a class folder: its registry, its gallery and their API, on one port. */
export async function startClassServer(options: ClassServerOptions): Promise<ClassServer> {
  const { host = '127.0.0.1', port = 4873 } = options;
  // Nothing is written into a folder that turns out not to be a class.
  await readClassSetup(options.folder, options);
  const folder = resolve(options.folder);
  const undo: (() => unknown)[] = [];
  const close = async () => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const lock = await lockFolder(folder);
    undo.push(lock.release);
    const room = await openClassroom({ ...options, folder });
    undo.push(room.close);
    const registries = await startRegistries(room, options.upstream);

    const sockets = new Set<Duplex>();
    const server = createServer({ keepAliveTimeout: 65_000 });
    server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
    const addresses = await listen(server, host, port);
    undo.push(() => {
      for (const socket of sockets) socket.destroy();
      return once(server.close(), 'close');
    });
    const [address = addresses.url] = addresses.networkUrls;

    // Rooms need the port, so the first requests may have to wait for them.
    const ready = (async () => {
      const rooms = await options.rooms?.({
        folder: dataFolder(folder, 'rooms'),
        origin: new URL(address).origin,
        contract: () => room.contracts().at(-1),
        more: () => classGames(room),
        art: () => classArt(room),
      });
      if (rooms) undo.push(() => rooms.close());
      return createRouter(room, registries, options.pages, rooms);
    })();
    const whenReady = (use: (router: Awaited<typeof ready>) => void) => void ready.then(use, () => {});
    server.on('request', (...args) => whenReady((router) => router.request(...args)));
    server.on('upgrade', (request, socket, head) => {
      socket.on('error', () => {});
      whenReady((router) => router.upgrade(request, socket, head));
    });
    await ready;
    lock.announce(address);
    return { ...addresses, close };
  } catch (error) {
    await close();
    throw error;
  }
}
