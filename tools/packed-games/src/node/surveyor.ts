// A thread in which a package is first looked at, since its code may hang inside a built-in.
import { serveWatched } from '@manyhands/sandbox/node';
import { enclose, STEPS } from '../enclosure.ts';
import { GameFault } from '../fault.ts';

export type Surveyed = { survey: unknown } | { fault: string };

await serveWatched<{ code: string; map: string }, Surveyed>(async (code, { beat }) => {
  const { call } = await enclose(code);
  beat();
  try {
    return { survey: call('survey', [], { during: 'import', steps: STEPS.loading }) };
  } catch (error) {
    if (error instanceof GameFault) return { fault: error.message };
    throw error;
  }
});
