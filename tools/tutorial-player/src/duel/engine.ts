import { type ClassicEngine, type Clock, manualClock, type Table } from '@manyhands/core';
import type { Result } from '@manyhands/sandbox';
import { copyFolder, failureOf, layOut } from '../run/program.ts';
import type { DuelFrame, DuelReply, Move } from '../run/protocol.ts';
import type { Failure, Program } from '../run/report.ts';
import { openProgram, type Pace, watched } from '../run/run.ts';

// biome-ignore lint/suspicious/noExplicitAny: the player only passes on what the duel's own parts understand
export type AnyTable = Table<any, any, any>;
export type ClassicTable = (engine: ClassicEngine, settings: { clock: Clock }) => AnyTable;

/** Moves the engine's time on, and then gives it the orders. */
export type Duel = (elapsed: number, moves: Move[]) => DuelReply;

/** Seats a learner's engine at a table. The engine stays in the sandbox, and only its answers come out. */
export async function openDuel(
  program: Program,
  file: string,
  seat: ClassicTable,
  pace: Pace,
): Promise<Duel> {
  const path = copyFolder(0) + file;
  const sandbox = await openProgram(layOut(program, [copyFolder(0)]), pace);
  const clock = manualClock();
  const events: DuelFrame['events'] = [];
  const refusals: DuelFrame['refusals'] = [];
  let failure: Failure | undefined;
  let table: AnyTable | undefined;

  function unwrap<Value>(result: Result<Value>): Value {
    if (result.ok) return result.value;
    failure ??= failureOf(result.error, program);
    throw new Error(result.error.message);
  }

  function blame(error: unknown) {
    failure ??= { kind: 'error', message: (error as Error).message };
  }

  function open(): AnyTable {
    const names = unwrap(sandbox.load(path));
    const callable = ['get_status', ...['teach', 'get_coins'].filter((name) => names.includes(name))];
    const calls = callable.map((name) => [
      name,
      (...args: unknown[]) => unwrap(sandbox.call(path, name, ...args)),
    ]);
    // An engine can be watched before it has learnt to take orders.
    const opened = seat({ teach: () => false, ...Object.fromEntries(calls) }, { clock });
    opened.events().onAny((...event) => events.push(event as DuelFrame['events'][number]));
    opened.notices.on('refused', (...refusal) => refusals.push(refusal));
    opened.notices.on('failed', blame);
    return opened;
  }

  function step(elapsed: number, moves: Move[]): DuelFrame {
    table ??= open();
    const { act, actions, due, outcome, view } = table;
    unwrap(sandbox.advance(elapsed));
    clock.advance(elapsed);
    for (const move of moves) act(...move);
    return {
      actions: due().map((each) => actions(each)),
      view: view(),
      outcome: outcome(),
      events: events.splice(0),
      refusals: refusals.splice(0),
    };
  }

  return (elapsed, moves) =>
    watched(pace, () => {
      let frame: DuelFrame | undefined;
      try {
        frame = step(elapsed, moves);
      } catch (error) {
        blame(error);
      }
      return { frame: failure ? undefined : frame, failure, logs: sandbox.takeLogs() };
    });
}
