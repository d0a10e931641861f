import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/tutorial-player/style.css';
import { startPlayer } from '@manyhands/tutorial-player';
import { readKitTutorial } from '@manyhands/tutorials';
import { api } from './class-api.ts';

startPlayer({
  api,
  tutorial: readKitTutorial,
  worker: () => new Worker(new URL('./learn-worker.ts', import.meta.url), { type: 'module' }),
  duel: async () => (await import('./learn-duel.ts')).parts,
});
