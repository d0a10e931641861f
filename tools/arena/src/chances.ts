import {
  type Bot,
  type EventMap,
  type Game,
  manualClock,
  resumeMatch,
  type Seat,
  type Seed,
  seededChance,
  USUAL_PACE,
} from '@manyhands/core';
import { type PlayMatchSettings, playMatch } from './play.ts';
import { randomBot } from './random.ts';
import { copyOf } from './search/future.ts';
import { Playouts } from './search/playouts.ts';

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

export type SketchSettings = Pick<ChancesSettings<unknown, unknown>, 'step' | 'playouts' | 'seed' | 'pace'>;

/** Shares of the playouts, which add up to 1. Joint winners split a win. */
export interface Chances {
  /** By seat. */
  wins: number[];
  draw: number;
  unfinished: number;
}

function positionOf<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  replay: unknown,
  step: number | undefined,
) {
  // A match changes its opening state in place, so whoever made that state holds the position.
  let state!: State;
  const setup: typeof game.setup = (given) => {
    state = game.setup(given);
    return state;
  };
  const match = resumeMatch({ ...game, setup }, replay, { steps: step, clock: manualClock() });
  return { state, time: match.time(), players: match.players };
}

/** `play` gives each playout's winners, or `undefined` if it was not finished. */
function tally(
  players: number,
  playouts: number,
  play: (playout: number) => readonly Seat[] | undefined,
): Chances {
  if (!(Number.isInteger(playouts) && playouts > 0)) {
    throw new RangeError(`The playouts must be a whole number from 1, not ${playouts}.`);
  }
  const wins: number[] = Array(players).fill(0);
  let draws = 0;
  let unfinished = 0;
  for (let playout = 0; playout < playouts; playout++) {
    const winners = play(playout);
    if (!winners) unfinished++;
    else if (!winners.length) draws++;
    else for (const seat of winners) wins[seat] = (wins[seat] ?? 0) + 1 / winners.length;
  }
  return {
    wins: wins.map((won) => won / playouts),
    draw: draws / playouts,
    unfinished: unfinished / playouts,
  };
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
  const { state, time: start, players } = positionOf(game, replay, step);
  const { realTime } = game;
  const rest: typeof game = {
    ...game,
    setup: () => copyOf(game, state),
    realTime: realTime && {
      advance: (later, time, tools) => realTime.advance(later, start + time, tools),
      nextEvent: (later) => realTime.nextEvent(later) - start,
    },
  };

  const bots = Array.from({ length: players }, () => bot);
  return tally(players, playouts, (playout) => {
    const { finished, winners, fault } = playMatch(rest, bots, {
      ...caps,
      seed: `${seed} playout ${playout}`,
    });
    if (fault) throw new Error(`The bot in seat ${fault.seat} ${fault.message}.`, { cause: fault.error });
    return finished ? winners : undefined;
  });
}

/** In hand-overs from one seat to another. */
const SKETCH_HORIZON = 100;

/**
 * As `estimateChances`, but far quicker, since it asks no bot. It plays on as the search bot imagines that
 * people do. If the game has a `progress`, it stops early, and whoever is ahead there counts as the winner.
 */
export function sketchChances<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  replay: unknown,
  { step, playouts = 100, seed = 0, pace = USUAL_PACE }: SketchSettings = {},
): Chances {
  const { state, time, players } = positionOf(game, replay, step);
  const imagined = new Playouts(game, { time, pace }, players, Infinity);
  const chance = seededChance(seed);
  const horizon = game.progress ? SKETCH_HORIZON : Infinity;
  return tally(players, playouts, () => {
    const { winners, state: end } = imagined.play(state, { luck: chance.below(2 ** 30), horizon });
    if (winners || !game.progress) return winners;
    const standings = imagined.standings(end);
    const most = Math.max(...standings);
    return [...standings.keys()].filter((seat) => standings[seat] === most);
  });
}
