import { serveEngines } from '@manyhands/app-shell/worker';
import { gamesWith } from './games.ts';

serveEngines({ games: [], later: gamesWith(async (game) => (await import('./search.ts')).searchBot(game)) });
