import type { Move } from './future.ts';

/** What moves of one kind have brought at once, by the game's measure of progress. */
export interface Habit {
  tries: number;
  gains: number;
  /** How much likelier than an ordinary move it is in a playout. */
  weight: number;
}

/** A kind is judged by its first tries. After that, nobody needs to ask the game for its progress. */
const ENOUGH_TRIES = 64;

/** An action's first text, such as its `type`. A number or a text is a kind by itself. */
function kindOf(move: unknown): unknown {
  if (typeof move !== 'object' || !move) return move;
  return Object.values(move).find((field) => typeof field === 'string');
}

/**
 * How imagined players choose. They learn which kinds of move bring progress, such as building a city,
 * and then nearly always make those when they can.
 */
export class Habits<Action> {
  private readonly byKind = new Map<unknown, Habit>();
  /** Frozen actions are constants, which are quicker to know again than to read. */
  private readonly byMove = new Map<unknown, Habit>();
  /** The running sums of the weights, kept between calls so that picking makes no garbage. */
  private readonly reached: number[] = [];

  of(move: Move<Action>): Habit {
    let habit = this.byMove.get(move);
    if (habit) return habit;
    const kind = kindOf(move);
    habit = this.byKind.get(kind) ?? { tries: 0, gains: 0, weight: 1 };
    this.byKind.set(kind, habit);
    if (Object.isFrozen(move)) this.byMove.set(move, habit);
    return habit;
  }

  /** `whim` is from 0 up to 1. */
  pick(moves: readonly Move<Action>[], whim: number): Move<Action> {
    // A list that begins and ends with one kind is taken to hold no other.
    if (this.of(moves[0]) === this.of(moves[moves.length - 1])) return moves[Math.floor(whim * moves.length)];
    const { reached } = this;
    let total = 0;
    for (let index = 0; index < moves.length; index++) {
      total += this.of(moves[index]).weight;
      reached[index] = total;
    }
    let index = 0;
    while ((reached[index] as number) <= whim * total && index < moves.length - 1) index++;
    return moves[index];
  }

  isNew(habit: Habit): boolean {
    return habit.tries < ENOUGH_TRIES;
  }

  learn(habit: Habit, change: number) {
    habit.tries++;
    habit.gains += Math.sign(change);
    const rate = habit.gains / (habit.tries + 1);
    const pull = 1 + 30 * rate * rate;
    habit.weight = rate < 0 ? 1 / pull : pull;
  }
}
