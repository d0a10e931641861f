import { type Bus, createBus, type EventMap } from './bus.ts';
import { type Chance, chanceOf, randomSeed, type Seed, scriptedChance, seededChance } from './chance.ts';
import { type Clock, realClock } from './clock.ts';
import { copyData, isObject, sameData } from './data.ts';
import type { Game, Refusal, RuleTools, Seat, Viewer } from './game.ts';
import { report } from './host.ts';
import type { Replay } from './replay-data.ts';
import type { ActResult, Table, TableNotices } from './table.ts';

export interface MatchSettings<Options> {
  /** The game's usual number by default. */
  players?: number;
  /** Kept in the replay, for showing. The rules never see them. */
  names?: readonly string[];
  options?: Partial<Options>;
  /** Random by default, unless there is a script. */
  seed?: Seed;
  /** Outcomes of chance, in order. When they run out the seed takes over; without one, that throws. */
  script?: readonly number[];
  clock?: Clock;
  /** Gets what a listener throws; by default it goes to the console. */
  onError?: (error: unknown) => void;
}

export interface Match<Action, View, Events extends EventMap<Events>, Options = object>
  extends Table<Action, View, Events> {
  /** Milliseconds from the start. While a listener runs, a real-time match is at that event's time. */
  time(): number;
  /** The due seats that the match is waiting for. The others may act, but need not. */
  awaited(): readonly Seat[];
  /** Why the action would be refused, without trying it. */
  check(seat: Seat, action: unknown): Refusal | undefined;
  canUndo(seat: Seat): boolean;
  undo(seat: Seat): ActResult;
  /** The saved game. It holds the seed, so keep it from the players until the match is over. */
  replay(): Replay<Action, Options>;
}

/** Orders that are no action: to take the last one back, and only to catch up with the clock. */
const UNDO = Symbol();
const NOTHING = Symbol();
type Order<Action> = Action | typeof UNDO | typeof NOTHING;

const DONE: ActResult = Object.freeze({ status: 'done' });

