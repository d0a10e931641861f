import { serveEngines } from '@manyhands/app-shell/worker';
import config from './config.ts';

serveEngines(config);
