import { type Clock, createBus, type TableNotices } from '@manyhands/core';
import type { AnyTable } from '../config.ts';
import type { Connection } from './connection.ts';
import type { EngineSource, Snapshot } from './protocol.ts';

/** How often the engine's time moves on when no frames are drawn. */
const TICK_MS = 100;

function mirror(connection: Connection, opening: Snapshot, clock: Clock): AnyTable {
  const events = createBus<Record<string, unknown[]>>();
  const notices = createBus<TableNotices>();
  const startedAt = clock.now();
  let latest = opening;
  let sentTime = 0;
  let stopped = false;

  const due = () => (stopped ? [] : latest.due);

  function tick() {
    const time = clock.now() - startedAt;
    if (!due().length || time === sentTime || connection.waiting()) return;
    sentTime = time;
    connection.send({ time });
  }

  let cancelTick = clock.after(TICK_MS, function again() {
    tick();
    if (due().length) cancelTick = clock.after(TICK_MS, again);
  });

  function stop() {
    stopped = true;
    cancelTick();
    connection.close();
  }

  connection.onReply = (snapshot) => {
    latest = snapshot;
    for (const event of snapshot.events) events.emit(...event);
    for (const refusal of snapshot.refusals) notices.emit('refused', ...refusal);
    if (snapshot.events.length) notices.emit('changed');
  };
  connection.onProblem = (problem) => {
    stop();
    notices.emit('failed', problem);
  };

  return {
    players: opening.actions.length,
    notices,
    due,
    stop,
    events: () => events,
    outcome: () => latest.outcome,
    actions: (seat) => (due().includes(seat) && latest.actions[seat]) || [],
    view() {
      // Asking now has the next view here in time for the next frame.
      tick();
      return latest.view;
    },
    act(seat, action) {
      if (stopped) return { status: 'refused', code: 'game-over' };
      connection.send({ time: clock.now() - startedAt, move: [seat, action] });
      return { status: 'queued' };
    },
  };
}

/** Loads an engine in its worker. Its time starts when the table is opened, and follows that clock. */
export function loadEngine(
  connection: Connection,
  source: EngineSource,
): Promise<(clock: Clock) => AnyTable> {
  return new Promise((resolve, reject) => {
    connection.onProblem = reject;
    connection.onReply = (opening) => resolve((clock) => mirror(connection, opening, clock));
    connection.send({ open: source });
  });
}
