import { Worker } from 'node:worker_threads';
import type { Limits } from '../limits.ts';
import { RoomError, type RoomListing } from '../protocol.ts';
import { RoomLog } from '../room/log.ts';
import type { OpenRoom } from '../room/room.ts';
import type { Link } from '../room/seating.ts';
import { CALLS, INSIDE, type News, type Opening, type Order } from './messages.ts';

export interface Listeners {
  onError(error: unknown): void;
  onUnsaved(): void;
  onListing(listing: RoomListing): void;
  /** Its thread has ended. Its log is whole, so it can be opened again. */
  onLost(): void;
}

interface Tenant {
  hear(news: News): void;
  lose(isCulprit: boolean): void;
}

interface Thread {
  worker: Worker;
  tenants: Map<number, Tenant>;
}

const LOOKS = 10;
/** A sandbox's memory is not on the heap. The stack lets a game go as deep as in the checker. */
const RESOURCES = { stackSizeMb: 16, maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 4 };

const HUNG = { kind: 'time', detail: 'The code stayed too long inside one built-in function.' } as const;

/** Ends the match in a log whose thread could not. */
function markFailed({ logPath, limits }: Opening) {
  const last = RoomLog.read(logPath).rounds.at(-1);
  if (!last || last.end) return;
  const log = RoomLog.open(logPath, limits.logBytes);
  try {
    log.append({ end: 'failed', reason: HUNG });
  } finally {
    log.close(true);
  }
}

/** Runs the rooms of packed games away from the server's thread. Each has a thread to itself, while there are enough. */
export class Pool {
  readonly #threads = new Set<Thread>();
  /** By code: settles once that room's log is no longer open in any thread. */
  readonly #freed = new Map<string, Promise<void>>();
  #numbered = 0;

  constructor(private readonly limits: Limits) {}

  async open(opening: Opening, listeners: Listeners): Promise<OpenRoom<{ link: Link }>> {
    await this.#freed.get(opening.code);
    const thread = this.#leastBusy();
    const room = ++this.#numbered;
    const links = new Map<number, Link>();
    const send = (order: Order) => thread.tenants.has(room) && thread.worker.postMessage(order);
    let isClosing = false;
    let free = () => {};
    this.#freed.set(
      opening.code,
      new Promise((resolve) => {
        free = () => {
          this.#freed.delete(opening.code);
          thread.tenants.delete(room);
          if (!thread.tenants.size && this.#threads.delete(thread)) void thread.worker.terminate();
          resolve();
        };
      }),
    );

    await new Promise<void>((resolve, reject) => {
      let isOpen = false;
      function hear(news: News) {
        if ('send' in news) links.get(news.guest)?.send(news.send);
        else if ('close' in news) links.get(news.guest)?.close(news.close);
        else if ('listing' in news) listeners.onListing(news.listing);
        else if ('error' in news) listeners.onError(news.error);
        else if ('unsaved' in news) listeners.onUnsaved();
        else if ('opened' in news) {
          isOpen = true;
          resolve();
        } else {
          free();
          if ('damaged' in news) reject(new RoomError('damaged', news.damaged));
        }
      }
      function lose(isCulprit: boolean) {
        try {
          if (isCulprit) listeners.onError(HUNG.detail);
          if (isCulprit) markFailed(opening);
        } catch (error) {
          listeners.onError(error);
        }
        free();
        if (!isOpen) reject(new RoomError('unavailable'));
        else if (!isClosing) listeners.onLost();
      }
      thread.tenants.set(room, { hear, lose });
      send({ room, open: opening });
    });

    type Visitor = { link: Link; number: number };
    return {
      enter: (link, ...enter): Visitor => {
        const guest = ++this.#numbered;
        links.set(guest, link);
        if (!isClosing) send({ room, guest, enter });
        return { link, number: guest };
      },
      hear: ({ number }: Visitor, hear) => void (isClosing || send({ room, guest: number, hear })),
      exit({ number }: Visitor) {
        links.delete(number);
        if (!isClosing) send({ room, guest: number, exit: true });
      },
      close(cleared) {
        if (!isClosing) send({ room, cleared });
        isClosing = true;
      },
    };
  }

  /** Waits for the rooms that were told to close. */
  async close(): Promise<void> {
    await Promise.all(this.#freed.values());
  }

  #leastBusy(): Thread {
    const [least] = [...this.#threads].sort((a, b) => a.tenants.size - b.tenants.size);
    return least && this.#threads.size >= this.limits.threads ? least : this.#start();
  }

  #start(): Thread {
    const pulse = new Int32Array(new SharedArrayBuffer(8));
    const worker = new Worker(new URL('./room-thread.js', import.meta.url), {
      workerData: pulse,
      // Flags such as --input-type are for this program's own entry, and would stop the thread.
      execArgv: [],
      resourceLimits: RESOURCES,
    });
    const thread: Thread = { worker, tenants: new Map() };
    let [seen, silent] = [0, 0];
    // A built-in counts no steps, and only ending its thread stops it. Looks are counted, since a laptop may sleep.
    const watch = setInterval(() => {
      const calls = Atomics.load(pulse, CALLS);
      silent = calls === seen && Atomics.load(pulse, INSIDE) ? silent + 1 : 0;
      seen = calls;
      if (silent >= LOOKS && this.#threads.delete(thread)) void worker.terminate();
    }, this.limits.hangMs / LOOKS);
    worker.on('message', (news: News) => thread.tenants.get(news.room)?.hear(news));
    worker.on('error', (error) => {
      for (const [room, tenant] of thread.tenants) tenant.hear({ room, error: `${error}` });
    });
    worker.on('exit', () => {
      clearInterval(watch);
      this.#threads.delete(thread);
      for (const [room, tenant] of thread.tenants) tenant.lose(room === Atomics.load(pulse, INSIDE));
    });
    this.#threads.add(thread);
    return thread;
  }
}
