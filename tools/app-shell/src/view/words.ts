import { createTranslator, type Params } from '@manyhands/core';
import type { GameEntry } from '../config.ts';
import { messages } from '../messages/index.ts';
import type { Shell } from '../shell.ts';

export type Say = (key: string, params?: Params) => string;

export interface ViewProps {
  shell: Shell;
  say: Say;
}

export function sayer({ config }: Shell, language: string): Say {
  const translate = createTranslator(language, config.messages, messages);
  return (key, params) => translate({ key, params });
}

/** One of the game's own messages, or `undefined` if its presenter has none by that key. */
export function gameWord({ language }: Shell, { presenter }: GameEntry, key: string): string | undefined {
  const word = createTranslator(language, presenter.messages)({ key });
  return word === key ? undefined : word;
}
