import type { Text } from '@manyhands/core';
import { Problem } from '../problem.ts';
import type { Answer, Request, Snapshot } from './protocol.ts';

export interface Connection<Reply = Snapshot> {
  /** How many requests have no answer yet. */
  waiting(): number;
  send(request: Request): void;
  onReply: (reply: Reply) => void;
  onProblem: (problem: Problem) => void;
  close(): void;
}

// Counted in beats and not by the wall clock, so that a laptop waking from sleep blames no engine.
const BEAT_MS = 250;
const MOST_SILENT_BEATS = 16;

/** Talks to a worker, and ends it if it fails or stays silent for four seconds. */
export function connect<Reply extends object = Snapshot>(worker: Worker, name: Text): Connection<Reply> {
  let ready = false;
  let waiting = 0;
  let silentBeats = 0;

  function fail(key: string, details?: string, line?: number) {
    connection.close();
    connection.onProblem(new Problem({ key, params: { name, line: line ?? 0 } }, details));
  }

  const watchdog = setInterval(() => {
    // The worker's own download may take any time.
    if (ready && waiting && ++silentBeats > MOST_SILENT_BEATS) fail('engine hangs');
  }, BEAT_MS);

  worker.onerror = (event) => fail('engine failed', event.message ?? "The app's worker file did not load.");
  worker.onmessage = ({ data }: MessageEvent<Answer<Reply>>) => {
    silentBeats = 0;
    if (typeof data === 'string') ready = data === 'ready';
    else if ('failed' in data) fail(data.line ? 'engine failed at' : 'engine failed', data.failed, data.line);
    else {
      waiting--;
      connection.onReply(data);
    }
  };

  const connection: Connection<Reply> = {
    waiting: () => waiting,
    send(request) {
      waiting++;
      worker.postMessage(request);
    },
    onReply() {},
    onProblem() {},
    close() {
      clearInterval(watchdog);
      worker.onmessage = null;
      worker.terminate();
    },
  };
  return connection;
}
