import type { Chances } from '@manyhands/arena';
import type { Replay } from '@manyhands/core';
import type { WorkerConfig } from '../config.ts';
import { type Connection, connect } from '../engines/connection.ts';
import { type Question, type Turn, think } from './think.ts';

export interface Thinker {
  choose(game: string, turn: Turn, level?: string): Promise<unknown>;
  /** From one playout by the usual bot, or from so many quick `sketches`. */
  chances(replay: Replay, seed: number, sketches?: number): Promise<Chances>;
  close(): void;
}

/** Thinks in a worker, started when first needed, so that no bot can freeze the page. Without one, in the page. */
export function createThinker(config: WorkerConfig, worker?: () => Worker): Thinker {
  const waiting: { resolve(thought: unknown): void; reject(problem: unknown): void }[] = [];
  let connection: Connection<{ thought: unknown }> | undefined;

  function open(started: Worker) {
    const opened = connect<{ thought: unknown }>(started, { key: 'bot' });
    opened.onReply = ({ thought }) => waiting.shift()?.resolve(thought);
    opened.onProblem = (problem) => {
      connection = undefined;
      for (const { reject } of waiting.splice(0)) reject(problem);
    };
    return opened;
  }

  const ask = (question: Question) =>
    new Promise((resolve, reject) => {
      if (!worker) return resolve(think(config, question));
      connection ??= open(worker());
      connection.send({ think: question });
      waiting.push({ resolve, reject });
    });

  return {
    choose: (game, turn, level) => ask({ game, turn, level, seed: Math.floor(Math.random() * 2 ** 32) }),
    chances: (replay, seed, sketches) =>
      ask({ game: replay.game.id, replay, seed, sketches }) as Promise<Chances>,
    close: () => connection?.close(),
  };
}
