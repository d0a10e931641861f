import { serveEngines } from '@manyhands/app-shell/worker';
import { games } from './games.ts';

serveEngines({ games });
