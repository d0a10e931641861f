import { type AnyGame, copyData, type RuleTools, seededChance, type Viewer } from '@manyhands/core';
import type { AnyEvents } from '../games.ts';
import type { MatchState } from '../protocol.ts';

/** Without news for this long, the picture stands still. */
const FURTHEST_MS = 2000;

export type Picture = Pick<MatchState, 'view' | 'actions'>;

/**
 * Moves a real-time game on between messages, by advancing a state guessed from the viewer's own view.
 * It stops short of the next event, so nothing is shown to happen until the server has said so.
 */
export function motionFrom(game: AnyGame, viewer: Viewer, known: MatchState): (time: number) => Picture {
  const { realTime } = game;
  if (!realTime || known.outcome || (game.view && !game.guess)) return () => known;
  const chance = seededChance(0);
  const silent: RuleTools<AnyEvents> = { chance, emit() {}, whisper() {} };
  let picture: Picture = known;
  let state: unknown;
  let shown = known.time;
  let furthest = known.time + FURTHEST_MS;

  return (time) => {
    if (Math.min(time, furthest) <= shown) return picture;
    try {
      if (state === undefined) {
        state = game.view ? game.guess?.(known.view, viewer ?? 0, chance) : copyData(known.view);
        furthest = Math.min(furthest, realTime.nextEvent(state) - 1);
      }
      shown = Math.max(shown, Math.min(time, furthest));
      realTime.advance(state, shown, silent);
      picture = {
        view: game.view ? game.view(state, viewer) : copyData(state),
        actions: viewer !== null && known.due.includes(viewer) ? game.actions(state, viewer) : [],
      };
    } catch {
      // A guess need not cope with a spectator's view. The server's views then show as they come.
      furthest = shown;
    }
    return picture;
  };
}
