import type { EventMap, Listenable } from './bus.ts';
import type { Outcome, Refusal, Seat, Viewer } from './game.ts';

/** A queued action is judged later. If it is then refused, a `refused` notice says so. */
export type ActResult = { readonly status: 'done' | 'queued' } | ({ readonly status: 'refused' } & Refusal);

/** What any table tells of itself, whatever the game. */
export interface TableNotices {
  /** After an action, or after events that time brought about, and once those events have been heard. */
  changed: [];
  /** Any refusal, whether or not `act` could return it. */
  refused: [seat: Seat, refusal: Refusal];
  /** The seat took back its last action. A `changed` notice follows. */
  undone: [seat: Seat];
  /** The rules threw or hung, and the table has stopped. */
  failed: [error: unknown];
}

/**
 * Where a game is being played: a match in this program, a three-function engine, or something further
 * away. Apps are written against this. Whoever holds a table can see every seat.
 */
export interface Table<Action, View, Events extends EventMap<Events>> {
  readonly players: number;
  readonly notices: Listenable<TableNotices>;
  due(): readonly Seat[];
  /** Empty for a seat that is not due. */
  actions(seat: Seat): readonly Action[];
  act(seat: Seat, action: Action): ActResult;
  /**
   * `act` for a held control or a pointer, at a table that is further away. The action shows at once, and waits for
   * no other. If the player's connection ends, the table makes the `releases` for them.
   */
  steer?(seat: Seat, action: Action, releases: readonly Action[]): void;
  /** Whether the last action is this seat's, drew no chance and showed no secret. Never in real time. */
  canUndo?(seat: Seat): boolean;
  /** Takes that action back, as if it had never been played. */
  undo?(seat: Seat): ActResult;
  /** True while an action from this screen is on its way to a table that is further away. */
  sending?(): boolean;
  /** A spectator's by default. */
  view(viewer?: Viewer): View;
  /** The public events, and for a seat also those whispered to it. */
  events(viewer?: Viewer): Listenable<Events>;
  outcome(): Outcome | undefined;
  /** Ends all timers. Later actions are refused. */
  stop(): void;
}
