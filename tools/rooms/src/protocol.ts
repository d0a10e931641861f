// What a browser and the server say to each other. Every message is JSON, in a Colyseus bytes message.
import type { Catalogues, Outcome, Refusal, Seat, Viewer } from '@manyhands/core';

/** The one Colyseus message type in use. */
export const CHANNEL = 0;

export const LONGEST_NAME = 24;

/** Why the server closed a socket. After any other close, a client comes back by itself. */
export const CLOSED = { replaced: 4100, refused: 4101, idle: 4102, full: 4103 } as const;

/** Why a request failed. Each is also a message key of the page. */
export type Problem =
  | keyof typeof CLOSED
  | 'no-server'
  | 'signed-out'
  | 'no-such-room'
  | 'bad-request'
  | 'too-many-rooms'
  | 'too-many-requests'
  | 'damaged'
  | 'not-over'
  | 'unavailable';

export class RoomError extends Error {
  override name = 'RoomError';
  constructor(
    readonly problem: Problem,
    message: string = problem,
  ) {
    super(message);
  }
}

export interface GameInfo {
  /** Its id, or the name of its package if it is packed. Several packages may have a game with one id. */
  key: string;
  id: string;
  version: number;
  players: readonly number[];
  variants: string[];
  /** Levels. */
  bots: string[];
  realTime: boolean;
  /** For a game that runs in the sandbox. `words` has its title, and the names of its variants. */
  packed?: { package: string; artId: string; hasArt: boolean; hasEngine: boolean; words: Catalogues };
}

export interface RoomSettings {
  /** Its key, or its id. */
  game: string;
  /** The id of the art pack that goes on top. */
  art?: string;
  /** The game's usual number by default. */
  players?: number;
  /** The game's first by default. */
  variant?: string;
  /** Time for each move of a turn-based game. 0, the default, is no limit. */
  turnSeconds?: number;
  /** Whether the lobby shows it. It does by default. */
  listed?: boolean;
}

export type Phase = 'waiting' | 'playing' | 'over' | 'failed';

/** Why a packed game stopped. `detail` is for its author, in English. */
export interface Reason {
  kind: 'time' | 'memory' | 'thrown';
  detail: string;
}

/** A room as the lobby shows it. */
export interface RoomListing {
  code: string;
  /** Its key. */
  game: string;
  variant: string;
  phase: Phase;
  names: string[];
  freeSeats: number;
}

export interface Lobby {
  games: GameInfo[];
  rooms: RoomListing[];
  /** The server's origin on the network, for links that must work on other devices. */
  origin?: string;
}

/** A person has a name, a bot has a level, and an empty seat has neither. */
export interface SeatState {
  name?: string;
  bot?: string;
  away?: boolean;
  /** Someone else may sit down here. */
  open?: boolean;
  /** A bot is playing until the person is back. */
  standIn?: boolean;
  wantsRematch?: boolean;
}

/** Whether a bot would take this seat in a rematch. */
export const isVacant = ({ open, bot }: SeatState): boolean => !!open && bot === undefined;

export interface RoomState {
  code: string;
  /** Its id. */
  game: string;
  /** Where a page finds the game if it is packed, relative to the server. */
  packed?: string;
  art?: string;
  reason?: Reason;
  variant: string;
  turnSeconds: number;
  phase: Phase;
  /** Counts the room's matches from 1. It is 0 before the first. */
  round: number;
  /** The match's time stands still until players are back, and during a countdown. It takes no moves then. */
  paused: boolean;
  /** Seconds until a real-time match starts or goes on. */
  countdown?: number;
  seats: SeatState[];
  /** Who plays the latest match. It differs from `seats` once people have come or gone after its end. */
  lineUp: Pick<SeatState, 'name' | 'bot'>[];
  spectators: number;
  /** The reader's own seat. */
  seat: Viewer;
  /** The reader's place in `lineUp`. */
  matchSeat: Viewer;
  /** Whether the reader may place bots and start the match. */
  leads: boolean;
}

export type GameEvent = [name: string, ...args: unknown[]];

/** The match as one viewer may know it. */
export interface MatchState {
  view: unknown;
  due: readonly Seat[];
  actions: readonly unknown[];
  outcome?: Outcome;
  /** The newest of the `heard` events that this viewer has been told in all. An undo takes its action's away. */
  events: readonly GameEvent[];
  heard: number;
  /** The number of this seat's last action. One with a number up to this is not applied again. */
  handled: number;
  /** Counts all actions and undos. */
  step: number;
  canUndo: boolean;
  /** How many actions have been taken back, and whose the last one was. */
  undone?: { count: number; seat: Seat };
  /** By seat: the actions that a bot has made since a person last moved there. */
  botMoves: readonly number[];
  time: number;
  /** By seat: the match time at which a bot will move for a person. */
  deadlines: readonly (number | null)[];
}

/** From the server. An empty one answers a ping. */
export interface Update {
  room?: RoomState;
  match?: MatchState;
  refused?: Refusal & { number: number };
}

/**
 * `step` is that of the state in which it was chosen, so that a late one is not applied to another position.
 * `releases` are the actions that would let go of all that the player now holds down.
 */
export type Move = { round: number; number: number; step?: number } & (
  | { type: 'act'; action: unknown; releases?: readonly unknown[] }
  | { type: 'undo' }
);

/** To the server. None names an acting seat: that follows from the key given in `hello`. */
export type Request =
  | { type: 'hello'; key: string; name: string }
  | { type: 'rename'; name: string }
  | { type: 'ping' }
  | { type: 'sit'; seat: Viewer }
  | { type: 'leave' }
  | { type: 'fill'; seat: Seat; bot: string | null }
  | { type: 'start' }
  | { type: 'rematch'; withBots?: boolean }
  | Move;
