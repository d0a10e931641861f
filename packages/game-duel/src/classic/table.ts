import {
  type ActResult,
  type ClassicEngine,
  type Clock,
  createBus,
  type Refusal,
  realClock,
  type Seat,
  type Table,
  type TableNotices,
} from '@manyhands/core';
import { classOptions, type DuelOptions, readOptions } from '../options.ts';
import { settle, standing } from '../state.ts';
import type { DuelAction, DuelEvents, DuelView } from '../types.ts';
import { observe } from './observer.ts';
import { TEAMS } from './teams.ts';

export interface ClassicTableSettings {
  /** It should keep the same time as the engine does. The real clock by default. */
  clock?: Clock;
  /** The engine's own numbers, where they differ from the standard ones. They give the buttons and prices. */
  options?: Partial<DuelOptions>;
}

/** How often the engine is looked at when nobody asks for a view. */
const POLL_MS = 50;

/**
 * Makes a three-function engine a table of the duel, to be played with any presenter, renderer, art or bot.
 * Open it as soon as the engine has started, since coins are reckoned from then.
 */
export function classicTable(
  engine: ClassicEngine,
  { clock = realClock, options = {} }: ClassicTableSettings = {},
): Table<DuelAction, DuelView, DuelEvents> {
  const startedAt = clock.now();
  const observer = observe(engine, readOptions({ ...classOptions(), ...options }));
  const events = createBus<DuelEvents>();
  const notices = createBus<TableNotices>();
  const queued: [Seat, DuelAction][] = [];
  let view = observer.view();
  let stopped = false;
  let busy = false;
  let cancelPoll: (() => void) | undefined;

  const due = () => (stopped || standing(view.castles).length < 2 ? [] : [0, 1]);
  const coins = (seat: Seat) => view.castles[seat]?.coins ?? 0;

  function publish() {
    view = observer.view();
    const happened = observer.events.splice(0);
    for (const [name, ...args] of happened) events.emit(name, ...(args as never));
    if (happened.length) notices.emit('changed');
  }

  /** The engine has the last word on coins, so it is asked even when they seem too few. */
  function order(seat: Seat, action: DuelAction): Refusal | undefined {
    if (!due().length) return { code: 'game-over' };
    if (!due().includes(seat)) return { code: 'not-your-turn' };
    const kind = view.rules.kinds.find(({ id }) => id === action?.soldier);
    if (!kind) return { code: 'unknown-soldier' };
    if ((action.target ?? 1 - seat) !== 1 - seat) return { code: 'no-such-target' };
    if (observer.teach(seat, kind)) return;
    const missing = settle(kind.cost - coins(seat));
    return missing > 0
      ? { code: 'too-few-coins', params: { count: missing } }
      : { code: 'engine-refused', params: { call: `teach("${TEAMS[seat]}", "${kind.id}")` } };
  }

  function perform(seat: Seat, action: DuelAction): ActResult {
    const refusal = order(seat, action);
    if (refusal) notices.emit('refused', seat, refusal);
    else publish();
    return refusal ? { status: 'refused', ...refusal } : { status: 'done' };
  }

  function stop() {
    stopped = true;
    cancelPoll?.();
  }

  /** A beginner's engine may throw at any call. That stops the table, but not the app around it. */
  function update(then?: () => ActResult): ActResult | undefined {
    if (busy) return;
    busy = true;
    try {
      if (!stopped) {
        observer.look(clock.now() - startedAt);
        publish();
      }
      const result = then?.();
      for (const waiting of queued) perform(...waiting);
      return result;
    } catch (error) {
      stop();
      notices.emit('failed', error);
      return { status: 'refused', code: 'game-over' };
    } finally {
      queued.length = 0;
      busy = false;
    }
  }

  function poll() {
    cancelPoll = clock.after(POLL_MS, () => {
      update();
      if (due().length) poll();
    });
  }
  poll();

  const current =
    <Args extends unknown[], Result>(read: (...args: Args) => Result) =>
    (...args: Args) => {
      update();
      return read(...args);
    };

  return {
    players: 2,
    notices,
    stop,
    events: () => events,
    due: current(due),
    view: current(() => view),
    outcome: current(() => {
      const winners = standing(view.castles);
      return winners.length < 2 ? { winners } : undefined;
    }),
    actions: current((seat: Seat) =>
      view.rules.kinds
        .filter(({ cost }) => due().includes(seat) && cost <= coins(seat))
        .map(({ id }) => ({ soldier: id, target: 1 - seat })),
    ),
    act(seat, action) {
      const result = update(() => perform(seat, action));
      if (!result) queued.push([seat, { ...action }]);
      return result ?? { status: 'queued' };
    },
  };
}
