import type { Catalogues, Params, Text } from '@manyhands/core';
import { words } from '../../words/index.ts';
import { en } from './en.ts';
import { fa } from './fa.ts';
import { he } from './he.ts';

export const messages: Catalogues = {
  en: { ...words.en, ...en },
  fa: { ...words.fa, ...fa },
  he: { ...words.he, ...he },
};

/** A text whose key the compiler checks. */
export const say = (key: keyof typeof words.en | keyof typeof en, params?: Params): Text => ({ key, params });
