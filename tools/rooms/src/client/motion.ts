import { type AnyGame, chanceOf, copyData, type RuleTools, seededChance, type Viewer } from '@manyhands/core';
import type { AnyEvents } from '../games.ts';
import type { MatchState } from '../protocol.ts';

/** Without news for this long, the picture stands still. */
const FURTHEST_MS = 2000;

export type Picture = Pick<MatchState, 'view' | 'actions'>;

/** One of the viewer's own actions that the server has yet to answer, and when it should get there. */
export interface Foreseen {
  action: unknown;
  time: number;
}

/** The picture at a time. With `own` actions, even none, it runs ahead of the server. */
export type Motion = (time: number, own?: readonly Foreseen[]) => Picture;

/**
 * Moves a real-time game on between messages, by advancing a state guessed from the viewer's own view. It stops short
 * of the next event, so that nothing is shown to happen until the server has said so. When it runs ahead, it stops
 * only at luck and at the end of the match.
 */
export function motionFrom(game: AnyGame, viewer: Viewer, known: MatchState): Motion {
  const { realTime } = game;
  if (!realTime || known.outcome || (game.view && !game.guess)) return () => known;
  const luck = seededChance(0);
  const applied = new Set<Foreseen>();
  const seen = { event: false, luck: false };
  const noting =
    <Given>(draw: (given: Given) => number) =>
    (given: Given) => {
      seen.luck = true;
      return draw(given);
    };
  const noteEvent = () => {
    seen.event = true;
  };
  const tools: RuleTools<AnyEvents> = {
    chance: chanceOf({ below: noting(luck.below), roll: noting(luck.roll), weighted: noting(luck.weighted) }),
    emit: noteEvent,
    whisper: noteEvent,
  };
  let picture: Picture = known;
  let state: unknown;
  let shown = known.time;
  let isStuck = false;

  const isDue = () => viewer !== null && known.due.includes(viewer);
  const look = (): Picture => ({
    view: game.view ? game.view(state, viewer) : copyData(state),
    actions: isDue() ? game.actions(state, viewer as number) : [],
  });

  /** Says whether all that happened on the way can be shown. */
  function advance(time: number, isAhead: boolean): boolean {
    shown = time;
    realTime?.advance(state, time, tools);
    return !seen.luck && (isAhead || !seen.event) && !game.outcome(state);
  }

  function apply(seat: number, { action }: Foreseen) {
    const json = JSON.stringify(action);
    const isListed = () => game.actions(state, seat).some((legal) => JSON.stringify(legal) === json);
    if (game.check ? !game.check(state, seat, action) : isListed())
      game.apply(state, seat, copyData(action), tools);
  }

  function run(time: number, own: readonly Foreseen[] | undefined) {
    state ??= game.view ? game.guess?.(known.view, viewer ?? 0, luck) : copyData(known.view);
    for (const move of own?.filter((one) => !applied.has(one)) ?? []) {
      applied.add(move);
      if (move.time > shown && !advance(Math.min(move.time, time), true)) return false;
      if (isDue()) apply(viewer as number, move);
    }
    const next = realTime?.nextEvent(state) ?? Infinity;
    // The last moment that is sure to be quiet.
    if (!own && next <= time && next - 1 > shown && advance(next - 1, false)) picture = look();
    if (!advance(Math.max(time, shown), !!own)) return false;
    picture = look();
    return true;
  }

  return (wanted, own) => {
    const time = Math.min(wanted, known.time + FURTHEST_MS);
    if (isStuck || (time <= shown && !own?.some((move) => !applied.has(move)))) return picture;
    try {
      isStuck = !run(Math.max(time, shown), own);
    } catch {
      // A guess need not cope with a spectator's view. The server's views then show as they come.
      isStuck = true;
    }
    return picture;
  };
}
