import type { Outcome, Refusal, Seat } from '@manyhands/core';
import type { Question } from '../bots/think.ts';

/** An engine from the config, or the text of a file. */
export type EngineSource = { game: string } & ({ engine: string } | { code: string });

/** From the page to the worker. Each gets one `Answer`. The worker's time moves only by these. */
export type Request = { open: EngineSource } | { time: number; move?: [Seat, unknown] } | { think: Question };

/** The whole table at one moment. A three-function engine has no secrets, so one view serves everyone. */
export interface Snapshot {
  view: unknown;
  due: readonly Seat[];
  actions: (readonly unknown[])[];
  outcome: Outcome | undefined;
  /** Since the snapshot before. */
  events: [name: string, ...args: unknown[]][];
  refusals: [Seat, Refusal][];
}

/** Between `downloading` and `ready`, as before the first `ready`, silence is nobody's fault. */
export type Answer<Reply = Snapshot | { thought: unknown }> =
  'ready' | 'downloading' | Reply | { failed: string; line?: number };
