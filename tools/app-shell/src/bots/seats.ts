import { realClock, type Seat, USUAL_PACE } from '@manyhands/core';
import type { AnyTable, GameEntry } from '../config.ts';
import { asProblem, type Problem } from '../problem.ts';
import type { Setup } from '../setup.ts';
import type { Thinker } from './thinker.ts';

/** Has the thinker play every bot's seat. It starts paused, as a round does. */
export function seatBots(
  table: AnyTable,
  { entry: { game, pace = USUAL_PACE }, setup }: { entry: GameEntry; setup: Setup },
  host: { thinker: Thinker; signal: AbortSignal; onProblem(problem: Problem): void },
) {
  const busy = new Set<Seat>();
  let paused = true;
  let changes = 0;
  const mayAct = (seat: Seat) => !paused && !host.signal.aborted && table.due().includes(seat);

  async function choose(seat: Seat, level: string) {
    await new Promise<void>((wake) => realClock.after(pace, wake));
    if (!mayAct(seat)) return;
    const asked = changes;
    const turn = { seat, view: table.view(seat), actions: table.actions(seat) };
    const action = await host.thinker.choose(game.id, turn, level);
    // Someone else may have moved meanwhile. In real time that is always so, and the rules judge.
    if (action !== undefined && mayAct(seat) && (game.realTime || asked === changes)) table.act(seat, action);
  }

  function wake() {
    setup.seats.forEach(({ bot }, seat) => {
      if (!bot || busy.has(seat) || !mayAct(seat)) return;
      busy.add(seat);
      choose(seat, bot).then(
        () => {
          busy.delete(seat);
          wake();
        },
        (error) => host.onProblem(asProblem(error)),
      );
    });
  }

  table.notices.on('changed', () => {
    changes++;
    wake();
  });
  return {
    setPaused(value: boolean) {
      paused = value;
      wake();
    },
  };
}
