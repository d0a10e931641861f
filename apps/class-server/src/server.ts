import { resolve } from 'node:path';
import type { Contract } from '@manyhands/core';
import { openClassroom } from './classroom.ts';
import { openDesk } from './desk/desk.ts';
import { classArt, classGames } from './games.ts';
import { lockFolder } from './lock.ts';
import type { ClassroomOptions, NetworkOptions } from './options.ts';
import { createRegistries } from './registry.ts';
import type { Mounted } from './routes/rooms.ts';
import { createRouter } from './routes/router.ts';
import { openSampleFront } from './sample/front.ts';
import { type Front, openFront } from './secure/front.ts';
import { checkNetwork } from './secure/settings.ts';
import { lastPlainTime } from './secure/was-plain.ts';
import { dataFolder } from './storage.ts';
import { readClassSetup } from './teachers-files.ts';

export interface ClassServerOptions extends ClassroomOptions, NetworkOptions {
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

export interface ClassServer extends Front {
  /** The teacher's private link. */
  deskUrl: string;
}

/** Serves a class folder: its registry, its gallery and their API, on one port. */
export async function startClassServer(options: ClassServerOptions): Promise<ClassServer> {
  const network = await checkNetwork(options);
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
    const plainTime = lastPlainTime(folder, network.plainHttp);
    const room = await openClassroom({ ...options, folder });
    undo.push(room.close);
    const desk = openDesk(room, options);
    undo.push(desk.close);
    const registries = createRegistries(room, options.upstream);

    const { serve, ...front } =
      options.sample && options.pages
        ? await openSampleFront(options, options.pages)
        : await openFront(room, network, plainTime);
    undo.push(front.close);
    const [address = front.url] = front.networkUrls;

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
      return createRouter(room, registries, desk, options, rooms);
    })();
    serve(ready);
    await ready;
    lock.announce({ url: address, certificate: front.certificate });
    // Behind a proxy, the teacher is at another computer too.
    return { ...front, deskUrl: (network.behindProxy ? address : front.url) + desk.door.link(), close };
  } catch (error) {
    await close();
    throw error;
  }
}
