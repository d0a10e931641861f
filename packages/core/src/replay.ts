import type { EventMap } from './bus.ts';
import { type Clock, pausableClock, realClock } from './clock.ts';
import { isObject } from './data.ts';
import type { Game } from './game.ts';
import { createMatch, type Match } from './match.ts';
import type { Replay } from './replay-data.ts';

/** A replay that cannot be opened. The message is English; the code lets an app say it in other words. */
export class ReplayError extends Error {
  override name = 'ReplayError';
  constructor(
    readonly code: 'damaged' | 'newer-format' | 'other-game',
    message: string,
  ) {
    super(`This replay ${message}`);
  }
}

export interface ResumeSettings<Played> {
  clock?: Clock;
  /** Stops after this many actions, to look back or to play on from there. */
  steps?: number;
  /** Gets the match before its first action, to listen to the past. */
  watch?: (match: Played) => void;
  onError?: (error: unknown) => void;
}

/** Plays a replay through the rules, and returns the match ready to go on. Throws a `ReplayError`. */
export function resumeMatch<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  saved: unknown,
  {
    clock = realClock,
    steps = Infinity,
    watch,
    onError,
  }: ResumeSettings<Match<Action, View, Events, Options>> = {},
): Match<Action, View, Events, Options> {
  const replay = saved as Replay<Action, Options>;
  if (isObject(saved) && replay.format > 1) {
    throw new ReplayError('newer-format', 'needs a newer Manyhands.');
  }

  // The match's clock stands at each recorded time in turn, and only then starts to run.
  const present = pausableClock(clock);
  present.setPaused(true);
  const origin = present.now();
  let past = 0;
  function moveTo(time: number) {
    if (!(Number.isFinite(time) && time >= past)) throw new Error(`time ${time}`);
    past = time;
  }
  const joined: Clock = { now: () => past + (present.now() - origin), after: present.after };

  let match: Match<Action, View, Events, Options> | undefined;
  let place = 'its start';
  try {
    const { format, game: played, players, names, options, seed, script, time, actions } = replay;
    const named = names?.every((name) => typeof name === 'string') ?? true;
    const whole = format === 1 && players && named && isObject(options) && (seed ?? script) !== undefined;
    if (!whole) throw new TypeError();
    if (played.id !== game.id || played.version !== game.version) {
      const other = `is of ${played.id} version ${played.version}, not ${game.id} version ${game.version}.`;
      throw new ReplayError('other-game', other);
    }
    match = createMatch(game, { players, names, options, seed, script, clock: joined, onError });
    watch?.(match);
    for (const [index, step] of actions.slice(0, steps).entries()) {
      place = `action ${index + 1}`;
      moveTo(step[0]);
      const result = match.act(step[1], step[2]);
      if (result.status === 'refused') throw new Error(result.code);
    }
    place = 'its end';
    if (steps >= actions.length) moveTo(time);
    match.time();
    present.setPaused(false);
    return match;
  } catch (error) {
    match?.stop();
    if (error instanceof ReplayError) throw error;
    // A TypeError means a missing or misshapen part, and its own words would not help.
    const cause = error instanceof TypeError ? '' : ` (${(error as Error).message})`;
    throw new ReplayError('damaged', `is damaged at ${place}${cause}. Open another copy.`);
  }
}
