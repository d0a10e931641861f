import { randomInt } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import type { Replay } from '@manyhands/core';
import { RoomError, type RoomListing } from '../protocol.ts';
import { FORMAT, type Heading, RoomLog } from '../room/log.ts';
import { idOf, type NewRoom } from '../room/requests.ts';
import type { House } from './house.ts';
import { socketRoomOf } from './socket-room.ts';

const ROOM_NAME = 'manyhands';
const MOST_LISTED = 100;
const OPENING_SECONDS = 15;
const LEAST_GAME_KEEP_MS = 24 * 60 * 60_000;

/** Makes and finds rooms through Colyseus's match maker, so in any process that shares its driver. */
export class Directory {
  /** The address that made each open room. */
  readonly #makers = new Map<string, string>();
  readonly #opening = new Map<string, Promise<IRoomCache>>();

  constructor(
    private readonly house: House,
    private readonly folder: string,
  ) {
    matchMaker.defineRoomType(ROOM_NAME, socketRoomOf(house)).on('dispose', ({ roomId }) => {
      this.#makers.delete(roomId);
    });
  }

  async create({ key, game: id, ...wanted }: NewRoom, address: string, account?: string): Promise<string> {
    const { shelf, limits } = this.house;
    const hosted = shelf.find(id);
    if (!hosted) throw new RoomError('bad-request', 'That game is not hosted here.');
    const { info: game, variants, offer } = hosted;
    const { players = game.players[0] ?? 0, variant = Object.keys(variants)[0] ?? '', listed } = wanted;
    if (!game.players.includes(players))
      throw new RoomError('bad-request', `${id} takes ${game.players.join(' or ')} players.`);
    if (!(Object.keys(variants).length ? Object.hasOwn(variants, variant) : variant === ''))
      throw new RoomError('bad-request', `${id} has no such variant.`);
    const heading: Heading = {
      format: FORMAT,
      game: { id: game.id, version: game.version },
      packed: offer?.about.hash,
      art: wanted.art,
      players,
      variant,
      options: variants[variant] ?? {},
      turnSeconds: game.realTime ? 0 : wanted.turnSeconds,
      listed,
      maker: idOf(key, account),
    };
    if (offer) await shelf.keep(offer);

    for (;;) {
      // Digits can be typed on a keyboard of any language.
      const code = `${randomInt(100_000, 1_000_000)}`;
      if ((await matchMaker.driver.has(code)) || existsSync(this.house.logPath(code))) continue;
      const made = [...this.#makers.values()].filter((maker) => maker === address).length;
      if (made >= limits.roomsPerAddress) throw new RoomError('too-many-rooms');
      this.#refuseIfFull();
      RoomLog.create(this.house.logPath(code), heading);
      this.#makers.set(code, address);
      await this.#open(code);
      return code;
    }
  }

  /** A reservation lets a socket in. Which seat it gets is up to the account, and the key that it then gives. */
  async reserve(code: string, account?: string): Promise<object> {
    const listing = await this.#find(code);
    const { sessionId } = await matchMaker
      .reserveSeatFor(listing, { account })
      .catch(() => Promise.reject(new RoomError('unavailable')));
    const { name, roomId, processId, publicAddress } = listing;
    return { sessionId, room: { name, roomId, processId, publicAddress } };
  }

  async replay(code: string, round: number): Promise<Replay> {
    await this.#find(code);
    const replay = await matchMaker.remoteRoomCall<Replay | null>(code, 'finishedReplay', [round]);
    if (!replay) throw new RoomError('not-over', 'A replay can be had once its match is over.');
    return replay;
  }

  /** Rooms with a free seat come first, and then the newest. */
  async list(): Promise<RoomListing[]> {
    const hasSeat = ({ metadata }: IRoomCache) => Number(metadata.freeSeats > 0);
    await this.#forgetDeadProcesses();
    return (await matchMaker.query({ name: ROOM_NAME }))
      .filter(({ metadata, clients }) => metadata && clients > 0)
      .sort((a, b) => hasSeat(b) - hasSeat(a) || Number(b.createdAt) - Number(a.createdAt))
      .slice(0, MOST_LISTED)
      .map(({ metadata }) => metadata);
  }

  deleteOldLogs(): void {
    // A room may stay open for long after it last opened its game.
    this.house.shelf.deleteUnused(Math.max(this.house.limits.keepMs * 4, LEAST_GAME_KEEP_MS));
    for (const name of readdirSync(this.folder)) {
      const code = /^(\d{6})\.jsonl$/.exec(name)?.[1];
      if (!code || matchMaker.getLocalRoomById(code)) continue;
      const path = this.house.logPath(code);
      try {
        if (Date.now() - statSync(path).mtimeMs > this.house.limits.keepMs) rmSync(path, { force: true });
      } catch (error) {
        if (existsSync(path)) this.house.onError((error as Error).message, code);
      }
    }
  }

  /** Colyseus's own health check would also give up on a process that is only busy. */
  async #forgetDeadProcesses() {
    const known = await matchMaker.stats.fetchAll();
    const alive = await matchMaker.presence.channels('p:*');
    for (const { processId } of known) {
      if (processId === matchMaker.processId || alive.includes(`p:${processId}`)) continue;
      await matchMaker.driver.cleanup?.(processId);
      await matchMaker.stats.excludeProcess(processId);
    }
  }

  #refuseIfFull() {
    if (matchMaker.stats.local.roomCount + this.#opening.size >= this.house.limits.rooms)
      throw new RoomError('too-many-rooms');
  }

  /** A room that no process has open is opened from its log, when someone first asks for it. */
  async #find(code: string): Promise<IRoomCache> {
    const local = matchMaker.getLocalRoomById(code);
    if (local) return local.listing;
    if (await this.#isOpenElsewhere(code)) {
      const listing = await matchMaker.getRoomById(code);
      if (!listing) throw new RoomError('unavailable');
      return listing;
    }
    if (!existsSync(this.house.logPath(code))) throw new RoomError('no-such-room');
    if (!this.#opening.has(code)) this.#refuseIfFull();
    return this.#open(code);
  }

  /** A process listens on each of its rooms' channels, and Redis forgets that the moment it dies. */
  async #isOpenElsewhere(code: string) {
    return (await matchMaker.presence.channels(`$${code}`)).length > 0;
  }

  #open(code: string): Promise<IRoomCache> {
    const opening = this.#opening.get(code) ?? this.#openHere(code).finally(() => this.#opening.delete(code));
    this.#opening.set(code, opening);
    return opening;
  }

  async #openHere(code: string): Promise<IRoomCache> {
    const unlock = matchMaker.publicAddress ? await this.#lock(code) : undefined;
    try {
      return await matchMaker.handleCreateRoom(ROOM_NAME, { code });
    } catch (error) {
      this.house.onError((error as Error).message, code);
      // Its thread was ended for another room's fault, so the next try will work.
      throw new RoomError((error as Error).message === 'unavailable' ? 'unavailable' : 'damaged');
    } finally {
      await unlock?.();
    }
  }

  /** Processes may share a folder, and only one of them may write a room's log. */
  async #lock(code: string): Promise<() => void> {
    const { presence } = matchMaker;
    const lock = `opening:${code}`;
    if ((await presence.incr(lock)) > 1) throw new RoomError('unavailable');
    // In case this process dies with the lock.
    await presence.expire(lock, OPENING_SECONDS);
    if (!(await this.#isOpenElsewhere(code))) return () => presence.del(lock);
    await presence.del(lock);
    throw new RoomError('unavailable');
  }
}
