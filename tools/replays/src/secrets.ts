import { type AnyGame, type Chance, chanceOf, manualClock, type Replay, resumeMatch } from '@manyhands/core';

/** Passes each draw on, and writes down its outcome as a script would give it. */
function recording(chance: Chance, script: number[]): Chance {
  const noted = (outcome: number) => {
    script.push(outcome);
    return outcome;
  };
  return chanceOf({
    below: (count) => noted(chance.below(count)),
    roll: (sides) => noted(chance.roll(sides)),
    weighted: (weights) => noted(chance.weighted(weights)),
  });
}

/** Plays the replay through, and gives what the match keeps to itself. */
function lookInside(game: AnyGame, replay: Replay) {
  const script: number[] = [];
  let state: unknown;
  let chance: Chance;
  const { realTime } = game;
  const opened: AnyGame = {
    ...game,
    setup(given) {
      chance = recording(given.chance, script);
      state = game.setup({ ...given, chance });
      return state;
    },
    apply: (state, seat, action, tools) => game.apply(state, seat, action, { ...tools, chance }),
    realTime: realTime && {
      advance: (state, time, tools) => realTime.advance(state, time, { ...tools, chance }),
      nextEvent: (state) => realTime.nextEvent(state),
    },
  };
  const match = resumeMatch(opened, replay, { clock: manualClock() });
  const isOver = !!match.outcome() || replay.stopped === true;
  match.stop();
  return { state, script, isOver };
}

/** Whether the match is unfinished and has secrets. Then only a spectator's view of it may be shown. */
export function isSealed(game: AnyGame, replay: Replay): boolean {
  const { state, isOver } = lookInside(game, replay);
  return !isOver && (game.hasSecrets?.(state) ?? !!game.view);
}

/** The same match so far, with its luck written out as a script, and a new seed for the luck to come. */
export function withFreshLuck(game: AnyGame, replay: Replay): Replay {
  const { script } = lookInside(game, replay);
  const { stopped: _, ...past } = replay;
  return { ...past, seed: `${Math.random()}${Math.random()}`, script: script.length ? script : undefined };
}

/** What may be handed to a player: a finished replay whole, nothing of a sealed one, and any other without its seed. */
export function shareable(game: AnyGame, replay: Replay): Replay | undefined {
  if (lookInside(game, replay).isOver) return replay;
  return isSealed(game, replay) ? undefined : withFreshLuck(game, replay);
}
