import type { Parts } from './part.ts';

export const runParts: Parts = {};
