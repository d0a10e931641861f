import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPreview } from '@manyhands/scaffold';
import { pagesFolder, servePages } from '../pages.ts';
import { plain } from './terminal.ts';

const LOOPBACK = /^(localhost|127\.0\.0\.1)(:\d+)?$/;

export async function dev(folder: string, { port, host }: { port: number; host?: string }): Promise<void> {
  let started = false;
  const preview = await createPreview(folder, {
    lessonPage: () => readFileSync(join(pagesFolder, 'learn.html'), 'utf8'),
    onNews({ problem }) {
      if (problem) console.error(`\n${problem.split('\n').map(plain).join('\n')}\n`);
      else if (started) console.log('Reloaded.');
    },
  });
  const url = await servePages({
    port,
    host,
    before(request, response, next) {
      // Another site could point its own name at this computer, and so read the student's work.
      if (host || LOOPBACK.test(request.headers.host ?? '')) preview.handle(request, response, next);
      else response.writeHead(403).end();
    },
  });
  started = true;
  console.log(`Open ${url} in your browser. It reloads when you save. Ctrl+C stops it.`);
}
