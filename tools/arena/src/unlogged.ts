import {
  copyData,
  type EventMap,
  type Game,
  type Match,
  type RuleTools,
  type Seat,
  type Seed,
  seededChance,
  type Viewer,
} from '@manyhands/core';

/** As much of a match as bots need. */
export type Referee<Action, View> = Pick<
  Match<Action, View, object>,
  'due' | 'actions' | 'act' | 'outcome'
> & {
  view(viewer: Viewer): View;
};

const DONE = { status: 'done' } as const;
const ignore = () => {};

/**
 * A turn-based match that judges every action but keeps no log and has no listeners, which
 * makes a move cheaper. It is asked only about seats that are due.
 */
export class UnloggedMatch<State, Action, View, Events extends EventMap<Events>, Options>
  implements Referee<Action, View>
{
  private readonly state: State;
  private readonly tools: RuleTools<Events>;

  constructor(
    private readonly game: Game<State, Action, View, Events, Options>,
    players: number,
    seed: Seed,
    options: Partial<Options> = {},
  ) {
    const chance = seededChance(seed);
    this.tools = { chance, emit: ignore, whisper: ignore };
    this.state = game.setup({ players, options: copyData(options), chance });
  }

  outcome() {
    return this.game.outcome(this.state);
  }

  due() {
    return this.outcome() ? [] : this.game.due(this.state);
  }

  actions(seat: Seat) {
    return this.game.actions(this.state, seat);
  }

  view(viewer: Viewer) {
    return this.game.view ? this.game.view(this.state, viewer) : (copyData(this.state) as unknown as View);
  }

  act(seat: Seat, action: Action) {
    const refusal = this.game.check?.(this.state, seat, action);
    if (refusal) return { status: 'refused', ...refusal } as const;
    this.game.apply(this.state, seat, action, this.tools);
    return DONE;
  }
}
