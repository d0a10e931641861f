import { pnpm } from './workspace.js';

pnpm(process.argv.slice(2));
