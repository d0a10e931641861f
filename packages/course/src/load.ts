import { createRequire } from 'node:module';

/** Loads a CommonJS library, which can be left until it is needed without making its caller asynchronous. */
export const load = createRequire(import.meta.url);
