// The thread that tries whether a teacher's checks load.
import { serveWatched } from '@manyhands/sandbox/node';
import { stop } from 'esbuild';
import { Breach, type Finding } from './finding.ts';
import { compile } from './teacher/compile.ts';
import type { Tried } from './teacher/prepare.ts';
import { rehearse } from './teacher/rehearse.ts';
import type { TeachersCheck } from './teacher/types.ts';

await serveWatched<TeachersCheck[], void, Tried>(async (checks, { beat, tell }) => {
  // Waiting for the bundler is no hang. Code that holds the thread stops this timer too.
  const beating = setInterval(beat, 100);
  try {
    for (const check of checks) {
      try {
        const compiled = await compile(check);
        await rehearse(compiled, check.path, beat);
        tell({ files: compiled.files });
      } catch (error) {
        if (!(error instanceof Breach)) throw error;
        tell({ fault: error.findings[0] as Finding });
      }
    }
  } finally {
    clearInterval(beating);
    await stop();
  }
});
