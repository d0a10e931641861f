import type { Answer, Replies, Request } from '../run/protocol.ts';
import type { Report } from '../run/report.ts';

// The sandbox stops most loops itself. This catches the rest, such as one long call of a built-in function.
// It counts beats and not the wall clock, so that a laptop waking from sleep blames nobody's code.
const BEAT_MS = 200;
const MOST_BUSY_BEATS = 8;

const STOPPED: Report = { checks: [], passed: 0, logs: [], failure: { kind: 'time' } };

/** Runs code in a worker, which is replaced if it has to be ended. */
export class Runner {
  readonly #create: () => Worker;
  #worker?: Worker;
  #watchdog?: ReturnType<typeof setInterval>;
  /** In the order of their answers. */
  #waiting: { resolve(reply: never): void; reject(error: Error): void }[] = [];

  constructor(create: () => Worker) {
    this.#create = create;
  }

  /** Fetches the worker ahead of the first run. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = this.#create();
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      clearInterval(this.#watchdog);
      if ('reply' in data) this.#waiting.shift()?.resolve(data.reply as never);
      else if ('broken' in data) this.stop(new Error(data.broken));
      else if (data.isBusy) {
        let beats = 0;
        this.#watchdog = setInterval(() => ++beats > MOST_BUSY_BEATS && this.stop(), BEAT_MS);
      }
    };
    worker.onerror = (event) => this.stop(new Error(event.message ?? 'The worker file did not load.'));
    this.#worker = worker;
    return worker;
  }

  ask<Type extends Request['type']>(request: Request & { type: Type }): Promise<Replies[Type]> {
    this.start().postMessage(request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  stop(error?: Error): void {
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { resolve, reject } of this.#waiting.splice(0)) {
      if (error) reject(error);
      else resolve(STOPPED as never);
    }
  }
}
