import { type Clock, createBus, type TableNotices } from '@manyhands/core';
import type { DuelFrame, Move } from '../run/protocol.ts';
import type { AnyTable } from './engine.ts';

/** While nothing is drawn, as in a hidden tab, the duel waits. */
const LONGEST_STEP_MS = 250;

export type Step = (elapsed: number, moves: Move[]) => Promise<DuelFrame | undefined>;

/** A table that is one step behind the one in the worker. Each look at it asks for the next step. */
export function followingTable(opening: DuelFrame, step: Step, clock: Clock): AnyTable {
  const told = { events: createBus<Record<string, unknown[]>>(), notices: createBus<TableNotices>() };
  const moves: Move[] = [];
  let frame = opening;
  let steppedAt = clock.now();
  let state: 'idle' | 'asking' | 'stopped' = 'idle';

  async function askForMore() {
    const elapsed = Math.floor(clock.now() - steppedAt);
    if (state !== 'idle' || frame.outcome || !elapsed) return;
    state = 'asking';
    steppedAt += elapsed;
    const next = await step(Math.min(elapsed, LONGEST_STEP_MS), moves.splice(0));
    if (state !== 'asking') return;
    state = next ? 'idle' : 'stopped';
    if (!next) return;
    frame = next;
    for (const event of next.events) told.events.emit(...event);
    for (const [seat, refusal] of next.refusals) told.notices.emit('refused', seat, refusal);
    if (next.events.length) told.notices.emit('changed');
  }

  return {
    players: 2,
    notices: told.notices,
    events: () => told.events,
    due: () => (state === 'stopped' ? [] : [...frame.actions.keys()]),
    actions: (seat) => frame.actions[seat] ?? [],
    outcome: () => frame.outcome,
    view() {
      askForMore();
      return frame.view;
    },
    act(...move) {
      moves.push(move);
      return { status: 'queued' };
    },
    stop() {
      state = 'stopped';
    },
  };
}
