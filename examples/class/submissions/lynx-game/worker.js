import { serveEngines } from '@manyhands/app-shell/worker';
import config from './config.js';

serveEngines(config);
