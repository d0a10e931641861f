// Every move is tried under the same guesses and the same luck. The worse half is dropped, and so on until one is left.
import { type Bot, type Chance, type EventMap, type Game, type Seat, USUAL_PACE } from '@manyhands/core';
import { type Move, timeOf } from './future.ts';
import { BY_RESULT, byProgress } from './judge.ts';
import { Playouts } from './playouts.ts';
import { nodeOf } from './tree.ts';

export interface SearchSettings {
  /** How many moves it may imagine for one choice. By default 30,000, or 240,000 for a game with its own `copy`. */
  steps?: number;
  /** In real time, the milliseconds between its choices: 400 by default. */
  pace?: number;
}

export const USUAL_STEPS = 30_000;

/** A game with its own `copy` was written for speed. In real time, an answer must come before the next is due. */
export function usualSteps(game: { copy?: unknown; realTime?: unknown }, pace = USUAL_PACE): number {
  if (game.realTime) return Math.min(Math.ceil(100 * Math.max(pace, 1)), USUAL_STEPS);
  return game.copy ? 8 * USUAL_STEPS : USUAL_STEPS;
}

/** A guess counts as this many steps, and so each serves for several kinds of luck. */
const GUESS = { steps: 50, uses: 4 };

/**
 * A bot for any game, which knows only the rules. A game with a `view` needs a `guess` too:
 * without one there is nothing to search, and it plays at random.
 */
export function searchBot<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  { pace = USUAL_PACE, steps = usualSteps(game, pace) }: SearchSettings = {},
): Bot<View, Action> {
  if (!(Number.isInteger(steps) && steps > 0)) {
    throw new RangeError(`The steps must be a whole number from 1, not ${steps}.`);
  }

  function search(view: View, seat: Seat, moves: readonly Move<Action>[], chance: Chance): Move<Action> {
    const imagine = () => (game.guess ? game.guess(view, seat, chance) : (view as unknown as State));
    let state = imagine();
    const playouts = new Playouts(
      game,
      { time: timeOf(game, state, chance), pace: Math.max(pace, 1) },
      seat + 1,
      steps,
    );
    const { horizon, curiosity, worth } = game.progress ? byProgress(playouts, state, chance) : BY_RESULT;
    // Shuffled, so that the list's order decides neither ties nor which moves a small budget leaves out.
    let rivals = chance.shuffle(moves).map((move) => ({ seat, move, node: nodeOf(seat), merit: 0 }));
    let worlds = 0;

    /** Tries each move once. It counts only if all were tried, unless there is nothing else to go by. */
    function compare() {
      if (game.guess && worlds && worlds % GUESS.uses === 0) {
        state = imagine();
        playouts.left -= GUESS.steps;
      }
      const luck = chance.below(2 ** 30);
      const worths: number[] = [];
      for (const first of rivals) {
        if (playouts.left <= 0) break;
        const ending = playouts.play(state, { luck, horizon, first, curiosity });
        worths.push(worth(ending, seat));
        for (const node of ending.path) {
          node.visits++;
          node.reward += worth(ending, node.seat);
        }
      }
      if (playouts.left > 0 || !worlds)
        for (const [at, first] of rivals.entries()) first.merit += worths[at] ?? 0;
      worlds++;
    }

    for (let rounds = 32 - Math.clz32(moves.length - 1); rounds > 0; rounds--) {
      const spare = playouts.left - playouts.left / rounds;
      while (playouts.left > spare) compare();
      rivals = rivals.sort((a, b) => b.merit - a.merit).slice(0, Math.ceil(rivals.length / 2));
    }
    return rivals[0]?.move;
  }

  return {
    game: game.id,
    credit: { package: '@manyhands/arena' },
    choose(turn) {
      const { seat, actions, chance } = turn;
      const moves = game.realTime ? [undefined, ...actions] : actions;
      if (moves.length < 2) return moves[0];
      return game.view && !game.guess ? chance.pick(moves) : search(turn.view, seat, moves, chance);
    },
  };
}
