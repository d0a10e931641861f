import { type AnyGame, manualClock, type Replay, resumeMatch, type Seat } from '@manyhands/core';

/** A position counts actions from the start or, in a real-time game, milliseconds. */
export interface Timeline {
  /** The position at the end. */
  readonly length: number;
  /** One step of a viewer: an action, or a second. */
  readonly stride: number;
  /** The match as if it had been saved at that position, to look at or to play on from. */
  cut(position: number): Replay;
  /** At most this many positions, evenly spread from the start to the end. */
  spread(count: number): number[];
  /** What a bot would be asked there: for this seat if it is due, or else for whoever acted next. */
  turnAt(
    position: number,
    seat?: Seat | null,
  ): { seat: Seat; view: unknown; actions: readonly unknown[] } | undefined;
}

export function timelineOf(game: AnyGame, replay: Replay): Timeline {
  const { actions } = replay;
  const length = game.realTime ? Math.ceil(replay.time) : actions.length;

  function cut(position: number): Replay {
    if (position >= length) return replay;
    const past = game.realTime ? actions.filter(([time]) => time <= position) : actions.slice(0, position);
    return { ...replay, actions: past, time: game.realTime ? position : (past.at(-1)?.[0] ?? 0) };
  }

  return {
    length,
    stride: game.realTime ? 1000 : 1,
    cut,
    spread(count) {
      const gaps = Math.max(Math.min(count - 1, length), 1);
      return [
        ...new Set(Array.from({ length: gaps + 1 }, (_, index) => Math.round((length * index) / gaps))),
      ];
    },
    turnAt(position, wanted) {
      const past = cut(position);
      const match = resumeMatch(game, past, { clock: manualClock() });
      const due = match.due();
      const seat = [wanted, actions[past.actions.length]?.[1], due[0]].find((one): one is Seat =>
        due.includes(one ?? -1),
      );
      return seat === undefined ? undefined : { seat, view: match.view(seat), actions: match.actions(seat) };
    },
  };
}
