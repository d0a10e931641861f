import {
  type Bot,
  copyData,
  type EventMap,
  type Game,
  manualClock,
  resumeMatch,
  type Seed,
} from '@manyhands/core';
import { type PlayMatchSettings, playMatch } from './play.ts';
import { randomBot } from './random.ts';

export interface ChancesSettings<View, Action>
  extends Pick<PlayMatchSettings<View, never>, 'maxActions' | 'maxTime' | 'pace'> {
  /** The position after this many of the replay's actions; its end by default. */
  step?: number;
  /** Plays every seat. A random one by default. */
  bot?: Bot<View, Action>;
  /** How often the match is played on to its end: 100 by default. */
  playouts?: number;
  seed?: Seed;
}

/** Shares of the playouts, which add up to 1. Joint winners split a win. */
export interface Chances {
  /** By seat. */
  wins: number[];
  draw: number;
  unfinished: number;
}

/**
 * Each seat's chances at a point of a replay, found by playing on from there with fresh luck.
 * It starts from the true state, hidden cards included. Throws a `ReplayError` as `resumeMatch` does.
 */
export function estimateChances<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  replay: unknown,
  { step, bot = randomBot(), playouts = 100, seed = 0, ...caps }: ChancesSettings<View, Action> = {},
): Chances {
  if (!(Number.isInteger(playouts) && playouts > 0)) {
    throw new RangeError(`The playouts must be a whole number from 1, not ${playouts}.`);
  }
  // A match changes its opening state in place, so whoever made that state holds the position.
  let position!: State;
  const setup: typeof game.setup = (given) => {
    position = game.setup(given);
    return position;
  };
  const match = resumeMatch({ ...game, setup }, replay, { steps: step, clock: manualClock() });
  const start = match.time();
  const { realTime } = game;
  const rest: typeof game = {
    ...game,
    setup: () => (game.copy ? game.copy(position) : copyData(position)),
    realTime: realTime && {
      advance: (state, time, tools) => realTime.advance(state, start + time, tools),
      nextEvent: (state) => realTime.nextEvent(state) - start,
    },
  };

  const bots = Array.from({ length: match.players }, () => bot);
  const wins = bots.map(() => 0);
  let draws = 0;
  let unfinished = 0;
  for (let playout = 0; playout < playouts; playout++) {
    const { finished, winners, fault } = playMatch(rest, bots, {
      ...caps,
      seed: `${seed} playout ${playout}`,
    });
    if (fault) throw new Error(`The bot in seat ${fault.seat} ${fault.message}.`, { cause: fault.error });
    if (!finished) unfinished++;
    else if (!winners.length) draws++;
    for (const seat of winners) wins[seat] = (wins[seat] ?? 0) + 1 / winners.length;
  }
  return {
    wins: wins.map((won) => won / playouts),
    draw: draws / playouts,
    unfinished: unfinished / playouts,
  };
}
