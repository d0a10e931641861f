import {
  type AnyEvent,
  type ClassicEngine,
  type ClassicSoldier,
  type ClassicStatus,
  type Clock,
  createBus,
  createMatch,
  realClock,
} from '@manyhands/core';
import { duel } from '../duel.ts';
import { classOptions, type DuelOptions } from '../options.ts';
import { settle } from '../state.ts';
import { TEAMS } from './teams.ts';

export interface ClassicEvents {
  /** The place is the distance from the first castle or, on a lane without it, from the earlier of the two. */
  'soldier died': [place: number];
  'soldier trained': [team_id: string, soldier_id: string];
  'castle hit': [team_id: string, health_left: number];
  /** `null` for a draw. */
  'game over': [winner: string | null];
}

export interface ClassicSettings extends Partial<DuelOptions> {
  /** The real clock by default. */
  clock?: Clock;
  /** From 2, the default, to 4. The others are named `third` and `fourth`. */
  castles?: number;
}

export interface ReferenceEngine extends ClassicEngine {
  get_status(): ClassicStatus & Partial<Record<string, number | ClassicSoldier[]>>;
  teach(team_id: string, soldier_id: string, target_id?: string): boolean;
  add_event<Name extends keyof ClassicEvents>(
    callback: (...args: ClassicEvents[Name]) => void,
    event_id: Name,
  ): void;
  /** An extra to the class contract. `undefined` for an unknown team. */
  get_coins(team_id: string): number | undefined;
}

/** The duel behind the three functions of the class contract. The match starts at once. */
export function createClassicEngine({
  clock = realClock,
  castles,
  ...options
}: ClassicSettings = {}): ReferenceEngine {
  // A match only queues what its listeners order, but `teach` has to answer on the spot, in a callback too.
  // So callbacks wait here until the match has done its step.
  const callbacks = createBus<ClassicEvents>();
  const untold: AnyEvent<ClassicEvents>[] = [];
  let telling = false;
  function tell() {
    if (telling) return;
    telling = true;
    for (const [name, ...args] of untold) callbacks.emit(name, ...(args as never));
    untold.length = 0;
    telling = false;
  }
  function told<Result>(result: Result): Result {
    tell();
    return result;
  }

  const match = createMatch(duel, {
    players: castles,
    options: { ...classOptions(), ...options },
    clock: { now: () => clock.now(), after: (ms, wake) => clock.after(ms, () => told(wake())) },
  });
  const { rules, castles: opening } = match.view();
  const health = opening.map((castle) => castle.health);
  const team = (seat: number) => TEAMS[seat] ?? '';

  const events = match.events();
  events.on('soldier trained', ({ from, kind }) => untold.push(['soldier trained', team(from), kind]));
  events.on('soldier died', ({ from, to, distance }) => {
    // Rounded, so that both ends of a lane name one place by one number.
    const place = Number((from < to ? distance : rules.distance - distance).toFixed(9));
    untold.push(['soldier died', place]);
  });
  events.on('castle hit', (seat, damage) => {
    health[seat] = settle((health[seat] ?? 0) - damage);
    untold.push(['castle hit', team(seat), health[seat]]);
  });
  events.on('game over', (winner) => untold.push(['game over', winner === null ? null : team(winner)]));

  /** What fell due before this call is told before the call takes effect. */
  const catchUp = () => told(match.time());

  return {
    get_status() {
      catchUp();
      const view = told(match.view());
      const entries = view.castles.flatMap((castle, seat) => [
        [`${team(seat)} castle health`, castle.health],
        [
          `${team(seat)} castle soldiers`,
          view.soldiers.filter(({ from }) => from === seat).map(({ power, distance }) => [power, distance]),
        ],
      ]);
      return Object.fromEntries(entries);
    },

    teach(team_id, soldier, target_id) {
      catchUp();
      const target = typeof target_id === 'string' ? TEAMS.indexOf(target_id) : undefined;
      return told(match.act(TEAMS.indexOf(team_id), { soldier, target })).status === 'done';
    },

    add_event(callback, event_id) {
      if (typeof callback !== 'function' || typeof event_id !== 'string') {
        throw new TypeError(
          'add_event takes a function and then a name: add_event(f, "soldier died"), not f().',
        );
      }
      catchUp();
      callbacks.on(event_id, callback);
    },

    get_coins(team_id) {
      catchUp();
      return told(match.view()).castles[TEAMS.indexOf(team_id)]?.coins;
    },
  };
}
