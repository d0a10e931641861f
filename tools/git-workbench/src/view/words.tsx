import { createTranslator, type Params } from '@manyhands/core';
import type { Snapshot } from '../history.ts';
import { messages } from '../messages/index.ts';
import type { Notice } from '../refusal.ts';
import type { Step, Words } from '../scenario.ts';

export type Say = (key: Notice['key'], params?: Params) => string;

export interface PanelProps {
  own: Snapshot;
  say: Say;
  /** Resolves to whether the step was taken. */
  act(step: Step): Promise<boolean>;
}

export function sayer(language: string): Say {
  const translate = createTranslator(language, messages);
  return (key, params) => translate({ key, params });
}

/** A scenario's own words, with `backticks` as code. */
export function Prose({ words, language }: { words: Words; language: string }) {
  const text = words[language] ?? words.en ?? Object.values(words)[0] ?? '';
  return (
    <span dir={words[language] ? undefined : 'auto'}>
      {text.split('`').map((part, index) => (index % 2 ? <code dir="ltr">{part}</code> : part))}
    </span>
  );
}
