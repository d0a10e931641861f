import { createRequire } from 'node:module';

/** Loads a library only when it is first needed, without making its caller asynchronous. */
export const load = createRequire(import.meta.url);
