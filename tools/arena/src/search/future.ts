import { type Chance, copyData, type EventMap, type Game, type RuleTools, type Seat } from '@manyhands/core';
import { quietTools } from '../quiet.ts';

/** An action, or `undefined` for letting time pass. */
export type Move<Action> = Action | undefined;

const FAR_OFF = 2 ** 22 + 1;

export interface Timing {
  /** The time of the state, if it is known. */
  readonly time: number | undefined;
  /** Milliseconds between imagined choices. */
  readonly pace: number;
}

export function copyOf<State>(game: { copy?(state: State): State }, state: State): State {
  return game.copy ? game.copy(state) : copyData(state);
}

/**
 * A match as a searching bot imagines it. Whatever the game, one seat moves at a time: seats that are due
 * together take turns, and in real time the clock moves on once each has had its say.
 */
export class Future<State, Action, View, Events extends EventMap<Events>, Options> {
  /** Who moves next, or `undefined` when nothing more can happen. */
  mover: Seat | undefined;
  /** Those who have yet to move in this round. */
  private waiting: Seat[];
  private time: number | undefined;
  private readonly pace: number;
  private readonly tools: RuleTools<Events>;

  constructor(
    private readonly game: Game<State, Action, View, Events, Options>,
    readonly state: State,
    seat: Seat | undefined,
    timing: Timing,
    chance: Chance,
  ) {
    this.time = timing.time;
    this.pace = timing.pace;
    this.tools = quietTools(chance);
    this.waiting = game.due(state).filter((other) => other !== seat);
    this.mover = seat ?? (game.outcome(state) ? undefined : this.nextMover());
  }

  moves(seat: Seat): readonly Move<Action>[] {
    const actions = this.game.actions(this.state, seat);
    return this.game.realTime || !actions.length ? [undefined, ...actions] : actions;
  }

  apply(seat: Seat, move: Move<Action>) {
    if (move !== undefined) this.game.apply(this.state, seat, move, this.tools);
  }

  moveOn() {
    this.mover = this.game.outcome(this.state) ? undefined : this.nextMover();
  }

  private nextMover(): Seat | undefined {
    const { game, state } = this;
    let due = game.due(state);
    while (this.waiting.length) {
      const seat = this.waiting.shift() as Seat;
      if (due.includes(seat)) return seat;
    }
    if (game.realTime) {
      // With nobody due, or with no known time, there is only the next event to go to.
      for (let events = 0; events === 0 || (!due.length && events < 1000); events++) {
        const time =
          this.time === undefined || !due.length ? game.realTime.nextEvent(state) : this.time + this.pace;
        if (time === Infinity) return due[0];
        game.realTime.advance(state, time, this.tools);
        if (this.time !== undefined) this.time = time;
        if (game.outcome(state)) return undefined;
        due = game.due(state);
      }
    }
    if (due.length > 1) this.waiting = due.slice(1);
    return due[0];
  }
}

/**
 * The time of a real-time state. The contract does not say where a game keeps it,
 * so this moves a copy on and sees which of its fields follows.
 */
export function timeOf<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  state: State,
  chance: Chance,
): number | undefined {
  if (!game.realTime) return undefined;
  const later = copyOf(game, state);
  const next = game.realTime.nextEvent(state);
  const target = next === Infinity ? FAR_OFF : next;
  game.realTime.advance(later, target, quietTools(chance));
  const times = Object.entries(state as object).flatMap(([field, value]) =>
    later[field as keyof State] === target && typeof value === 'number' && value < target ? value : [],
  );
  // A field such as `lastHitAt` may follow too, but it cannot be ahead of the clock.
  return times.length ? Math.max(...times) : undefined;
}
