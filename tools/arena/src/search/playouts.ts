import type { EventMap, Game, Seat } from '@manyhands/core';
import { copyOf, Future, type Move, type Timing } from './future.ts';
import { Habits } from './habits.ts';
import { Luck } from './luck.ts';
import { type Node, select } from './tree.ts';

/** A playout that goes on for longer has no winner. */
const LONGEST_PLAYOUT = 3000;
/** Shrinks a result a little for each move before it, so that the bot wins soon and loses late. */
const PATIENCE = 0.9995;
/** Progress is read this many times on the way. Each reading takes this share of the weight that is left. */
const READINGS = { count: 8, share: 0.2 };
/** A seat that has made this many moves, with no other seat seen yet, is taken to play alone. */
const LONGEST_TURN = 16;
const WAIT = [undefined];

export interface Start<Action> {
  /** The same number gives the same luck. */
  readonly luck: number;
  /** The playout is cut short once the move has passed from one seat to another this often. */
  readonly horizon: number;
  /** Who moves first, and how. The tree then chooses, for as long as it has been there before. */
  readonly first?: { readonly seat: Seat; readonly move: Move<Action>; readonly node: Node };
  /** How keen the tree is to try again what has done badly. */
  readonly curiosity?: number;
}

export interface Ending {
  /** `undefined` if the playout was cut short. */
  readonly winners: readonly Seat[] | undefined;
  /** From 1 down to 0: how much that result counts, which is less the later it came. */
  readonly weight: number;
  /** By seat: the mean of its progress on the way. Early readings count most, since luck blurs the later ones. */
  readonly progress: readonly number[];
  /** The nodes of the tree that it went through. */
  readonly path: readonly Node[];
}

/** Plays imagined matches on from a state, and gets better at it as it goes. */
export class Playouts<State, Action, View, Events extends EventMap<Events>, Options> {
  private readonly habits = new Habits<Action>();
  private readonly luck = new Luck();

  /**
   * `seats` grows with each seat that is seen to move, since a bot is not told how many there are.
   * `left` is how many more moves it may imagine.
   */
  constructor(
    private readonly game: Game<State, Action, View, Events, Options>,
    private readonly timing: Timing,
    private seats: number,
    public left: number,
  ) {}

  /** Leaves the state as it is. `onHandOver` sees the imagined one each time that another seat is to move. */
  play(from: State, start: Start<Action>, onHandOver?: (state: State) => void): Ending & { state: State } {
    const { game, habits, luck } = this;
    const { horizon, first, curiosity = 0 } = start;
    luck.restart(start.luck);
    const future = new Future(game, copyOf(game, from), first?.seat, this.timing, luck.chance);
    const { state } = future;
    // Acting at every instant would never save up for anything, so each playout has its own laziness.
    const keenness = game.realTime ? 1 / (1 + Math.floor(8 * luck.whim())) : 1;
    const gap = Math.ceil(horizon / READINGS.count);
    const most = Math.min(LONGEST_PLAYOUT, this.left);
    const path: Node[] = [];
    const progress: number[] = [];
    let node: Node | undefined;
    let [taken, handOvers, nextReading, weight, unread] = [0, 0, gap, 1, 1];
    for (; future.mover !== undefined && handOvers < horizon && taken < most; taken++) {
      const seat = future.mover;
      if (first && !taken) {
        node = first.node;
        future.apply(seat, first.move);
      } else if (node?.visits) {
        const [move, child]: readonly [Move<Action>, Node] = select(
          node,
          seat,
          future.moves(seat),
          habits,
          luck.whim(),
          curiosity,
        );
        node = child;
        future.apply(seat, move);
      } else {
        node = undefined;
        this.playByHabit(future, seat, keenness < 1 && luck.whim() > keenness ? WAIT : future.moves(seat));
      }
      if (node) path.push(node);
      future.moveOn();
      weight *= PATIENCE;
      if (seat >= this.seats) this.seats = seat + 1;
      // In real time, or for someone who plays alone, every move counts as a hand-over.
      const isAlone = this.seats === 1 && taken >= LONGEST_TURN;
      if (future.mover === seat && !game.realTime && !isAlone) continue;
      onHandOver?.(state);
      if (++handOvers < nextReading) continue;
      nextReading += gap;
      this.addProgress(state, progress, unread * READINGS.share);
      unread *= 1 - READINGS.share;
    }
    this.left -= Math.max(taken, 1);
    this.addProgress(state, progress, unread);
    return { winners: game.outcome(state)?.winners, weight, progress, path, state };
  }

  /** By seat. It is empty if the game has no measure of progress. */
  standings(state: State): number[] {
    const progress: number[] = [];
    this.addProgress(state, progress, 1);
    return progress;
  }

  private playByHabit(
    future: Future<State, Action, View, Events, Options>,
    seat: Seat,
    moves: readonly Move<Action>[],
  ) {
    if (moves.length === 1) return future.apply(seat, moves[0]);
    const { habits } = this;
    const move = habits.pick(moves, this.luck.whim());
    const habit = this.game.progress && habits.of(move);
    if (!habit || !habits.isNew(habit)) return future.apply(seat, move);
    const before = this.progressOf(future.state, seat);
    future.apply(seat, move);
    habits.learn(habit, this.progressOf(future.state, seat) - before);
  }

  private addProgress(state: State, sums: number[], share: number) {
    for (let seat = 0; this.game.progress && seat < this.seats; seat++)
      sums[seat] = (sums[seat] ?? 0) + share * this.progressOf(state, seat);
  }

  private progressOf(state: State, seat: Seat): number {
    const progress = this.game.progress?.(state, seat);
    return Number.isFinite(progress) ? (progress as number) : 0;
  }
}
