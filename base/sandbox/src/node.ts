// One call of a built-in can run for minutes without counting a step, and only ending its thread stops it.
import { parentPort, Worker, workerData } from 'node:worker_threads';

export interface WatchSettings<News> {
  /** How long the thread may go without a `beat`. 30 seconds by default. */
  readonly patienceMs?: number;
  readonly onNews?: (news: News) => void;
}

/** `mark` is the one given to the last `beat`. */
export type Watched<Value> =
  { readonly hung: false; readonly value: Value } | { readonly hung: true; readonly mark: number };

export interface Pulse<News> {
  /** Shows that the work goes on. The mark, a whole number, says where it is. */
  beat(mark?: number): void;
  /** Hands over a part of the result, which then survives a hang. */
  tell(news: News): void;
}

const [BEATS, MARK] = [0, 1];
const LOOKS = 10;
/** Enough for a sandbox in the thread to go as deep as Node itself does. */
const STACK_MEGABYTES = 16;

const warmth: { runs: number; spare?: Promise<unknown> } = { runs: 0 };

/**
 * Optimising the interpreter takes half of a short run. Threads share that work, but V8 drops it with the last
 * interpreter in the process. So a program that comes here again keeps one that does nothing.
 */
function keepInterpreterWarm(): void {
  if (++warmth.runs < 2) return;
  warmth.spare ??= import('./machine.ts')
    .then(({ startMachine }) => startMachine(0, 0, () => false))
    .catch(() => {});
}

/** Runs a module that calls `serveWatched` in a thread of its own, and ends the thread if it falls silent. */
export function runWatched<Value, News = never>(
  module: URL,
  input: unknown,
  { patienceMs = 30_000, onNews }: WatchSettings<News> = {},
): Promise<Watched<Value>> {
  keepInterpreterWarm();
  const pulse = new Int32Array(new SharedArrayBuffer(8));
  // The parent's flags, such as `--input-type`, may be ones that a thread refuses.
  const worker = new Worker(module, {
    workerData: { input, pulse },
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
  });
  let watching: NodeJS.Timeout;
  return new Promise<Watched<Value>>((resolve, reject) => {
    let [seen, silent] = [0, 0];
    // Looks are counted, not time, so that a laptop that slept accuses nobody.
    watching = setInterval(() => {
      const beats = Atomics.load(pulse, BEATS);
      silent = beats === seen && beats > 0 ? silent + 1 : 0;
      seen = beats;
      if (silent >= LOOKS) resolve({ hung: true, mark: Atomics.load(pulse, MARK) });
    }, patienceMs / LOOKS);
    worker.on('message', (message: { news: News } | { value: Value }) => {
      if ('news' in message) onNews?.(message.news);
      else resolve({ hung: false, value: message.value });
    });
    worker.on('error', reject);
    worker.on('exit', (code) => reject(new Error(`The thread ended early, with code ${code}`)));
  }).finally(() => {
    clearInterval(watching);
    return worker.terminate();
  });
}

/** The thread's side of `runWatched`. The watch begins with the first `beat`. */
export async function serveWatched<Input, Value, News = never>(
  work: (input: Input, pulse: Pulse<News>) => Promise<Value>,
): Promise<void> {
  const { input, pulse } = workerData as { input: Input; pulse: Int32Array };
  const value = await work(input, {
    beat(mark = 0) {
      Atomics.store(pulse, MARK, mark);
      Atomics.add(pulse, BEATS, 1);
    },
    tell: (news) => parentPort?.postMessage({ news }),
  });
  parentPort?.postMessage({ value });
}
