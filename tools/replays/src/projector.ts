import {
  composeApp,
  type Look,
  manualClock,
  type Replay,
  resumeMatch,
  type Seat,
  type Session,
  type Table,
  type Text,
  type Viewer,
} from '@manyhands/core';
import type { AnyParts } from './any.ts';
import { tryMove } from './describe.ts';
import { steadyRenderer } from './steady.ts';
import { timelineOf } from './timeline.ts';

/** A replay on a screen. Positions are those of its `Timeline`. */
export interface Projector {
  position(): number;
  /** Jumps there in silence. */
  seek(position: number): void;
  /** Goes on to a later position with the sounds and effects on the way. */
  playTo(position: number): void;
  /**
   * Gives a move that was not played in words, as `describeMove` does. If luck has no part in it, the board
   * shows it until the next `seek` or `playTo`. The log tells only what was played.
   */
  preview(seat: Seat, action: unknown): Text[];
  /** Whose secrets are shown. Nobody's at first. */
  setViewer(viewer: Viewer): void;
  /** A real-time scene is drawn frame after frame only while moving. */
  setMoving(moving: boolean): void;
  setLook(look: Omit<Look, 'renderer'>): void;
  stop(): void;
}

type AnyTable = Table<unknown, unknown, object>;

/** Opens the replay at its start. The match runs on a manual clock, so every action falls at its recorded time. */
export function projectReplay(given: AnyParts, replay: Replay): Projector {
  const { game, presenter } = given;
  const { length, cut } = timelineOf(game, replay);
  const players = Array.from({ length: replay.players }, (_, seat) => ({
    name: replay.names?.[seat] || undefined,
    remote: true,
  }));
  let parts = given;
  let moving = false;
  let previewing = false;
  const renderer = steadyRenderer(given.renderer, () => moving);
  let viewer: Viewer = null;
  let position = 0;
  let shown: Replay;
  let clock = manualClock();
  let session: Session<unknown, unknown, object>;

  // Nobody is seated, so the session looks as a spectator does, and is shown the viewer's side instead.
  const asViewer = (match: AnyTable): AnyTable => ({
    ...match,
    view: () => match.view(viewer),
    events: () => ({
      ...match.events(viewer),
      onAny: (listener) => match.events(viewer).onAny((...event) => previewing || listener(...event)),
    }),
  });
  const scene: typeof presenter.scene = (view, presenting) => {
    const drawn = presenter.scene(view, { ...presenting, viewer });
    return previewing ? { ...drawn, banner: undefined } : drawn;
  };
  const within = (wanted: number) => Math.min(Math.max(Math.round(wanted), 0), length);

  function seek(wanted: number) {
    position = within(wanted);
    show(cut(position));
  }

  function show(past: Replay) {
    shown = past;
    clock = manualClock();
    previewing = false;
    session?.stop();
    session = composeApp({ ...parts, renderer, presenter: { ...presenter, scene } }).play({
      players,
      table: (_, watch) => resumeMatch(game, shown, { clock, watch: (match) => watch(asViewer(match)) }),
    });
  }

  function playTo(wanted: number) {
    if (wanted < position) return seek(wanted);
    if (previewing) seek(position);
    position = within(wanted);
    const next = cut(position);
    let { time } = shown;
    for (const [at, seat, action] of next.actions.slice(shown.actions.length)) {
      clock.advance(at - time);
      time = at;
      session.table.act(seat, action);
    }
    clock.advance(next.time - time);
    shown = next;
    // Time alone tells no listener, and this redraws.
    session.setPaused(false);
  }

  seek(0);
  return {
    position: () => position,
    seek,
    playTo,
    preview(seat, action) {
      seek(position);
      const { words, lucky } = tryMove(given, shown, seat, action);
      if (lucky) return words;
      previewing = true;
      session.table.act(seat, action);
      return words;
    },
    setViewer(wanted) {
      viewer = wanted;
      seek(position);
    },
    setMoving(value) {
      moving = value;
      session.setPaused(false);
    },
    setLook(look) {
      parts = { ...parts, ...look };
      renderer.close();
      seek(position);
    },
    stop() {
      session.stop();
      renderer.close();
    },
  };
}
