import { createBus, type Outcome } from '@manyhands/core';
import type { AnyTable } from '../config.ts';

/** The last moment of a three-function engine's match, which has no replay to bring it back. */
export interface Result {
  view: unknown;
  outcome?: Outcome;
}

/** A table that only shows the result. */
export const endedTable = ({ view, outcome }: Result, players: number): AnyTable => ({
  players,
  notices: createBus(),
  events: () => createBus(),
  view: () => view,
  outcome: () => outcome,
  due: () => [],
  actions: () => [],
  act: () => ({ status: 'refused', code: 'game-over' }),
  stop() {},
});
