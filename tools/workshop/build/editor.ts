import type { Parts } from './part.ts';

export const editorParts: Parts = {};
