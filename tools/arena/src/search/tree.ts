// The replies to a move, as an information-set tree: every playout starts from another guess at the state,
// and all of them grow one tree of moves.
import type { Seat } from '@manyhands/core';
import type { Move } from './future.ts';
import type { Habits } from './habits.ts';

export interface Node {
  /** Whose move leads here. */
  readonly seat: Seat;
  visits: number;
  /** How often the move could have been made, since that depends on the guess. */
  chances: number;
  reward: number;
  /** By seat and move. */
  children: Map<unknown, Node>[];
}

export const nodeOf = (seat: Seat): Node => ({ seat, visits: 0, chances: 0, reward: 0, children: [] });

/** Frozen actions are constants, so their text is made once. */
const keys = new WeakMap<object, string>();

function keyOf(move: unknown): unknown {
  if (typeof move !== 'object' || !move) return move;
  const key = keys.get(move) ?? JSON.stringify(move);
  if (Object.isFrozen(move)) keys.set(move, key);
  return key;
}

/** Close to the natural logarithm. `Math.log` may differ between machines, and a seed must repeat on all. */
function roughLog(count: number): number {
  const bits = 31 - Math.clz32(count);
  return Math.LN2 * (bits + count / (1 << bits) - 1);
}

/** A move that has not been tried from here, or else the most promising. */
export function select<Action>(
  parent: Node,
  seat: Seat,
  moves: readonly Move<Action>[],
  habits: Habits<Action>,
  whim: number,
  curiosity: number,
): readonly [Move<Action>, Node] {
  parent.children[seat] ??= new Map();
  const children = parent.children[seat];
  const untried: Move<Action>[] = [];
  let best: [Move<Action>, Node] | undefined;
  let most = -Infinity;
  for (const move of moves) {
    const child = children.get(keyOf(move));
    if (!child) {
      untried.push(move);
      continue;
    }
    const promise =
      child.reward / child.visits + curiosity * Math.sqrt(roughLog(++child.chances) / child.visits);
    if (promise > most) [best, most] = [[move, child], promise];
  }
  if (best && !untried.length) return best;
  const move = habits.pick(untried, whim);
  const child = { ...nodeOf(seat), chances: 1 };
  children.set(keyOf(move), child);
  return [move, child];
}
