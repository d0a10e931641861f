import { serveEngines } from '@manyhands/app-shell/worker';
import { rules } from './rules.ts';

serveEngines({
  games: Object.values(rules),
  later: { island: async () => (await import('./island-rules.ts')).islandRules },
});
