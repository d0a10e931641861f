// One worker, which does one job at a time, and the watchdog that ends it.
import { InputError } from '@manyhands/languages';
import type { Files } from '../files.ts';
import { loadPart, scriptOf } from '../parts.ts';
import { errorOf, type Hangs, type ToPage, type ToWorker } from './letters.ts';
import { phrase } from './words.ts';

const LOOK_MS = 500;
/** For a job that gives no sign of life. Building the largest app on the slowest laptop takes less. */
const PATIENCE_MS = 120_000;

let loading: Promise<[script: string, kit: Blob, bundler: WebAssembly.Module]> | undefined;

/** The bundler is compiled once, for every worker. */
function loadTools() {
  const compile = (blob: Blob) =>
    WebAssembly.compileStreaming(new Response(blob, { headers: { 'content-type': 'application/wasm' } }));
  loading ??= Promise.all([
    scriptOf('tools'),
    loadPart('tools-kit'),
    loadPart('tools-bundler').then(compile),
  ]);
  return loading.catch((cause) => {
    loading = undefined;
    throw new InputError(phrase('not-loaded'), { cause });
  });
}

export interface Lane {
  run(files: Files, name: string, args: unknown, signal?: AbortSignal): Promise<unknown>;
}

export function openLane(): Lane {
  let worker: Worker | undefined;
  let sent: Files = new Map();
  let queue: Promise<unknown> = Promise.resolve();

  const send = (letter: ToWorker) => worker?.postMessage(letter);

  async function sendPart(name: string): Promise<void> {
    const asker = worker;
    const part = await loadPart(name).catch(() => undefined);
    if (worker === asker) send({ type: 'part', part });
  }

  function end(): void {
    worker?.terminate();
    [worker, sent] = [undefined, new Map()];
  }

  async function attempt(files: Files, name: string, args: unknown, hangs: Hangs, signal?: AbortSignal) {
    const [script, kit, bundler] = await loadTools();
    signal?.throwIfAborted();
    if (!worker) {
      worker = new Worker(script, { name: 'tools' });
      send({ type: 'start', kit, bundler });
    }
    const changes = [
      ...[...sent.keys()].filter((path) => !files.has(path)).map((path) => [path, undefined] as const),
      ...[...files].filter(([path, bytes]) => sent.get(path) !== bytes),
    ];
    send({ type: 'job', name, args, changes, hangs });
    sent = files;

    const over = new AbortController();
    let looking: ReturnType<typeof setInterval>;
    return new Promise<{ value: unknown } | { hangs: Hangs }>((resolve, reject) => {
      let watched: { watch?: number; patienceMs?: number; news: unknown[] } = { news: [] };
      let silentMs = 0;
      function giveUp(reason: unknown): void {
        end();
        reject(reason);
      }
      // Looks are counted, not time, so that a laptop that slept accuses nobody.
      looking = setInterval(() => {
        silentMs += LOOK_MS;
        if (silentMs < (watched.patienceMs ?? PATIENCE_MS)) return;
        if (watched.watch === undefined) return giveUp(new InputError(phrase('hung')));
        end();
        resolve({ hangs: { ...hangs, [watched.watch]: watched.news } });
      }, LOOK_MS);
      function hear({ data: letter }: MessageEvent<ToPage>): void {
        silentMs = 0;
        if (letter.type === 'watch') watched = { ...letter, news: [] };
        else if (letter.type === 'news') watched.news.push(letter.news);
        else if (letter.type === 'part') void sendPart(letter.name);
        else if (letter.type === 'done') resolve(letter);
        else if (letter.type === 'failed') reject(errorOf(letter.failure));
      }
      const until = { signal: over.signal };
      worker?.addEventListener('message', hear, until);
      worker?.addEventListener('error', (cause) => giveUp(new InputError(phrase('broke'), { cause })), until);
      signal?.addEventListener('abort', () => giveUp(signal.reason), until);
    }).finally(() => {
      clearInterval(looking);
      over.abort();
    });
  }

  return {
    run(files, name, args, signal) {
      const result = queue.then(async () => {
        for (let hangs: Hangs = {}; ; ) {
          const outcome = await attempt(files, name, args, hangs, signal);
          if ('value' in outcome) return outcome.value;
          hangs = outcome.hangs;
        }
      });
      queue = result.catch(() => {});
      return result;
    },
  };
}
