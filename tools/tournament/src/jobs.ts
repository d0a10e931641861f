// What the threads are asked and what they answer.
import type { Contract, Replay } from '@manyhands/core';
import type { PackedGame } from '@manyhands/packed-games';
import { runWatched } from '@manyhands/sandbox/node';
import type { Address } from './guest.ts';
import type { Forfeit } from './types.ts';

/** A student's bot has `code`. A yardstick has only its name in the kit. */
export type Player = { readonly name: string } & (
  | { readonly code: string; readonly address: Address }
  | { readonly kit: string }
);

export interface Search {
  readonly code: string;
}

export interface Pairing {
  /** Indexes into the players, by seat. */
  readonly seats: readonly number[];
  readonly seed: string;
}

export interface Shared {
  /** A packed game, or else what `openTrusted` takes. */
  readonly game: string | PackedGame;
  readonly rules?: string;
  readonly contract?: Contract;
  readonly players: readonly Player[];
}

export interface Batch extends Shared {
  readonly jobs: readonly (Search | Pairing)[];
  /** For the first job, which hung a thread before: the call into a sandbox that did it, counted from 1. */
  readonly hungAt?: number;
}

type Trace = readonly { file: string; line: number; column: number }[];

export interface Searched {
  readonly addresses: Address[];
  readonly failure?: { readonly reason: string; readonly trace: Trace };
}

export interface Played {
  readonly finished: boolean;
  readonly winners: readonly number[];
  readonly actions: number;
  readonly forfeit?: Forfeit & { readonly trace: Trace };
  readonly broken?: string;
  readonly replay: Replay<unknown>;
}

export const BOT_FILE = 'bot.js';

/**
 * Does the jobs in threads. A thread that hangs is ended, and a new one does that job again up to the call that hung,
 * so that it ends as any other forfeit does.
 */
export async function runJobs<Answer extends Searched | Played>(
  shared: Shared,
  jobs: readonly (Search | Pairing)[],
  { workers, patienceMs }: { workers: number; patienceMs?: number },
  onAnswer: (answer: Answer, index: number) => void,
): Promise<void> {
  let failure: { error: unknown } | undefined;
  async function runShare(left: number[]) {
    function onNews(answer: Answer) {
      const index = left.shift() as number;
      try {
        if (!failure) onAnswer(answer, index);
      } catch (error) {
        failure = { error };
      }
    }
    for (let hungAt: number | undefined; left.length > 0 && !failure; ) {
      const batch: Batch = { ...shared, jobs: left.map((index) => jobs[index] as Pairing), hungAt };
      const ending = await runWatched(new URL('./worker.js', import.meta.url), batch, { patienceMs, onNews });
      if (ending.hung && ending.mark === 0) throw new Error('The rules of the game hung.');
      hungAt = ending.hung ? ending.mark : undefined;
    }
  }
  const indexes = [...jobs.keys()];
  await Promise.all(
    Array.from({ length: workers }, (_, thread) =>
      runShare(indexes.filter((index) => index % workers === thread)),
    ),
  );
  if (failure) throw failure.error;
}
