// Information-set Monte Carlo tree search: every playout starts from a fresh guess at the state,
// and all of them grow one tree of moves.
import { type Bot, type Chance, copyData, type EventMap, type Game, type Seat } from '@manyhands/core';
import { Future, type Move, timeOf } from './future.ts';

export interface SearchSettings {
  /** How many moves it may imagine for one choice: 30,000 by default. */
  steps?: number;
}

interface Node {
  /** Whose move leads here. */
  readonly seat: Seat;
  visits: number;
  /** How often the move could have been made, since that depends on the guess. */
  chances: number;
  reward: number;
  children?: Map<string, Node>;
}

const EXPLORATION = 0.9;
/** A playout that goes on for longer counts as a draw. */
const LONGEST_PLAYOUT = 3000;
/** Shrinks a result a little for each move before it, so that it wins soon and loses late. */
const PATIENCE = 0.9995;

const keyOf = (seat: Seat, move: unknown) =>
  `${seat} ${typeof move === 'number' ? move : JSON.stringify(move)}`;

const promise = ({ reward, visits, chances }: Node) =>
  reward / visits + EXPLORATION * Math.sqrt(roughLog(chances) / visits);

/** Close to the natural logarithm. `Math.log` may differ between machines, and a seed must repeat on all. */
function roughLog(count: number): number {
  const bits = 31 - Math.clz32(count);
  return Math.LN2 * (bits + count / (1 << bits) - 1);
}

/** A move that has not been tried from here, or else the most promising. */
function select<Action>(parent: Node, seat: Seat, moves: readonly Move<Action>[], chance: Chance) {
  parent.children ??= new Map();
  const untried: Move<Action>[] = [];
  let best: [Move<Action>, Node] | undefined;
  for (const move of moves) {
    const child = parent.children.get(keyOf(seat, move));
    if (!child) {
      untried.push(move);
      continue;
    }
    child.chances++;
    if (!best || promise(child) > promise(best[1])) best = [move, child];
  }
  if (best && !untried.length) return best;
  const move = chance.pick(untried);
  const child: Node = { seat, visits: 0, chances: 1, reward: 0 };
  parent.children.set(keyOf(seat, move), child);
  return [move, child] as const;
}

/**
 * A bot for any game, which knows only the rules. A game with a `view` needs a `guess` too:
 * without one there is nothing to search, and it plays at random.
 */
export function searchBot<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  { steps = 30_000 }: SearchSettings = {},
): Bot<View, Action> {
  if (!(Number.isInteger(steps) && steps > 0)) {
    throw new RangeError(`The steps must be a whole number from 1, not ${steps}.`);
  }

  function imagine(view: View, seat: Seat, chance: Chance): State {
    if (game.guess) return game.guess(view, seat, chance);
    return game.copy ? game.copy(view as unknown as State) : copyData(view as unknown as State);
  }

  /** Goes down the tree, on at random to the end, and credits the path. Returns the steps that it took. */
  function playOut(root: Node, future: Future<State, Action, View, Events, Options>, chance: Chance): number {
    const path: Node[] = [];
    // Acting at every instant would never save up for anything, so each playout has its own laziness.
    const laziness = game.realTime ? 1 + chance.below(8) : 0;
    let node: Node | undefined = root;
    let taken = 0;
    let weight = 1;
    for (; future.mover !== undefined && taken < LONGEST_PLAYOUT; taken++) {
      const seat = future.mover;
      weight *= PATIENCE;
      if (node) {
        const [move, child]: readonly [Move<Action>, Node] = select(node, seat, future.moves(seat), chance);
        path.push(child);
        node = child.visits ? child : undefined;
        future.play(seat, move);
      } else
        future.play(seat, laziness && chance.below(laziness) ? undefined : chance.pick(future.moves(seat)));
    }
    const winners = game.outcome(future.state)?.winners ?? [];
    for (const step of path) {
      step.visits++;
      step.reward += 0.5 + (winners.length ? (winners.includes(step.seat) ? 0.5 : -0.5) * weight : 0);
    }
    return taken;
  }

  return {
    game: game.id,
    credit: { package: '@manyhands/arena' },
    choose(turn) {
      const { seat, actions, chance } = turn;
      const moves = game.realTime ? [undefined, ...actions] : actions;
      if (moves.length < 2) return moves[0];
      if (game.view && !game.guess) return chance.pick(moves);

      const { view } = turn;
      const time = game.realTime && timeOf(game, imagine(view, seat, chance), chance);
      const root: Node = { seat, visits: 0, chances: 0, reward: 0 };
      for (let left = steps; left > 0; ) {
        left -= playOut(root, new Future(game, imagine(view, seat, chance), seat, time, chance), chance);
      }
      const merit = (move: Move<Action>) => {
        const child = root.children?.get(keyOf(seat, move));
        return child ? child.visits + child.reward / child.visits : 0;
      };
      return (moves as Move<Action>[]).reduce((best, move) => (merit(move) > merit(best) ? move : best));
    },
  };
}
