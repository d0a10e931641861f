import { createRequire } from 'node:module';

/** Loads a CommonJS library. It is quicker than `import`, which scans the source first, and can wait until needed. */
export const load = createRequire(import.meta.url);
