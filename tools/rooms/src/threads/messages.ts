// What the server and a thread of sandboxed rooms say to each other. Each room and each socket has a number.
import type { Limits } from '../limits.ts';
import type { Request, RoomListing } from '../protocol.ts';

export interface Opening {
  code: string;
  logPath: string;
  /** The file of the packed game. */
  gamePath: string;
  limits: Limits;
}

export type Order = { room: number } & (
  | { open: Opening }
  | { guest: number; enter: [key: string, name: string, account?: string] }
  | { guest: number; hear: Request }
  | { guest: number; exit: true }
  | { cleared: boolean }
);

export type News = { room: number } & (
  | { opened: true }
  | { damaged: string }
  | { guest: number; send: string }
  | { guest: number; close: number }
  | { listing: RoomListing }
  | { error: string }
  | { unsaved: true }
  | { closed: true }
);

/** In the memory that both share: how many calls into a sandbox have begun, and which room is inside one now. */
export const [CALLS, INSIDE] = [0, 1];
