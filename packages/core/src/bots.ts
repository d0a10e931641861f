import type { EventMap } from './bus.ts';
import { type Seed, seededChance } from './chance.ts';
import type { Clock } from './clock.ts';
import { USUAL_PACE } from './description.ts';
import type { Bot, BotTurn, Seat } from './game.ts';
import type { Table } from './table.ts';

export interface BotSettings {
  clock: Clock;
  /** Milliseconds before each choice, so that people can follow. 400 by default. */
  pace?: number;
  /** For the bot's own dice. Random by default; never give it the match's seed. */
  seed?: Seed;
}

/**
 * A `choose` that picks any listed action, each as likely as the next, and waits if there is none.
 * A simulation knows this function, and asks the game's `anyAction` in its place.
 */
export function chooseAtRandom<Action>({ actions, chance }: BotTurn<unknown, Action>): Action | undefined {
  return actions.length ? chance.pick(actions) : undefined;
}

/** Lets a bot play a seat whenever it is due. Returns a function that takes it away again. */
export function seatBot<Action, View, Events extends EventMap<Events>>(
  table: Table<Action, View, Events>,
  seat: Seat,
  bot: Bot<View, Action>,
  { clock, pace = USUAL_PACE, seed }: BotSettings,
): () => void {
  const chance = seededChance(seed);
  const isDue = () => table.due().includes(seat);
  let cancel: (() => void) | undefined;
  let seated = true;

  function think() {
    cancel = undefined;
    const actions = table.actions(seat);
    const action = isDue() ? bot.choose({ view: table.view(seat), seat, actions, chance }) : undefined;
    if (action !== undefined) table.act(seat, action);
    wait();
  }
  function wait() {
    // At least a millisecond, or a bot that waits would keep a manual clock from ever moving.
    if (seated && isDue()) cancel ??= clock.after(Math.max(pace, 1), think);
  }

  const stopListening = table.notices.on('changed', wait);
  wait();
  return () => {
    seated = false;
    stopListening();
    cancel?.();
  };
}
