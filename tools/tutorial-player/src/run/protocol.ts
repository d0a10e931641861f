import type { Outcome, Refusal, Seat } from '@manyhands/core';
import type { Files } from '../format/model.ts';
import type { Task } from './answer.ts';
import type { Program, Report } from './report.ts';

export type Move = [seat: Seat, action: unknown];

/** From the page to the worker. */
export type Request =
  | { type: 'run'; program: Program; file: string }
  | { type: 'check'; task: Task; files: Files }
  | { type: 'open duel'; program: Program; file: string }
  | { type: 'step duel'; elapsed: number; moves: Move[] }
  | { type: 'open canvas'; program: Program; file: string }
  | { type: 'step canvas'; elapsed: number; presses: number[] };

/** The duel after one step, with what happened during it. */
export interface DuelFrame {
  view: unknown;
  /** By seat, and empty once the game is over. */
  actions: (readonly unknown[])[];
  outcome: Outcome | undefined;
  events: [name: string, ...args: unknown[]][];
  refusals: [Seat, Refusal][];
}

export type DuelReply = Pick<Report, 'failure' | 'logs'> & { frame?: DuelFrame };

/** Its frame is as the sandbox gave it, and may be anything. */
export type CanvasReply = Pick<Report, 'failure' | 'logs'> & { frame?: unknown };

export interface Replies {
  run: Report;
  check: Report;
  'open duel': DuelReply;
  'step duel': DuelReply;
  'open canvas': CanvasReply;
  'step canvas': CanvasReply;
}

/** Each request gets one `reply`, in order. */
export type Answer = { reply: Replies[keyof Replies] } | { isBusy: boolean } | { broken: string };
