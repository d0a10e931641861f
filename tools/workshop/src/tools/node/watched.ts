// Stands for `@manyhands/sandbox/node`. The watched work runs in this thread, and the page is its watchdog. After a hang the
// page starts the job again in a new worker, where the work that hung only repeats what it had told.
import type { Pulse, Watched, WatchSettings } from '@manyhands/sandbox/node';
import { type Hangs, tellPage } from '../letters.ts';

type Work = (input: unknown, pulse: Pulse<unknown>) => Promise<unknown>;

const BEAT_MS = 200;
const works = new Map<string, Work>();
let hangs: Hangs = {};
let count = 0;

export function beginJob(known: Hangs): void {
  [hangs, count] = [known, 0];
}

/** The build adds the address of the module that calls it. */
export const serveWatched = (module: string, work: Work): void => void works.set(module, work);

export async function runWatched(
  module: URL,
  input: unknown,
  { patienceMs = 30_000, onNews }: WatchSettings<unknown> = {},
): Promise<Watched<unknown>> {
  const watch = count++;
  const told = hangs[watch];
  if (told) {
    for (const news of told) onNews?.(news);
    return { hung: true, mark: 0 };
  }
  let lastBeat = performance.now();
  tellPage({ type: 'watch', watch, patienceMs });
  try {
    const value = await (works.get(module.href) as Work)(input, {
      beat() {
        if (performance.now() - lastBeat < BEAT_MS) return;
        lastBeat = performance.now();
        tellPage({ type: 'beat' });
      },
      tell(news) {
        tellPage({ type: 'news', news });
        onNews?.(news);
      },
    });
    return { hung: false, value };
  } finally {
    tellPage({ type: 'watch' });
  }
}
