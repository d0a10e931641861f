import { type Clock, findClassicEngine } from '@manyhands/core';
import { think } from '../bots/think.ts';
import type { AnyTable, WorkerConfig } from '../config.ts';
import type { Answer, EngineSource, Request, Snapshot } from './protocol.ts';
import { takeOverTime } from './virtual-time.ts';

const answer = (message: Answer) => postMessage(message);

/** For errors whose own words help no beginner. */
const ADVICE: [words: RegExp, advice: string][] = [
  [
    /^TypeError.*specifier/,
    'Choose one file that imports nothing. An engine of several files goes in the config.',
  ],
  [/^ReferenceError.*\b(module|exports)\b/, 'Write export before each function, in place of module.exports.'],
];

async function importCode(code: string): Promise<unknown> {
  try {
    return await import(
      /* @vite-ignore */ URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))
    );
  } catch (error) {
    const advice = ADVICE.find(([words]) => words.test(`${error}`))?.[1];
    throw advice ? new Error(advice) : error;
  }
}

async function openTable(config: WorkerConfig, source: EngineSource, clock: Clock): Promise<AnyTable> {
  const classic = config.games.find(({ game }) => game.id === source.game)?.classic;
  if (!classic) throw new Error(`The worker's config has no classic engines for ${source.game}.`);
  const module = await ('code' in source ? importCode(source.code) : classic.engines?.[source.engine]?.());
  return classic.table(await findClassicEngine(module), { clock });
}

function watch(table: AnyTable): () => Snapshot {
  const events: Snapshot['events'] = [];
  const refusals: Snapshot['refusals'] = [];
  table.events().onAny((...event) => events.push(event));
  table.notices.on('refused', (...refusal) => refusals.push(refusal));
  table.notices.on('failed', (error) => reportError(error));
  return () => ({
    view: table.view(),
    due: table.due(),
    actions: Array.from({ length: table.players }, (_, seat) => table.actions(seat)),
    outcome: table.outcome(),
    events: events.splice(0),
    refusals: refusals.splice(0),
  });
}

/**
 * The whole of an app's worker file. Each match of a three-function engine gets a worker of its own,
 * so module-level state starts afresh, and an endless loop cannot freeze the page. Bots think in another.
 */
export function serveEngines({ games, later }: WorkerConfig): void {
  const config = { games: [...games] };
  const time = takeOverTime();
  let table: AnyTable;
  let snapshot: () => Snapshot;

  async function fetchGame(id: string) {
    const load = later?.[id];
    if (!load || config.games.some(({ game }) => game.id === id)) return;
    answer('downloading');
    config.games.push(await load());
    answer('ready');
  }

  async function handle(request: Request) {
    if ('think' in request) {
      await fetchGame(request.think.game);
      return answer({ thought: await think(config, request.think) });
    }
    if ('open' in request) {
      await fetchGame(request.open.game);
      table = await openTable(config, request.open, time.clock);
      snapshot = watch(table);
    } else {
      await time.advanceTo(request.time);
      if (request.move) table.act(...request.move);
    }
    answer(snapshot());
  }

  // Every failure is sent through the error event, which alone knows the line of a syntax error.
  addEventListener('error', (event) => {
    event.preventDefault();
    const called = /blob:.*:(\d+):\d+/.exec(`${event.error?.stack}`)?.[1];
    const line = event.filename.startsWith('blob:') ? event.lineno : Number(called ?? 0);
    answer({ failed: `${event.error?.message ?? event.error ?? event.message}`, line });
  });
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    reportError(event.reason);
  });

  let handled = Promise.resolve();
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    handled = handled.then(() => handle(data)).catch((error) => reportError(error));
  });
  answer('ready');
}
