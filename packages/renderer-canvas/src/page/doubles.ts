import type { Point } from '@manyhands/core';

/** The gap within which systems take two presses for a double one. */
const DOUBLE_MS = 500;
/** How far apart a finger's two taps may land, in CSS pixels. */
const SLIP = 40;

export interface Press extends Point {
  readonly at: number;
  /** A mouse's clicks are counted by the system, with its user's own setting. A finger's are not. */
  readonly clicks?: number;
  /** The game's button, if it was on one. */
  readonly button?: HTMLElement;
  /** The game's buttons that were there before it. */
  readonly around: readonly HTMLElement[];
  /** In real time, people hammer a button, and mean every blow. */
  readonly live?: boolean;
  /** Whether it changes the match, where a counter or a switch only changes a choice. */
  readonly acts?: boolean;
}

function follows(last: Press, press: Press): boolean {
  if (press.clicks && press.clicks > 1) return true;
  if (press.clicks && !last.live) return false;
  // A quick finger may go on to a neighbour that it has seen.
  const isNeighbour = press.button && press.button !== last.button && last.around.includes(press.button);
  const apart = Math.hypot(press.x - last.x, press.y - last.y);
  return press.at - last.at < DOUBLE_MS && apart < (isNeighbour ? SLIP / 3 : SLIP);
}

/**
 * Gives a function that notes each press on the page, and tells whether it is only the second half of a double
 * click or tap. Two presses outside the game are the page's own business.
 */
export function watchDoubles(): (press: Press) => boolean {
  let last: Press = { x: 0, y: 0, at: -Infinity, around: [] };
  return (press) => {
    if (follows(last, press)) {
      if (last.button !== press.button && !(last.live && press.live)) {
        // Someone who goes on hammering has not yet seen what came under their finger.
        last = { ...last, at: press.at };
        return true;
      }
      if (last.acts && !last.live && press.at - last.at < 2 * DOUBLE_MS) return true;
    }
    last = press;
    return false;
  };
}
