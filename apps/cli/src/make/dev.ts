import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPreview } from '@manyhands/scaffold';
import { language, say } from '../language.ts';
import { pagesFolder, servePages } from '../pages.ts';
import { playedBy } from '../played.ts';
import { askClass } from '../points/known.ts';
import { termsFor } from '../terms.ts';
import { plain } from './terminal.ts';
import { watchIfPageless } from './watch.ts';

export interface DevFlags {
  port: number;
  host?: string;
  class?: string;
}

const LOOPBACK = /^(localhost|127\.0\.0\.1)(:\d+)?$/;

export async function dev(folder: string, flags: DevFlags): Promise<void> {
  const { port, host } = flags;
  const terms = await termsFor(folder, flags.class === undefined ? await askClass() : undefined, flags.class);
  await watchIfPageless(folder, terms);
  let started = false;
  const preview = await createPreview(folder, {
    lessonPage: () => readFileSync(join(pagesFolder, 'learn.html'), 'utf8'),
    language,
    played: await playedBy(folder, terms),
    onNews({ problem }) {
      if (problem) console.error(`\n${problem.split('\n').map(plain).join('\n')}\n`);
      else if (started) console.log(say('dev.reloaded'));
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
  console.log(say('dev.open', { url: url.href }));
}
