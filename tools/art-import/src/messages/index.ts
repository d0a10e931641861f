import type { Catalogues } from '@manyhands/core';
import { en } from './en.ts';
import { fa } from './fa.ts';
import { he } from './he.ts';

export type MessageKey = keyof typeof en;

/** The Persian and Hebrew are model-made translations. */
export const artMessages: Catalogues = { en, fa, he };
