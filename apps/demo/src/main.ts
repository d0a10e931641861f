import '@fontsource-variable/heebo/index.css';
import '@fontsource-variable/vazirmatn/index.css';
import '@manyhands/app-shell/style.css';
import { startApp } from '@manyhands/app-shell';
import config from './config.ts';

startApp(config, {
  worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  replay: new URLSearchParams(location.search).get('src') ?? undefined,
});
