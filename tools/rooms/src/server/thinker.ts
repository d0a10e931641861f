import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { GameDescription } from '@manyhands/core';
import { loadBuiltIn } from '@manyhands/games';
import { isSlow } from '../games.ts';
import type { Question, Think } from '../room/autoplay.ts';

export interface Thinker {
  think: Think;
  close(): Promise<unknown>;
}

/** A thread can load a packed game's bots, and the kit's own. It has no way to one that a program made for itself. */
async function levelsForThread({ game, bots = {} }: GameDescription, gamePath?: string): Promise<string[]> {
  const slow = Object.keys(bots).filter(isSlow);
  if (gamePath || !slow.length) return slow;
  const builtIn = await loadBuiltIn(game.id);
  return slow.filter((level) => bots[level] === builtIn?.bots?.[level]);
}

/** One thread for a game's slow bots. It is started when first needed, and again after a failure. */
export async function createThinker(
  hosted: GameDescription,
  thinkMs: number,
  gamePath?: string,
): Promise<Thinker> {
  const levels = await levelsForThread(hosted, gamePath);
  const { id } = hosted.game;
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let closed = false;

  function start() {
    const started = new Worker(new URL('./bot-thread.js', import.meta.url), {
      workerData: { id, gamePath },
      // Flags such as --input-type are for this program's own entry, and would stop the thread.
      execArgv: [],
    });
    // An error during a question is that question's. One at any other time only ends the thread.
    started.on('error', () => {});
    started.on('exit', () => {
      if (worker === started) worker = undefined;
    });
    return started;
  }

  async function ask(question: Question) {
    if (closed) return undefined;
    const isNew = !worker;
    const asked = worker ?? start();
    worker = asked;
    let signal: AbortSignal | undefined;
    try {
      // Loading the game does not count as thinking.
      if (isNew) await once(asked, 'message');
      signal = AbortSignal.timeout(thinkMs);
      asked.postMessage(question);
      return (await once(asked, 'message', { signal }))[0];
    } catch (error) {
      void asked.terminate();
      worker = undefined;
      if (!signal?.aborted) throw error;
      const late = new Error(`The bot "${question.level}" of ${id} chose nothing in ${thinkMs / 1000} s.`);
      throw Object.assign(late, { kind: 'time' });
    }
  }

  return {
    think(question) {
      if (!levels.includes(question.level)) return undefined;
      const thought = queue.then(() => ask(question));
      queue = thought.catch(() => {});
      return thought;
    },
    async close() {
      closed = true;
      return worker?.terminate();
    },
  };
}
