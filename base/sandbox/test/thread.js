import { openSandbox } from '@manyhands/sandbox';
import { serveWatched } from '@manyhands/sandbox/node';

await serveWatched(async (source, { beat, tell }) => {
  const box = await openSandbox({ modules: { 'main.js': source }, limits: { ms: Infinity, steps: 100_000 } });
  tell('opened');
  beat(7);
  return box.load('main.js');
});
