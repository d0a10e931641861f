import {
  type Chance,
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
import { quietTools } from './quiet.ts';

/** As much of a match as bots need. */
export type Referee<Action, View> = Pick<
  Match<Action, View, object>,
  'due' | 'actions' | 'act' | 'outcome'
> & {
  view(viewer: Viewer): View;
};

const DONE = { status: 'done' } as const;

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
    this.tools = quietTools(chance);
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

  /**
   * Plays one action that the game's `anyAction` draws. The rules chose it themselves, so it needs no judging.
   * Returns whether there was one.
   */
  actAtRandom(seat: Seat, dice: Chance): boolean {
    const action = this.game.anyAction?.(this.state, seat, dice);
    if (action !== undefined) this.game.apply(this.state, seat, action, this.tools);
    return action !== undefined;
  }

  /** Does so for as long as the one seat that is due has dice here. Returns how many it played. */
  playAtRandom(dice: readonly (Chance | undefined)[], most: number): number {
    let played = 0;
    for (; played < most && !this.outcome(); played++) {
      const due = this.game.due(this.state);
      const own = due.length === 1 && dice[due[0] as Seat];
      if (!own || !this.actAtRandom(due[0] as Seat, own)) break;
    }
    return played;
  }

  act(seat: Seat, action: Action) {
    const refusal = this.game.check?.(this.state, seat, action);
    if (refusal) return { status: 'refused', ...refusal } as const;
    this.game.apply(this.state, seat, action, this.tools);
    return DONE;
  }
}
