import type { ArtPack } from '@manyhands/core';
import type { Limits } from '../limits.ts';
import { RoomError, type RoomListing } from '../protocol.ts';
import { RoomLog } from '../room/log.ts';
import { type OpenRoom, Room } from '../room/room.ts';
import type { Link } from '../room/seating.ts';
import type { Listeners, Pool } from '../threads/pool.ts';
import type { Shelf } from './shelf.ts';
import type { Thinker } from './thinker.ts';

/** What all the rooms of one process share. */
export interface House {
  shelf: Shelf;
  pool: Pool;
  /** By game. */
  thinkers: ReadonlyMap<string, Thinker>;
  limits: Limits;
  artFor(game: string): readonly ArtPack[];
  logPath(code: string): string;
  onError(error: unknown, code?: string): void;
}

/** Opens a room from its log, be that one line or a whole match. */
export async function openRoom(
  { shelf, pool, thinkers, limits, ...house }: House,
  code: string,
  given: Omit<Listeners, 'onError'>,
): Promise<OpenRoom<{ link: Link }>> {
  const logPath = house.logPath(code);
  const saved = RoomLog.read(logPath);
  const { game, packed, listed } = saved.heading;
  let told = '';
  const listeners = {
    ...given,
    onError: (error: unknown) => house.onError(error, code),
    onListing(listing: RoomListing) {
      if (listed && told !== JSON.stringify(listing)) given.onListing(listing);
      told = JSON.stringify(listing);
    },
  };

  // A log that names no packed game is of whichever game has its id now.
  const { trusted, offer } = (packed ? undefined : shelf.find(game.id)) ?? {};
  if (offer) await shelf.keep(offer);
  const hash = packed ?? offer?.about.hash;
  if (hash) {
    shelf.touch(hash);
    return pool.open({ code, logPath, limits, gamePath: shelf.pathOf(hash) }, listeners);
  }
  if (!trusted)
    throw new RoomError('damaged', `${logPath} is a room for ${game.id}, which is not hosted now.`);

  const log = RoomLog.open(logPath, limits.logBytes);
  const think: Thinker['think'] = (question) => thinkers.get(game.id)?.think(question);
  try {
    return new Room({ code, hosted: trusted, think, saved, log, limits, ...listeners });
  } catch (error) {
    log.close(true);
    throw new RoomError('damaged', `${logPath}: ${(error as Error).message}`);
  }
}