export function createMatch<State, Action, View, Events extends EventMap<Events>, Options>(
  game: Game<State, Action, View, Events, Options>,
  settings: MatchSettings<Options> = {},
): Match<Action, View, Events, Options> {
  const { players = game.players[0] ?? 0, clock = realClock, onError = report } = settings;
  if (!game.players.includes(players)) {
    throw new RangeError(
      `${game.id} takes ${game.players.join(' or ')} players, not ${JSON.stringify(players)}.`,
    );
  }
  const names = copyData(settings.names);
  const script = copyData(settings.script);
  const options = settings.options && copyData(settings.options);
  const seed = settings.seed ?? (script ? undefined : randomSeed());

  const { realTime } = game;

  // Time, seat and action in turn, which spares the hot path a list for each move.
  const log: unknown[] = [];
  const notices = createBus<TableNotices>(onError);
  const audiences: { viewer: Viewer; bus: Bus<Events> }[] = [];
  // Seats and event in turn. Only the first `held` count, since emptying a list would give its room away.
  const unheard: unknown[] = [undefined, undefined];
  let held = 0;
  const queued: [Seat, Order<Action>][] = [];
  /** How many of the latest actions their player may take back. */
  let undoable = 0;
  let luck: Chance | undefined;
  const chance = chanceOf({
    below: (count) => draw().below(count),
    roll: (sides) => draw().roll(sides),
    weighted: (weights) => draw().weighted(weights),
  });
  const tools: RuleTools<Events> = {
    chance,
    emit: (...event) => hold(undefined, event),
    whisper(seats, ...event) {
      undoable = 0;
      hold(seats, event);
    },
  };
  let state = open();
  let outcome = game.outcome(state);
  const startedAt = clock.now();
  let time = 0;
  let stopped = false;
  let eventful = false;
  /** True while rules or listeners run. Time stands still then, and actions queue. */
  let busy = false;
  let cancelAlarm: (() => void) | undefined;

  function hold(seats: readonly Seat[] | undefined, event: unknown[]) {
    eventful = true;
    if (!audiences.length) return;
    unheard[held++] = seats;
    unheard[held++] = event;
  }

  /** Luck cannot be taken back. The generator is made when first needed, since many games never roll. */
  function draw(): Chance {
    undoable = 0;
    if (luck) return luck;
    const seeded = seed === undefined ? undefined : seededChance(seed);
    luck = seeded && !script ? seeded : scriptedChance(script ?? [], seeded);
    return luck;
  }

  function open(): State {
    luck = undefined;
    return game.setup({ players, options: options ? copyData(options) : {}, chance });
  }

  function publish() {
    outcome = game.outcome(state);
    for (let at = 0; at < held; at += 2) {
      const seats = unheard[at] as readonly Seat[] | undefined;
      for (const { viewer, bus } of audiences) {
        if (!seats || (viewer !== null && seats.includes(viewer)))
          (bus.emit as (...event: unknown[]) => void)(...(unheard[at + 1] as unknown[]));
      }
    }
    held = 0;
    if (eventful || outcome) notices.emit('changed');
    eventful = false;
  }

  const due = () => (outcome || stopped ? [] : game.due(state));

  function check(seat: Seat, action: unknown): Refusal | undefined {
    if (outcome || stopped) return { code: 'game-over' };
    if (!game.due(state).includes(seat)) return { code: 'not-your-turn' };
    if (game.check) return game.check(state, seat, action);
    for (const legal of game.actions(state, seat)) if (sameData(legal, action)) return;
    return { code: 'illegal-action' };
  }

  function perform(seat: Seat, action: Action): ActResult {
    let refusal = check(seat, action);
    let logged = action;
    try {
      // The caller may reuse its object, and the rules may keep it. A frozen one is taken to be a constant.
      if (!refusal && isObject(action) && !Object.isFrozen(action)) logged = copyData(action);
    } catch {
      // What a replay could not hold must not happen, nor bring the match down.
      refusal = { code: 'illegal-action' };
    }
    if (refusal) return refuse(seat, refusal);
    const hides = game.hasSecrets?.(state) ?? game.view;
    const isFinal = realTime || (hides && (game.showsSecret?.(state, seat, action) ?? true));
    undoable = isFinal ? 0 : undoable && seat === log[log.length - 2] ? undoable + 1 : 1;
    game.apply(state, seat, action, tools);
    log.push(time, seat, logged);
    eventful = true;
    publish();
    return DONE;
  }

  function refuse(seat: Seat, refusal: Refusal): ActResult {
    notices.emit('refused', seat, refusal);
    return { status: 'refused', ...refusal };
  }

  const canUndo = (seat: Seat) => undoable > 0 && seat === log[log.length - 2] && !outcome && !stopped;

  /** Plays the match again without its last action. That costs other actions nothing, as keeping copies would. */
  function takeBack(seat: Seat): ActResult {
    if (!canUndo(seat)) return refuse(seat, { code: 'cannot-undo' });
    const left = undoable - 1;
    log.length -= 3;
    state = open();
    for (let at = 0; at < log.length; at += 3)
      game.apply(state, log[at + 1] as Seat, copyData(log[at + 2] as Action), tools);
    undoable = left;
    held = 0;
    notices.emit('undone', seat);
    eventful = true;
    publish();
    return DONE;
  }

  function carryOut(seat: Seat, order: Order<Action>): ActResult {
    if (order === NOTHING) return DONE;
    return order === UNDO ? takeBack(seat) : perform(seat, order);
  }

  function give(seat: Seat, order: Order<Action>): ActResult {
    if (!busy) return run(clock.now() - startedAt, seat, order);
    queued.push([seat, copyData(order)]);
    return { status: 'queued' };
  }

  function performQueued() {
    if (!queued.length) return;
    for (const order of queued) carryOut(...order);
    queued.length = 0;
  }

  /** Steps from event to event, so that listeners hear each at its own time, however late the timer was. */
  function catchUp(now: number) {
    while (time < now && !outcome && !stopped) {
      const next = realTime?.nextEvent(state) ?? now;
      time = next > time && next < now ? next : now;
      if (!realTime) return;
      realTime.advance(state, time, tools);
      publish();
      performQueued();
    }
  }

  function setAlarm() {
    const next = (!outcome && !stopped && realTime?.nextEvent(state)) || Infinity;
    cancelAlarm?.();
    if (next <= time || next === Infinity) return;
    cancelAlarm = clock.after(next + startedAt - clock.now(), () => {
      try {
        // Rounding could leave the clock a hair short of the alarm's time.
        run(Math.max(next, clock.now() - startedAt), 0, NOTHING);
      } catch (error) {
        onError(error);
      }
    });
  }

  function stop() {
    stopped = true;
    setAlarm();
  }

  /** The one way in to the rules: catches up with the clock, then carries out the order, if any. */
  function run(now: number, seat: Seat, order: Order<Action>): ActResult {
    busy = true;
    try {
      catchUp(now);
      const result = carryOut(seat, order);
      performQueued();
      if (realTime) setAlarm();
      return result;
    } catch (error) {
      // The state may be half changed. The log is not, so the replay still opens.
      stop();
      notices.emit('failed', error);
      throw error;
    } finally {
      busy = false;
    }
  }

  function sync() {
    if (!busy) run(clock.now() - startedAt, 0, NOTHING);
  }

  /** Reading a turn-based match needs no look at the clock, and bots read very often. */
  const current = <Args extends unknown[], Result>(read: (...args: Args) => Result) =>
    realTime
      ? (...args: Args) => {
          sync();
          return read(...args);
        }
      : read;

  if (realTime) setAlarm();
  return {
    players,
    notices,
    due: current(due),
    awaited: current(() => (due().length && game.awaited ? game.awaited(state) : due())),
    check: current(check),
    outcome: current(() => outcome),
    actions: current((seat: Seat) => (due().includes(seat) ? game.actions(state, seat) : [])),
    view: current((viewer: Viewer = null) =>
      game.view ? game.view(state, viewer) : (copyData(state) as unknown as View),
    ),
    act: give,
    canUndo,
    undo: (seat) => give(seat, UNDO),
    events(viewer = null) {
      let bus = audiences.find((audience) => audience.viewer === viewer)?.bus;
      if (!bus) {
        bus = createBus<Events>(onError);
        audiences.push({ viewer, bus });
      }
      return bus;
    },
    time() {
      sync();
      return time;
    },
    replay() {
      sync();
      const { id, version } = game;
      const actions = log.flatMap((_, at) => (at % 3 ? [] : [log.slice(at, at + 3)]));
      // Through JSON, so that it is exactly what a file would give back.
      return JSON.parse(
        JSON.stringify({
          format: 1,
          game: { id, version },
          players,
          names,
          options: options ?? {},
          seed,
          script,
          time,
          actions,
        }),
      );
    },
    stop() {
      sync();
      stop();
    },
  };
}
