import { failureOf, type ToWorker, tellPage } from './letters.ts';
import { mirror } from './mirror.ts';
import { mount } from './mount.ts';
import { startBundler } from './node/esbuild.ts';
import { beginJob } from './node/watched.ts';

type Table = Record<string, (args: unknown) => Promise<unknown>>;

async function start(kit: Blob, bundler: WebAssembly.Module): Promise<Table> {
  await Promise.all([mount(kit), startBundler(bundler)]);
  // The tools read their own folders as they load.
  return (await import('./jobs.ts')).jobs as unknown as Table;
}

let started: Promise<Table>;

addEventListener('message', async ({ data: letter }: MessageEvent<ToWorker>) => {
  if (letter.type === 'start') started = start(letter.kit, letter.bundler);
  if (letter.type !== 'job') return;
  try {
    mirror(letter.changes);
    const job = (await started)[letter.name] as Table[string];
    beginJob(letter.hangs);
    tellPage({ type: 'done', value: await job(letter.args) });
  } catch (error) {
    tellPage({ type: 'failed', failure: failureOf(error) });
  }
});
