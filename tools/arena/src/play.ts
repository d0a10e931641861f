import {
  type Bot,
  chooseAtRandom,
  createMatch,
  type EventMap,
  type Game,
  type Replay,
  type Seat,
  type Seed,
  USUAL_PACE,
} from '@manyhands/core';
import { Turn } from './turn.ts';
import { type Referee, UnloggedMatch } from './unlogged.ts';

export const MOST_ACTIONS = 20_000;
export const MOST_MINUTES = 10;

export interface PlayMatchSettings<View, Options> {
  /** Decides the match's luck and each bot's own dice. */
  seed: Seed;
  options?: Partial<Options>;
  /** By seat, for the replay. */
  names?: readonly string[];
  /** Whether the result should hold the replay. */
  replay?: boolean;
  /** The match is unfinished after this many actions: 20,000 by default. */
  maxActions?: number;
  /** A real-time match is unfinished after this many milliseconds of play: ten minutes by default. */
  maxTime?: number;
  /**
   * A cap in the game's own turns, read from a spectator's view: the match is unfinished once this is 0.
   * It is asked again only after that many actions, so every turn must take at least one.
   */
  turnsLeft?: (view: View) => number;
  /** In real time, the milliseconds between a bot's choices: 400 by default, as in an app. */
  pace?: number;
}

/** What a bot did that stopped the match. It `stalled` if it waited when nothing else could happen. */
export interface Fault {
  seat: Seat;
  kind: 'threw' | 'illegal' | 'stalled';
  /** In English, to follow the bot's name: `played 9, which was refused (illegal-action)`. */
  message: string;
  /** What it threw. */
  error?: unknown;
}

export interface MatchResult<Action, Options = object> {
  /** `false` if a cap or a fault stopped the match. */
  finished: boolean;
  /** Empty for a draw, and for an unfinished match. */
  winners: readonly Seat[];
  /** How many were played. */
  actions: number;
  fault?: Fault;
  replay?: Replay<Action, Options>;
}

function describe(value: unknown): string {
  try {
    if (value instanceof Promise) return 'a promise';
    return (value instanceof Error ? `${value}` : (JSON.stringify(value) ?? typeof value)).slice(0, 200);
  } catch {
    return 'a value that is not plain data';
  }
}

const noAlarm = () => () => {};
const NOT_LOOKED = Symbol();

/**
 * Plays one whole match between bots, given by seat. The same seed gives the same match.
 * A bot's mistake ends it with a `fault`; what the rules throw is thrown on.
 */
export function playMatch<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  bots: readonly Bot<View, Action>[],
  settings: PlayMatchSettings<View, Options>,
): MatchResult<Action, Options> {
  const { seed, options, names, turnsLeft, pace = USUAL_PACE } = settings;
  const { maxActions = MOST_ACTIONS, maxTime = MOST_MINUTES * 60_000 } = settings;
  if (!(pace >= 1)) throw new RangeError(`The pace must be at least 1 millisecond, not ${pace}.`);
  let time = 0;
  // A match catches up with its clock whenever it is read, so it needs no alarms.
  const clock = { now: () => time, after: noAlarm };
  const players = bots.length;
  const needsNoLog = !settings.replay && !game.realTime && game.check && game.players.includes(players);
  const logged = needsNoLog ? undefined : createMatch(game, { players, seed, options, names, clock });
  const match: Referee<Action, View> = logged ?? new UnloggedMatch(game, players, seed, options);

  let actions = 0;
  let allowed = 0;
  let fault: Fault | undefined;
  let seen: View | typeof NOT_LOOKED = NOT_LOOKED;
  let looking = false;

  function look(seat: Seat): View {
    looking = true;
    if (seen === NOT_LOOKED) seen = match.view(seat);
    looking = false;
    return seen;
  }
  const turns = Array.from(bots, (_, seat) => new Turn<View, Action>(seat, `${seed} bot ${seat}`, look));
  const dice = Array.from(turns, ({ chance }, seat) =>
    bots[seat]?.choose === chooseAtRandom ? chance : undefined,
  );
  const quick = match instanceof UnloggedMatch && game.anyAction && dice.some(Boolean) ? match : undefined;

  function mayGoOn(): boolean {
    if (actions >= allowed)
      allowed = Math.min(maxActions, actions + (turnsLeft?.(match.view(null)) ?? Infinity));
    return actions < allowed && !fault;
  }

  function ask(seat: Seat) {
    const turn = turns[seat] as Turn<View, Action>;
    if (dice[seat] && quick?.actAtRandom(seat, turn.chance)) return void actions++;
    turn.actions = match.actions(seat);
    seen = NOT_LOOKED;
    let action: Action | undefined;
    try {
      action = bots[seat]?.choose(turn);
    } catch (error) {
      if (looking) throw error;
      fault = { seat, kind: 'threw', message: `threw ${describe(error)}`, error };
    }
    if (action === undefined) return;
    const result = match.act(seat, action);
    if (result.status !== 'refused') actions++;
    else
      fault = {
        seat,
        kind: 'illegal',
        message: `played ${describe(action)}, which was refused (${result.code})`,
      };
  }

  function askEach(seats: readonly Seat[]) {
    for (const seat of seats) if (mayGoOn() && match.due().includes(seat)) ask(seat);
  }

  function playInTurns() {
    while (mayGoOn()) {
      if (quick) actions += quick.playAtRandom(dice, allowed - actions);
      if (actions === allowed) continue;
      const due = match.due();
      const seat = due[0];
      if (seat === undefined) return;
      const before = actions;
      if (due.length === 1) ask(seat);
      else askEach([...due]);
      if (actions === before)
        fault ??= { seat, kind: 'stalled', message: 'chose nothing when it had to move' };
    }
  }

  function playInTime() {
    for (let tick = 0; time < maxTime && !match.outcome() && mayGoOn(); tick++) {
      time = Math.min(time + pace, maxTime);
      // Whoever is asked later sees what the others just did, so they take turns at going first.
      const due = match.due();
      const first = tick % (due.length || 1);
      askEach([...due.slice(first), ...due.slice(0, first)]);
    }
  }

  if (game.realTime) playInTime();
  else playInTurns();

  const outcome = match.outcome();
  const result: MatchResult<Action, Options> = {
    finished: !!outcome,
    winners: outcome?.winners ?? [],
    actions,
  };
  if (fault) result.fault = fault;
  if (settings.replay) result.replay = logged && { ...logged.replay(), ...(!outcome && { stopped: true }) };
  return result;
}
