import { type AnyGame, findClassicEngine, type RuleTools, seededChance } from '@manyhands/core';
import type { Found } from './find.ts';

type Tools = RuleTools<Record<string, unknown[]>>;

/** An engine is looked at only at these times, so that the same actions always give the same match. */
const TICK_MS = 100;

/**
 * A three-function engine as a real-time game, with one state. Its time is the sandbox's, which moves only when told
 * to, so `setup` and `advance` give promises. The usual rules judge orders, and the engine has the last word.
 */
export function engineAsGame({ description, engine }: Found, wait: (ms: number) => Promise<void>): AnyGame {
  const { game, classic } = description;
  if (!classic || !engine) return game;
  const events: [string, ...unknown[]][] = [];
  const chance = seededChance(0);
  let table: ReturnType<typeof classic.table>;
  let failure: { error: unknown } | undefined;
  let time = 0;
  let view: unknown;

  const guessed = () => game.guess?.(view, 0, chance);
  function look(tools?: Tools) {
    view = table.view();
    if (failure) throw failure.error;
    for (const event of events.splice(0)) tools?.emit(...event);
  }

  return {
    ...game,
    async setup() {
      const clock = { now: () => time, after: () => () => {} };
      table = classic.table(await findClassicEngine(await engine()), { clock });
      table.events().onAny((...event) => events.push(event as (typeof events)[number]));
      table.notices.on('failed', (error) => {
        failure = { error };
      });
      look();
      return {};
    },
    view: () => view,
    due: () => game.due(guessed()),
    outcome: () => game.outcome(guessed()),
    actions: (_, seat) => game.actions(guessed(), seat),
    check: (_, seat, action) => game.check?.(guessed(), seat, action),
    apply(_, seat, action, tools) {
      table.act(seat, action);
      look(tools);
    },
    realTime: {
      nextEvent: () => time + TICK_MS,
      async advance(_, until, tools) {
        while (time + TICK_MS <= until) {
          await wait(TICK_MS);
          time += TICK_MS;
          look(tools);
        }
      },
    },
  };
}
