import type { Params, Text } from '@manyhands/core';
import { type Word, wordsWith } from '../words/index.ts';
import { messages as own } from './messages/index.ts';

export const messages = wordsWith(own);

/** A text whose key the compiler checks. */
export const say = (key: Word | keyof typeof own.en, params?: Params): Text => ({ key, params });
