import type { Parts } from './part.ts';

export const toolsParts: Parts = {};
