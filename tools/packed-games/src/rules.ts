import type { AnyGame, Chance, RuleTools } from '@manyhands/core';
import { type Enclosure, STEPS } from './enclosure.ts';
import type { Change, Facts } from './types.ts';

/** What stands for a state outside the sandbox. The state itself never leaves it. */
interface Handle extends Omit<Change, 'events'> {
  readonly id: number;
  /** The second of the match that time has reached, and the steps that this second has taken. */
  second: number;
  spent: number;
}

/** What a call costs besides its steps, so that a game cannot stall its room with a flood of tiny events. */
const CALL_STEPS = 2000;
/** One long step of time gets the budget of this many seconds at most. */
const MOST_SECONDS = 10;

const FLOOD = {
  kind: 'time',
  message: 'One second of the match took too long. Have fewer events in it, or do less in each.',
  trace: [],
} as const;

/** The seed stays outside too: the rules ask for each draw. */
const drawsOf = ({ below, roll, weighted }: Chance) => ({ below, roll, weighted });

/** A game whose every function is a call into the sandbox. `beforeMatch` runs as each match is set up. */
export function rulesOf(facts: Facts, inside: () => Enclosure, beforeMatch?: () => void): AnyGame {
  const { id, version, players, credit } = facts;
  const has = (name: string) => facts.has.includes(name);
  let lastId = 0;
  const unused: number[] = [];
  const matches = new FinalizationRegistry<number>((handle) => unused.push(handle));

  function make(name: string, args: unknown[], chance?: Chance): Handle {
    const answers = chance && drawsOf(chance);
    const { outcome, due, next } = inside().call<Change>(name, [++lastId, ...args], { answers });
    return { id: lastId, outcome, due, next, second: 0, spent: 0 };
  }

  function change(name: string, state: Handle, args: unknown[], tools: RuleTools<object>, steps?: number) {
    const calling = { answers: drawsOf(tools.chance), steps };
    const { events, outcome, due, next } = inside().call<Change>(name, [state.id, ...args], calling);
    Object.assign(state, { outcome, due, next });
    const told = tools as RuleTools<Record<string, unknown[]>>;
    for (const [seats, ...event] of events) {
      if (seats) told.whisper(seats, ...event);
      else told.emit(...event);
    }
  }

  function advance(state: Handle, time: number, tools: RuleTools<object>) {
    const { box, fail } = inside();
    const seconds = Math.floor(time / 1000) - state.second;
    if (seconds > 0) Object.assign(state, { second: state.second + seconds, spent: 0 });
    if (state.spent > STEPS.rules) fail('advance', FLOOD, true);
    const before = box.steps;
    change('advance', state, [time], tools, STEPS.rules * Math.max(Math.min(seconds, MOST_SECONDS), 1));
    if (seconds < 2) state.spent += box.steps - before + CALL_STEPS;
  }

  const reader =
    <Value>(name: string) =>
    (state: Handle, ...args: unknown[]) =>
      inside().call<Value>('read', [state.id, name, ...args], { during: name });

  return {
    id,
    version,
    players,
    credit,
    setup({ players, options, chance }) {
      beforeMatch?.();
      if (unused.length) inside().call('drop', [unused.splice(0)]);
      const state = make('setup', [players, options], chance);
      matches.register(state, state.id);
      return state;
    },
    due: (state: Handle) => state.due,
    outcome: (state: Handle) => state.outcome,
    actions: reader('actions'),
    apply: (state, seat, action, tools) => change('apply', state, [seat, action], tools),
    view: reader('view'),
    hasSecrets: has('hasSecrets') ? reader('hasSecrets') : () => has('view'),
    copy: (state: Handle) => make('copy', [state.id]),
    awaited: has('awaited') ? reader('awaited') : undefined,
    check: has('check') ? reader('check') : undefined,
    showsSecret: has('showsSecret') ? reader('showsSecret') : undefined,
    progress: has('progress') ? reader('progress') : undefined,
    guess:
      has('guess') || !has('view') ? (view, seat, chance) => make('guess', [view, seat], chance) : undefined,
    realTime: facts.realTime ? { advance, nextEvent: (state: Handle) => state.next ?? Infinity } : undefined,
  };
}
