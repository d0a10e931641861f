import type { EventMap } from './bus.ts';
import type { Chance } from './chance.ts';
import type { Params } from './text.ts';

/** A player's place in a match, counted from 0. */
export type Seat = number;

/** Who is looking: a seat, or `null` for a spectator, who sees only what is public. */
export type Viewer = Seat | null;

/** Why an action is not allowed. The code is a message key, so that it can be translated. */
export interface Refusal {
  readonly code: string;
  readonly params?: Params;
}

export interface Outcome {
  /** Empty for a draw. */
  readonly winners: readonly Seat[];
}

/** Whose work a plugin is, for an app's credits. */
export interface Credit {
  readonly package: string;
  readonly author?: string;
}

/** What rules may do besides changing the state. Events wait until the change is whole. */
export interface RuleTools<Events extends EventMap<Events>> {
  readonly chance: Chance;
  /** True when nobody can hear, as while a bot thinks. Rules may then spare themselves making events. */
  readonly quiet?: boolean;
  /** Tells everyone, spectators included. */
  emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void;
  /** Tells only these seats. */
  whisper<Name extends keyof Events>(seats: readonly Seat[], name: Name, ...args: Events[Name]): void;
}

/**
 * The rules of a game, as a plain value. Actions, options, views and events are JSON data;
 * a state may also hold typed arrays.
 */
export interface Game<
  State,
  Action,
  View = State,
  Events extends EventMap<Events> = object,
  Options = object,
> {
  readonly id: string;
  /** Raise it when the same seed and actions would give another match, since replays record it. */
  readonly version: number;
  /** The numbers of players allowed, the usual one first. */
  readonly players: readonly number[];
  readonly credit?: Credit;

  /** Makes the opening state. Throws for options that make no sense. */
  setup(given: { players: number; options: Partial<Options>; chance: Chance }): State;
  /** The seats that may act now. Several may be due at once; a shared screen goes to the first. */
  due(state: State): readonly Seat[];
  /** The due seats that the match cannot go on without. A move timer runs only for them. All of them by default. */
  awaited?(state: State): readonly Seat[];
  /** Legal actions of a seat that is due. With `check`, it may leave out kinds too many to list. */
  actions(state: State, seat: Seat): readonly Action[];
  /** Judges whatever a due seat sent, and changes nothing. Without it, exactly the listed actions are legal. */
  check?(state: State, seat: Seat, action: unknown): Refusal | undefined;
  /** Carries out a legal action, in place. */
  apply(state: State, seat: Seat, action: Action, tools: RuleTools<Events>): void;
  /** What the viewer may know, sharing no object with the state. Without it, all see a copy of the state. */
  view?(state: State, viewer: Viewer): View;
  /** `false` if this match hides nothing although the game has a `view`. Its replay then opens in full during play. */
  hasSecrets?(state: State): boolean;
  /**
   * Whether a legal action would show anyone something hidden, so that it cannot be taken back. Asked only in a
   * match with secrets. Without it, every action of such a match is taken to show one.
   */
  showsSecret?(state: State, seat: Seat, action: Action): boolean;
  /** `undefined` while the match goes on. */
  outcome(state: State): Outcome | undefined;

  /** For games in which things happen by themselves. Times are milliseconds from the start. */
  readonly realTime?: {
    /** Moves the state on to `time`. One long step must give the same state as many short ones. */
    advance(state: State, time: number, tools: RuleTools<Events>): void;
    /** When the next event will happen if nobody acts, or `Infinity`. The match wakes up for it. */
    nextEvent(state: State): number;
  };

  /** Invents a whole state that fits a view. It is all that a searching bot gets of a game with secrets. */
  guess?(view: View, seat: Seat, chance: Chance): State;
  /**
   * How well a seat is doing, such as its points or health: more is better. A searching bot then need not
   * imagine a long match to its end.
   */
  progress?(state: State, seat: Seat): number;
  /** A faster way to `chance.pick(actions(state, seat))`, with the same result. `undefined` if there is none. */
  anyAction?(state: State, seat: Seat, chance: Chance): Action | undefined;
  /** A faster way to copy a state than `copyData`. */
  copy?(state: State): State;
}

/** A computer player. It knows only what its seat may know. */
export interface Bot<View, Action> {
  /** The id of the game it plays. Absent if it plays any. */
  readonly game?: string;
  readonly credit?: Credit;
  /** Called while the seat is due. `undefined` waits, as a real-time game allows. */
  choose(turn: BotTurn<View, Action>): Action | undefined;
}

export interface BotTurn<View, Action> {
  readonly view: View;
  readonly seat: Seat;
  readonly actions: readonly Action[];
  /** The bot's own dice, which tell it nothing of the match's. */
  readonly chance: Chance;
}
