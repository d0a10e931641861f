import { composeApp, type Look, ReplayError, resumeMatch, type Session } from '@manyhands/core';
import { seatBots } from './bots/seats.ts';
import type { Thinker } from './bots/thinker.ts';
import type { AnyMatch, AnyTable, GameEntry } from './config.ts';
import { connect } from './engines/connection.ts';
import { loadEngine } from './engines/mirror.ts';
import { endedTable, type Result } from './engines/result.ts';
import { HandOver } from './hand-over.ts';
import { asProblem, Problem } from './problem.ts';
import type { SavedGame, Slot } from './saves.ts';
import { OWN_FILE, type Setup } from './setup.ts';

export interface OwnFile {
  name: string;
  code: string;
}

/** One match to be played. A rematch is a new plan with the same contents. */
export interface Plan {
  entry: GameEntry;
  setup: Setup;
  file?: OwnFile;
  replay?: unknown;
  result?: Result;
  slot: Slot;
}

export interface RoundHost {
  worker?: () => Worker;
  thinker: Thinker;
  /** Aborting it ends the round, loaded or not. */
  signal: AbortSignal;
  look(): Look;
  onOver(): void;
  /** The last person has fallen, and the bots fight on. */
  onOut(): void;
  /** After each try at saving. It is not `current` if another tab has gone on with the game. */
  onSave(current: boolean): void;
  onProblem(problem: Problem): void;
}

export type Round = Session<unknown, unknown, Record<string, unknown[]>> & {
  handOver?: HandOver;
  isOut(): boolean;
};

export const engineName = ({ setup, file }: Pick<Plan, 'setup' | 'file'>): string =>
  setup.engine === OWN_FILE ? (file?.name ?? '') : setup.engine;

async function classicTable(plan: Plan, { worker, signal }: RoundHost) {
  const { entry, setup, file, result } = plan;
  if (result) return () => endedTable(result, setup.seats.length);
  if (!setup.engine || !worker) return undefined;
  const source = setup.engine === OWN_FILE ? { code: file?.code ?? '' } : { engine: setup.engine };
  const connection = connect(worker(), engineName(plan));
  signal.addEventListener('abort', connection.close);
  return loadEngine(connection, { game: entry.game.id, ...source });
}

export const isMatch = (table: AnyTable): table is AnyMatch => 'replay' in table;

function toSave(table: AnyTable): SavedGame {
  const outcome = table.outcome();
  if (!isMatch(table)) return { result: { view: table.view(), outcome } };
  return outcome ? { finished: table.replay() } : { replay: table.replay() };
}

/** Starts the planned match, paused. A turn-based one is saved after every action, and any match at its end. */
export async function startRound(plan: Plan, host: RoundHost): Promise<Round | undefined> {
  const { entry, setup, replay, slot } = plan;
  const { game, presenter, variants } = entry;
  const { signal } = host;
  try {
    const engine = await classicTable(plan, host);
    if (signal.aborted) return undefined;

    const round = composeApp({ game, presenter, ...host.look() }).play({
      players: setup.seats.map(({ name, bot }) => ({ name: name.trim() || undefined, remote: !!bot })),
      options: variants?.[setup.variant],
      table: replay ? (clock, watch) => resumeMatch(game, replay, { clock, watch }) : engine,
    });
    round.setPaused(true);
    signal.addEventListener('abort', round.stop);

    const { table } = round;
    const bots = seatBots(table, plan, host);
    const people = setup.seats.flatMap(({ bot }, seat) => (bot ? [] : seat));
    const handOver = isMatch(table) && people.length > 1 ? new HandOver(entry, table, people) : undefined;
    const setPaused = (paused: boolean) => {
      round.setPaused(paused);
      bots.setPaused(paused);
    };
    table.notices.on('failed', (error) => host.onProblem(asProblem(error)));
    const isOut = () =>
      !!game.realTime && people.length > 0 && !table.due().some((seat) => people.includes(seat));
    let isOver = !!table.outcome();
    let wasOut = false;
    table.notices.on('changed', () => {
      if (isOver) return;
      handOver?.update();
      isOver = !!table.outcome();
      if (isOver) host.onOver();
      else if (wasOut !== isOut()) {
        wasOut = !wasOut;
        host.onOut();
      }
      if (isOver || (isMatch(table) && !game.realTime)) host.onSave(slot.save({ setup, ...toSave(table) }));
    });
    return { ...round, setPaused, handOver, isOut: () => wasOut };
  } catch (error) {
    if (error instanceof ReplayError) slot.markUnreadable();
    host.onProblem(
      error instanceof ReplayError ? new Problem({ key: 'unreadable' }, error.message) : asProblem(error),
    );
    return undefined;
  }
}
