import '@manyhands/app-shell/style.css';
import { startApp } from '@manyhands/app-shell';
import config from './config.js';

startApp(config, { worker: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }) });
