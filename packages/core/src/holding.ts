import type { Move, Target } from './controls.ts';
import { sameData } from './data.ts';
import type { Seat } from './game.ts';

interface Held<Action> {
  id: string;
  move: Move<Action>;
  release: Action;
}

/**
 * The controls that are down. Those of one seat with the same release are rivals, such as up and down: the newest
 * one wins, and letting it go hands over to the one before. `send` also gets what would let go of all that is left.
 */
export function createHolding<Action>(send: (move: Move<Action>, releases: readonly Action[]) => void) {
  /** The oldest first. */
  let held: Held<Action>[] = [];
  let paused = false;

  const areRivals = (one: Held<Action>, other: Held<Action>) =>
    one.move.seat === other.move.seat && sameData(one.release, other.release);
  const newestOf = (control: Held<Action>) => held.filter((other) => areRivals(control, other)).pop();
  const winners = () => held.filter((control) => newestOf(control) === control);
  const releasesOf = (seat: Seat) =>
    winners().flatMap(({ move, release }) => (move.seat === seat ? [release] : []));
  const tell = (move: Move<Action>) => paused || send(move, releasesOf(move.seat));

  function letGo(control: Held<Action>) {
    const wasWinner = newestOf(control) === control;
    held = held.filter((other) => other !== control);
    if (wasWinner) tell(newestOf(control)?.move ?? { seat: control.move.seat, action: control.release });
  }

  function hold({ id, move, release }: Target<Action>, isDown: boolean) {
    const control = held.find((one) => one.id === id);
    if (control && !isDown) letGo(control);
    if (control || !isDown || !move || release === undefined) return;
    held.push({ id, move, release });
    tell(move);
  }

  function releaseAll() {
    for (const control of held) letGo(control);
  }

  return {
    hold,
    releaseAll,
    releasesOf,
    /** For a display that knows only presses. */
    toggle(target: Target<Action>) {
      hold(target, !held.some(({ id }) => id === target.id));
      const control = held.find(({ id }) => id === target.id);
      if (control) held = held.filter((other) => other === control || !areRivals(control, other));
    },
    /** A paused match may be saved, so it holds nothing. What is still down at its end goes down again. */
    setPaused(value: boolean) {
      if (value === paused) return;
      const down = held;
      releaseAll();
      [held, paused] = [down, value];
      for (const { move } of winners()) tell(move);
    },
  };
}
